"""A table of operator limits, with the rows and operators that a user's pack adds to it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from jinja2 import TemplateError

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.tables import OPERATOR_LIMITS, Limit, OperatorLimits, Placement
from tidldiag.knowledge.rules.templates import environment
from tidldiag.knowledge.sdk_numbers import parse_range
from tidldiag.knowledge.tables import BUILT_IN, Table


class LimitTable(NamedTuple):
    rows: list[Limit]
    operators: frozenset[str]
    later_operators: Mapping[str, str]  # With the first tools that read each.
    placements: Mapping[str, Placement]
    from_pack: frozenset[str]  # The ids of the rows that a pack gave.


def limit_table(table: Table[OperatorLimits] = OPERATOR_LIMITS) -> LimitTable:
    """Return the limits in force. A pack's row replaces the built-in one with its id, or else comes after all those."""
    built_in, given = BUILT_IN.typed(table), table()
    added = [] if given is built_in else [_checked(row) for row in given.limits if row not in built_in.limits]
    return LimitTable(
        rows=list({row.id: row for row in (*built_in.limits, *added)}.values()),
        operators=frozenset((*built_in.operators, *given.operators)),
        later_operators={op: tools for tools, ops in given.later_operators.items() for op in ops},
        placements={**built_in.placements, **given.placements},
        from_pack=frozenset(row.id for row in added),
    )


def _checked(row: Limit) -> Limit:
    try:
        for condition in (row.when, row.fixable):
            if isinstance(condition, str):
                environment().compile_expression(condition)
        for template in (row.limit, row.actual, row.why, row.advice):
            environment().from_string(template)
        for sdks in filter(None, (row.applies.sdk, *row.optimizer.values())):
            parse_range(str(sdks))
    except (TemplateError, ValueError) as error:
        raise UsageError(f"the row `{row.id}` of a pack's table of limits cannot be read: {error}") from None
    return row

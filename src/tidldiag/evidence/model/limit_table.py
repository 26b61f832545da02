"""The table `operator-limits`, with the rows and operators that a user's pack adds to it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from jinja2 import TemplateError

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.reference import reference
from tidldiag.knowledge.releases import parse_range
from tidldiag.knowledge.rules.templates import environment
from tidldiag.knowledge.tables import BUILT_IN

Row = Mapping[str, Any]
_REQUIRED = ("id", "limit", "actual", "advice")
_OPTIONAL: dict[str, type | tuple[type, ...]] = {
    "why": str,
    "ops": list,
    "when": str,
    "applies": dict,
    "optimizer": dict,
    "fixable": (bool, str),
    "constants_too": bool,
}
_GATES: dict[str, type] = {"sdk": str, "soc": list, "tensor_bits": int, "firmware_before": str}


class LimitTable(NamedTuple):
    rows: list[Row]
    operators: frozenset[str]
    from_pack: frozenset[str] = frozenset()  # The ids of the rows that a pack gave.


def limit_table(tables: Mapping[str, Any] | None = None) -> LimitTable:
    """A pack's row replaces the built-in one with the same id, or else comes after all of those."""
    built_in = BUILT_IN["operator_limits"]
    given = (tables or reference())["operator_limits"]
    if given is built_in:
        return LimitTable(built_in["limits"], frozenset(built_in["operators"]))
    if not isinstance(given["limits"], list) or not isinstance(given["operators"], list):
        raise UsageError("in a pack's `operator-limits` table, `limits` and `operators` must be lists")
    added = [_checked(row) for row in given["limits"] if row not in built_in["limits"]]
    rows = {row["id"]: row for row in (*built_in["limits"], *added)}
    operators = frozenset(map(str, (*built_in["operators"], *given["operators"])))
    return LimitTable(list(rows.values()), operators, frozenset(row["id"] for row in added))


def _checked(row: Any) -> Row:
    if not isinstance(row, dict) or not all(isinstance(row.get(key), str) for key in _REQUIRED):
        raise UsageError(f"each row of a pack's `operator-limits` table needs the texts {', '.join(_REQUIRED)}")
    start = f"the row `{row['id']}` of a pack's `operator-limits` table"
    _check_keys({key: row[key] for key in row if key not in _REQUIRED}, _OPTIONAL, start)
    _check_keys(row.get("applies", {}), _GATES, start)
    try:
        for condition in (row.get("when"), row.get("fixable")):
            if isinstance(condition, str):
                environment().compile_expression(condition)
        for key in ("limit", "actual", "why", "advice"):
            environment().from_string(row.get(key, ""))
        for sdks in (row.get("applies", {}).get("sdk"), *row.get("optimizer", {}).values()):
            if sdks is not None:
                parse_range(str(sdks))
    except (TemplateError, ValueError) as error:
        raise UsageError(f"{start} cannot be read: {error}") from None
    return row


def _check_keys(given: Row, types: Mapping[str, type | tuple[type, ...]], start: str) -> None:
    for key, value in given.items():
        if not isinstance(value, types.get(key, ())):
            raise UsageError(f"{start} has a key `{key}` that is unknown, or whose value has the wrong type")

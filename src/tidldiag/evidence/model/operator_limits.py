"""Checks each node against the rows of the table `operator-limits`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from jinja2 import TemplateError

from tidldiag.core.errors import InputError, UsageError
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.limit_table import LimitTable
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.shapes import Gap, shape_arithmetic
from tidldiag.evidence.model.tables import Category, Limit
from tidldiag.evidence.model.target import Target
from tidldiag.knowledge.rules.templates import evaluate, sentence
from tidldiag.knowledge.sdk_numbers import in_range

MALFORMED = (TypeError, ValueError, ArithmeticError, LookupError, AttributeError, TemplateError)


class Refusal(NamedTuple):
    """Why a node stays on Arm. `reason` is the id of a row, `actual` what this node has, and `why` tells it all."""

    reason: str
    limit: str
    actual: str
    why: str
    advice: str
    optimizer_rule: str = ""
    fixable: bool = False
    first_tools: str = ""  # The later tools that accept the operator.
    category: Category = "limit"
    follows: bool = False  # The node is on Arm only because other nodes are.


class Checker:
    view = NodeView

    def __init__(self, graph: Graph, target: Target, limits: LimitTable, gaps: Mapping[Node, Gap]) -> None:
        self._graph, self._target, self._limits, self._gaps = graph, target, limits, gaps
        self._arithmetic = shape_arithmetic(graph, gaps)
        self._rows = [row for row in limits.rows if target.fits(row.applies)]
        self._known = limits.operators | {op for op, tools in limits.later_operators.items() if tools <= target.tools}
        self._denied_types = {*target.names("deny_list"), *target.names("denied_types")}
        self._denied_names = set(target.names("denied_names"))
        self._allowed_names = set(target.names("allowed_names"))
        self._custom_outputs = set(target.names("custom_layers"))
        self._answers: dict[tuple[str, bool], Limit | None] = {}  # So that nodes which are alike are checked once.

    def listed(self, node: Node) -> Refusal | None:
        """Return the refusal that the user's own allow or deny list makes."""
        if self._allowed_names and node.label not in self._allowed_names:
            return self.placement("not-on-allow-list")
        if node.op in self._denied_types or node.label in self._denied_names:
            return self.placement("on-deny-list")
        return None

    def limited(self, node: Node) -> Refusal | None:
        """Return the first limit that the node breaks. Arithmetic on a missing shape is put down to that shape."""
        refusal = self._first_broken(node, self._gaps.get(node))
        return self._first_broken(node, self._arithmetic[node]) if refusal and node in self._arithmetic else refusal

    def _first_broken(self, node: Node, gap: Gap | None) -> Refusal | None:
        view = self.view(node, self._graph, gap)
        is_custom = not self._custom_outputs.isdisjoint(node.outputs[:1])
        scope = {"node": view, "tools": self._target.tools, "known": node.op in self._known or is_custom}
        likeness, row = (view.without_names(), is_custom), None
        try:
            if likeness not in self._answers:
                self._answers[likeness] = None
                for row in self._rows_for("" if is_custom else node.op, bool(view.variables)):
                    if evaluate(row.when, scope):
                        self._answers[likeness] = row
                        break
            if (row := self._answers[likeness]) is None:
                return None
            first_tools = "" if scope["known"] or gap else self._limits.later_operators.get(node.op, "")
            return self._refusal(row, scope)._replace(first_tools=first_tools)
        except MALFORMED as error:
            if row and row.id in self._limits.from_pack:
                raise UsageError(f"the pack's limit `{row.id}` fails on the node `{node.label}`: {error}") from None
            raise InputError(
                f"the {node.op} node `{node.label}` has inputs or attributes that its format does not allow"
            ) from None

    def on_other_socs(self, nodes: Iterable[Node]) -> tuple[Node, str] | None:
        """Return the first node that some SoC refuses for a limit of its own, and that SoC."""
        gated = [row for row in self._limits.rows if row.applies.soc]
        ids, ops = {row.id for row in gated}, {op for row in gated for op in row.ops or ()}
        socs = dict.fromkeys(soc for row in gated for soc in row.applies.soc or ())
        targets = {soc: replace(self._target, soc=soc) for soc in socs}
        checkers = {soc: type(self)(self._graph, targets[soc], self._limits, self._gaps) for soc in socs}
        for node in (node for node in nodes if node.op in ops):
            for soc, checker in checkers.items():
                refusal = checker.limited(node)
                if refusal and refusal.reason in ids:
                    return node, soc
        return None

    def placement(self, reason: str) -> Refusal:
        """Return a refusal that is not about the node itself."""
        row = self._limits.placements[reason]
        refusal = self._refusal(Limit(reason, row.limit, row.actual, row.advice, row.why, sort=row.sort), {})
        return refusal._replace(follows=row.follows)

    def _rows_for(self, op: str, has_variables: bool) -> Iterator[Limit]:
        return (
            row for row in self._rows if row.ops is None or (op in row.ops and (has_variables or row.constants_too))
        )

    def _refusal(self, row: Limit, scope: Mapping[str, Any]) -> Refusal:
        rule = next((key for key, sdks in row.optimizer.items() if in_range(self._target.sdk, str(sdks))), "")
        scope = {**scope, "sdk": self._target.sdk, "firmware": self._target.options.get("firmware")}
        limit, actual, advice = (sentence(part, scope) for part in (row.limit, row.actual, row.advice))
        why = sentence(row.why, {**scope, "limit": limit}) if row.why else f"{actual}, but {limit}"
        fixable = bool(evaluate(row.fixable, scope)) if isinstance(row.fixable, str) else row.fixable
        return Refusal(row.id, limit, actual, why, advice, rule, fixable, category=row.sort)

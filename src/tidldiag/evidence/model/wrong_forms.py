"""Finds the nodes that TIDL accepts and then computes wrongly or never finishes, by the table `wrong-forms`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.layer_view import LayerView, Subgraph
from tidldiag.evidence.model.operator_limits import MALFORMED
from tidldiag.evidence.model.partition import Partition
from tidldiag.evidence.model.tables import Effect, Form
from tidldiag.evidence.model.target import Target, option_key
from tidldiag.knowledge.rules.templates import evaluate, sentence


class WrongForm(NamedTuple):
    """One place in a graph that has the form of a row."""

    id: str
    effect: Effect
    roles: Mapping[str, Node]  # `node`, at which the result first goes wrong, and the others by the row's names.
    form: str  # What the model has, with the nodes' names.
    instead: str  # What TIDL does with it.
    cause: str
    advice: str  # The change to the model that cures it.
    option: tuple[str, int] | None  # The compile option that cures it, and its value.
    assumes_default: bool  # The form needs that option's default, and many scripts change it; it was not given.
    rewrite: str  # The rewrite of `tidldiag fix` that cures it, if there is one.
    board_may_differ: bool

    @property
    def node(self) -> Node:
        return self.roles["node"]

    @property
    def nodes(self) -> list[Node]:
        """All the nodes of the form, in the graph's order."""
        return sorted(set(self.roles.values()), key=lambda node: node.index)


def find_wrong_forms(graph: Graph, partition: Partition, target: Target, forms: Mapping[str, Form]) -> list[WrongForm]:
    """Return the wrong forms among the offloaded nodes, in the order in which TIDL visits them."""
    rows = {name: row for name, row in forms.items() if target.fits(row.applies)}
    replaced, fused = set(partition.replaced), {node for match in partition.patterns for node in match.nodes}
    answers: dict[tuple[str, str], bool] = {}  # Whether a row's `when` holds, by the row and by what a node is like.
    found = []
    for group in partition.subgraphs:
        subgraph, by_op = Subgraph(graph, group), _rows_by_op(rows, {node.op for node in group})
        for view in (subgraph[node] for node in group if node.op in by_op and node not in replaced):
            scope, likeness = {"node": view, "option": target.number}, view.without_names()
            for name in (name for name in by_op[view.op] if view.node not in fused or rows[name].in_patterns):
                if (name, likeness) not in answers:
                    answers[name, likeness] = bool(_value(rows[name].when, scope))
                if answers[name, likeness] and (roles := _roles(rows[name], view, scope)):
                    found.append(_worded(name, rows[name], roles, target))
    return found


def _rows_by_op(rows: Mapping[str, Form], present: set[str]) -> dict[str, list[str]]:
    """Return the rows to try on each operator, in a subgraph that has the operators in `present`."""
    by_op = defaultdict(list)
    for name, row in rows.items():
        for op in row.ops if not row.needs or present.intersection(row.needs) else ():
            by_op[op].append(name)
    return by_op


def _roles(row: Form, view: LayerView, scope: Mapping[str, Any]) -> dict[str, LayerView] | None:
    """Return the node for each of the row's names, or None if one is missing or the row's `if` does not hold."""
    roles = {"node": view}
    for role, expression in row.nodes.items():
        other = _value(expression, {**scope, **roles})
        if not isinstance(other, LayerView):
            return None
        roles[role] = other
    return roles if _value(row.if_, {**scope, **roles}) else None


def _value(expression: str, scope: Mapping[str, Any]) -> Any:
    """Evaluate a condition. It does not hold for a node that lacks what the condition reads."""
    try:
        return expression == "true" or evaluate(expression, scope)
    except MALFORMED:
        return None


def _worded(name: str, row: Form, roles: Mapping[str, LayerView], target: Target) -> WrongForm:
    return WrongForm(
        id=name,
        effect=row.effect,
        roles={role: view.node for role, view in roles.items()},
        form=sentence(row.form, roles),
        instead=sentence(row.instead, roles),
        cause=sentence(row.cause, roles),
        advice=sentence(row.advice, roles),
        option=(option_key(row.option.name), row.option.value) if row.option else None,
        assumes_default=bool(row.option and row.only_if_given and row.option.name not in target.options),
        rewrite=sentence(row.rewrite, roles),
        board_may_differ=row.board_may_differ,
    )

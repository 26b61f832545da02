"""Applies node rewrites where TIDL refuses a node or would get it wrong, and keeps them only where they cure that."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from onnx import ModelProto

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import OPERATOR_LIMITS, PARTITIONING
from tidldiag.repair.candidate import Candidate, counted_forms
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.outcome import Change

_DENY_LISTS = ("deny_list", "denied_types", "denied_names")
_MOST_ROUNDS = 5  # The nodes that one round writes or offloads may need another rewrite in the next.


class _Site(NamedTuple):
    """One use of a rewrite: on the node that writes `output`, which stands for the original node `label`."""

    rewrite: str
    output: str
    label: str


class NodeRewriter:
    """`judge` gives a rewritten model its prediction, and may return it in another form."""

    def __init__(self, base: Candidate, judge: Callable[[ModelProto], Candidate]) -> None:
        self.base, self._judge = base, judge
        self._failed: set[_Site] = set()

    def apply(self, rewrites: Sequence[NodeRewrite]) -> Candidate:
        """Return the base with the rewrites. Where new nodes are refused or wrong, start again without that use."""
        while True:
            current, used, written_by = self.base, list[_Site](), dict[str, _Site]()
            for _ in range(_MOST_ROUNDS):
                if not (model := self._round(current, rewrites, used, written_by)):
                    break
                current = self._judge(model)
            faulty = _refused(current.prediction) + [n for f in counted_forms(current.prediction) for n in f.nodes]
            failed = {written_by[node.name] for node in faulty if node.name in written_by}
            if not failed:
                changes = (
                    Change(rewrite.name, rewrite.summary, tuple(labels))
                    for rewrite in rewrites
                    if (labels := dict.fromkeys(site.label for site in used if site.rewrite == rewrite.name))
                )
                return current._replace(changes=(*self.base.changes, *changes))
            self._failed |= failed

    def _round(
        self, current: Candidate, rewrites: Sequence[NodeRewrite], used: list[_Site], written_by: dict[str, _Site]
    ) -> ModelProto | None:
        """Replace each node at most once. Record the uses, and the use that wrote each new node."""
        tries = list(_tries(current.prediction, rewrites))
        if not tries:
            return None
        draft, spent, done = Draft(current.model), {*self._failed, *used}, set[Node]()
        for node, rewrite in tries:
            label = written_by[node.name].label if node.name in written_by else node.label
            site = _Site(rewrite.name, node.outputs[0], label)
            if site in spent or node in done:
                continue
            if new := draft.replace(draft.graph.nodes[node.index], rewrite):
                used.append(site)
                written_by |= dict.fromkeys(new, site)
                done.add(node)
        return draft.finished() if done else None


def _tries(prediction: Prediction, rewrites: Sequence[NodeRewrite]) -> Iterator[tuple[Node, NodeRewrite]]:
    """Yield each stored node with a rewrite to try. One that a list keeps on Arm is there by the user's choice."""
    graph = prediction.stored
    refused = {name for node in _refused(prediction) for name in _names_of(node)}
    roles = {rewrite.name: rewrite.role for rewrite in rewrites}
    to_cure = {
        (name, form.rewrite)
        for form in prediction.wrong_forms
        if form.rewrite in roles
        for name in _names_of(form.roles.get(roles[form.rewrite], form.node))
    }
    denied = {name for option in _DENY_LISTS for name in prediction.target.names(option)}
    for node in graph.order:
        fitting = [rewrite for rewrite in rewrites if node.op in rewrite.operators]
        if not fitting or node.domain or {node.label, node.op} & denied or _is_quantized(graph, node):
            continue
        for rewrite in fitting:
            culprits = rewrite.refused(graph, node) if rewrite.refused else []
            is_refused = culprits and all(not refused.isdisjoint(_names_of(culprit)) for culprit in culprits)
            if is_refused or any((name, rewrite.name) in to_cure for name in _names_of(node)):
                yield node, rewrite


def _names_of(node: Node) -> list[str]:
    """Return the names by which a stored node and its optimized form find each other. A fusion keeps only one."""
    return [name for name in (node.name, *node.outputs) if name]


def _refused(prediction: Prediction) -> list[Node]:
    """Return the nodes that are on Arm for a limit that they break themselves."""
    placements = OPERATOR_LIMITS().placements
    return [node for node, refusal in prediction.partition.on_arm.items() if refusal.reason not in placements]


def _is_quantized(graph: Graph, node: Node) -> bool:
    """In a QDQ model, the tensors that a rewrite adds would have no scales."""
    return any(other.op in PARTITIONING().quantizers for other in (*graph.before(node), *graph.after(node)))

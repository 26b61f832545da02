"""Groups the nodes on Arm by their reason, and ranks the reasons by what they cost."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.partition import Partition

_NOTABLE = 0.01  # Less offloaded work than this on one side of a node makes it the model's start or end.
_HEAVY = 0.25
Neighbours = dict[Node, list[Node]]


class Reason(NamedTuple):
    """`nodes` has the worst first. `place` is where that one is: middle, start, end or alone."""

    nodes: list[Node]
    place: str
    cuts: int
    share: float  # Of the model's arithmetic.


def ranked_reasons(graph: Graph, partition: Partition) -> list[Reason]:
    """First what holds much of the arithmetic, then what cuts the model most often. Mere consequences are last."""
    work = {node: max(graph.work_of(node, graph), 1) for node in graph.nodes}
    offloaded = {node: 0 if node in partition.on_arm else work[node] for node in graph.nodes}
    order, before, after = _data_flow(graph)
    upstream = _heaviest_paths(order, before, offloaded)
    downstream = _heaviest_paths(reversed(order), after, offloaded)
    notable = _NOTABLE * max(_heaviest_paths(order, before, work).values(), default=0)
    total = sum(work.values())

    def place(node: Node) -> str:
        if upstream[node] > notable:
            return "middle" if downstream[node] > notable else "end"
        return "start" if downstream[node] > notable else "alone"

    groups: dict[str, list[Node]] = {}
    for node, refusal in partition.on_arm.items():
        groups.setdefault(refusal.reason, []).append(node)
    reasons = []
    for nodes in groups.values():
        nodes.sort(key=lambda node: (place(node) != "middle", -work[node] * 100 // total))
        cuts = sum(place(node) == "middle" for node in nodes)
        reasons.append(Reason(nodes, place(nodes[0]), cuts, sum(work[node] for node in nodes) / total))

    def cost(reason: Reason) -> tuple[bool, bool, int, float]:
        return not partition.on_arm[reason.nodes[0]].follows, reason.share >= _HEAVY, reason.cuts, reason.share

    return sorted(reasons, key=cost, reverse=True)


def _data_flow(graph: Graph) -> tuple[list[Node], Neighbours, Neighbours]:
    """Return an order, and each node's sources and readers. Unlike TIDL, this counts what a body reads from outside."""
    before: Neighbours = {}
    after: Neighbours = {node: [] for node in graph.nodes}
    for node in graph.nodes:
        captured = [graph.producer[name] for name in node.captured or () if name in graph.producer]
        before[node] = graph.before(node) + captured
        for source in before[node]:
            after[source].append(node)
    return graph.nodes if any(node.captured for node in graph.nodes) else graph.order, before, after


def _heaviest_paths(order: Iterable[Node], neighbours: Neighbours, work: Mapping[Node, int]) -> dict[Node, int]:
    heaviest: dict[Node, int] = {}
    for node in order:
        heaviest[node] = work[node] + max((heaviest.get(other, 0) for other in neighbours[node]), default=0)
    return heaviest

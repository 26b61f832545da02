"""Places each node of a graph as TIDL would: in a subgraph, or on Arm for a reason."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tidldiag.evidence.model import grouping
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.limit_table import limit_table
from tidldiag.evidence.model.operator_limits import Checker, Refusal
from tidldiag.evidence.model.patterns import Match, find_patterns
from tidldiag.evidence.model.shapes import Gap
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import Target


@dataclass(frozen=True)
class Partition:
    subgraphs: list[list[Node]]
    on_arm: dict[Node, Refusal]  # In the order in which TIDL visits them.
    wanted: int  # The number of subgraphs before the limit on it.
    patterns: Sequence[Match] = ()
    depends_on_soc: tuple[Node, str] | None = None  # If no SoC is given: an offloaded node, and a SoC that refuses it.
    replaced: Collection[Node] = ()  # A detector's post-processing, for which TIDL has a layer of its own.
    most_nodes: int = 0  # Of one subgraph.
    size_cuts: Sequence[Node] = ()  # Each starts a subgraph only because the one before it is full.
    in_table: tuple[int, int] | None = None  # The nodes on Arm and subgraphs that a log counts, if not the real ones.

    @cached_property
    def subgraph_of(self) -> dict[Node, int]:
        return {node: number for number, group in enumerate(self.subgraphs) for node in group}


def partition_of(graph: Graph, target: Target, gaps: Mapping[Node, Gap], unchecked: Collection[Node]) -> Partition:
    """Divide a graph as TIDL's ONNX Runtime provider does. The nodes in `unchecked` are exempt from the limits."""
    table = PARTITIONING()
    checker = Checker(graph, target, limit_table(), gaps)
    patterns = find_patterns(graph, gaps)
    fused = {node: match.nodes for match in reversed(patterns) for node in match.nodes}
    refused = {}
    for node in graph.order:
        refusal = None if node in fused else checker.listed(node) or (node not in unchecked and checker.limited(node))
        if refusal:
            refused[node] = refusal

    groups = []
    for group in grouping.runs(graph, refused, fused):
        if all(node.op in table.no_compute for node in group):
            refused |= dict.fromkeys(group, checker.placement("no-compute"))
        else:
            groups.append(group)
    most_nodes = target.number("most_nodes")
    if most_nodes <= 0:
        most_nodes = table.most.nodes_when_prequantized if target.number("prequantized") else table.most.nodes
    divided = [grouping.split(group, most_nodes, fused) for group in grouping.merged(graph, groups)]
    groups = [piece for pieces in divided for piece in pieces]

    kept = grouping.costliest(groups, target.number("most_subgraphs", table.most.subgraphs), fused)
    offloaded = {node for group in kept for node in group}
    over_limit = checker.placement("over-subgraph-limit")
    on_arm = {node: refused.get(node, over_limit) for node in graph.order if node not in offloaded}
    depends_on_soc = None if target.soc else checker.on_other_socs(node for group in kept for node in group)
    size_cuts = [piece[0] for pieces in divided for piece in pieces[1:] if piece[0] in offloaded]
    return Partition(kept, on_arm, len(groups), patterns, depends_on_soc, unchecked, most_nodes, size_cuts)

"""Places each node of a graph as TIDL would: in a subgraph, or on Arm for a reason."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import dataclass

from tidldiag.evidence.model import grouping
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.operator_limits import Checker, Refusal
from tidldiag.evidence.model.patterns import Match, find_patterns
from tidldiag.evidence.model.shapes import Gap
from tidldiag.evidence.model.target import Target
from tidldiag.knowledge.reference import reference


@dataclass(frozen=True)
class Partition:
    subgraphs: list[list[Node]]
    on_arm: dict[Node, Refusal]  # In the order in which TIDL visits them.
    patterns: list[Match]
    wanted: int  # The number of subgraphs before the limit on it.
    depends_on_soc: tuple[Node, str] | None  # When no SoC is given: an offloaded node, and a SoC that refuses it.


def partition_of(graph: Graph, target: Target, gaps: Mapping[Node, Gap], unchecked: Container[Node]) -> Partition:
    table = reference()["partitioning"]
    checker = Checker(graph, target, gaps)
    patterns = find_patterns(graph, gaps)
    fused = {node: match.nodes for match in reversed(patterns) for node in match.nodes}
    refused = {}
    for node in graph.order:
        refusal = None if node in fused else checker.listed(node) or (node not in unchecked and checker.limited(node))
        if refusal:
            refused[node] = refusal

    groups = []
    for group in grouping.runs(graph, refused, fused):
        if all(node.op in table["no_compute"] for node in group):
            refused |= dict.fromkeys(group, checker.placement("no-compute"))
        else:
            groups.append(group)
    most_nodes = target.number("most_nodes")
    if most_nodes <= 0:
        most_nodes = table["most"]["nodes_when_prequantized" if target.number("prequantized") else "nodes"]
    groups = [piece for group in grouping.merged(graph, groups) for piece in grouping.split(group, most_nodes, fused)]

    kept = grouping.costliest(groups, target.number("most_subgraphs", table["most"]["subgraphs"]), fused)
    offloaded = {node for group in kept for node in group}
    over_limit = checker.placement("over-subgraph-limit")
    on_arm = {node: refused.get(node, over_limit) for node in graph.order if node not in offloaded}
    depends_on_soc = None if target.soc else checker.on_other_socs(node for group in kept for node in group)
    return Partition(kept, on_arm, patterns, len(groups), depends_on_soc)

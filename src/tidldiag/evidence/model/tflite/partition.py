"""Places each node of a TFLite graph as TIDL's delegate and TFLite would: in a subgraph, or on Arm for a reason."""

from __future__ import annotations

import itertools
from collections.abc import Container, Sequence

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.operator_limits import Refusal
from tidldiag.evidence.model.partition import Partition
from tidldiag.evidence.model.patterns import Match
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import Target
from tidldiag.evidence.model.tflite.detector import custom_nodes, ssd_in
from tidldiag.evidence.model.tflite.operator_limits import TfliteChecker, tflite_limits

_OWN_SCALES = 3  # The `quantization_scale_type` with which TIDL keeps a quantized model's scales.
_NOT_WITH_OWN_SCALES = ("SOFTMAX", "AVERAGE_POOL_2D")
_SUPPRESSIONS = ("NON_MAX_SUPPRESSION_V4", "NON_MAX_SUPPRESSION_V5")


def partition_of(graph: Graph, target: Target, heads: Sequence[str]) -> Partition:
    """Divide a graph. `heads` has the tensors that a prototxt names."""
    checker = TfliteChecker(graph, target, tflite_limits(), {})
    custom = set(custom_nodes(graph.nodes))
    is_declared = target.options.get("model_type") == "OD"
    is_detector = bool(custom) or is_declared or any(node.op in _SUPPRESSIONS for node in graph.nodes)
    ends = [graph.producer[name] for name in heads if is_detector and name in graph.producer]
    ssd = None if target.options.get("prototxt") else ssd_in(graph)
    denied = {*target.names("denied_types"), *target.names("denied_names")}  # TIDL forgets `deny_list` here.
    if ssd and all(denied.isdisjoint((str(node.attributes["code"]), node.label)) for node in ssd.steps):
        ends = ssd.heads
    replaced = set(graph.nodes) - graph.ancestors(ends) if ends else set()
    patterns = _packed_resizes(graph)
    fused = {node for match in patterns for node in match.nodes}
    keeps_scales = target.number("scale_type") == _OWN_SCALES

    def refusal_of(node: Node) -> Refusal | None:
        if keeps_scales and node.op in _NOT_WITH_OWN_SCALES:
            return checker.placement("not-with-own-scales")
        if node in fused:
            return None
        if (listed := checker.listed(node)) or node in replaced:
            return listed
        if is_detector and not ends and node not in custom and _has_other_rank(node, graph):
            return checker.placement("detector-needs-four-axes")
        return checker.limited(node)

    refused = {node: refusal for node in graph.nodes if (refusal := refusal_of(node))}
    groups = _groups(graph, refused)
    kept = groups[: target.number("most_subgraphs", PARTITIONING().most.subgraphs)]
    offloaded = {node for group in kept for node in group}
    over_limit = checker.placement("over-subgraph-limit")
    on_arm = {node: refused.get(node, over_limit) for node in graph.nodes if node not in offloaded}
    depends_on_soc = None if target.soc else checker.on_other_socs(node for group in kept for node in group)
    # The log's table counts the runs of accepted nodes, before they are grouped and limited.
    runs = sum(not is_refused for is_refused, _ in itertools.groupby(graph.nodes, refused.__contains__))
    return Partition(kept, on_arm, len(groups), patterns, depends_on_soc, replaced, in_table=(len(refused), runs))


def _has_other_rank(node: Node, graph: Graph) -> bool:
    return any(tensor.rank != 4 for tensor in map(graph.tensor, filter(None, node.inputs)) if not tensor.is_constant)


def _packed_resizes(graph: Graph) -> list[Match]:
    """Find PACK, PACK and RESHAPE in a row, connected or not. TIDL counts the PACK nodes off in pairs."""
    matches = []
    for op, run in itertools.groupby(graph.nodes, lambda node: node.op):
        packs = list(run) if op == "PACK" else []
        last = graph.nodes[packs[-1].index - 1 : packs[-1].index + 2] if packs and len(packs) % 2 == 0 else []
        if last and last[-1].op == "RESHAPE":
            matches.append(Match("resize made of PACK nodes", last, False))
    return matches


def _groups(graph: Graph, refused: Container[Node]) -> list[list[Node]]:
    """Group as TFLite does: the delegate and Arm take turns, and each takes all its nodes whose inputs are ready."""
    turns: dict[Node, int] = {}
    groups: dict[int, list[Node]] = {}
    for node in graph.nodes:
        earliest = max((turns[source] for source in graph.before(node)), default=0)
        is_first_side = (node in refused) == (graph.nodes[0] in refused)
        turns[node] = earliest + (earliest % 2 == is_first_side)
        if node not in refused:
            groups.setdefault(turns[node], []).append(node)
    return [groups[turn] for turn in sorted(groups)]

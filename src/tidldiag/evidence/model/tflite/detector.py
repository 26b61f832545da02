"""Finds the heads of an SSD from its detection operator, as TIDL does when it is given no prototxt."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.tflite.conversion import CUSTOM


class Ssd(NamedTuple):
    heads: list[Node]  # The convolutions that give the boxes and the scores.
    steps: list[Node]  # The nodes from those to the detection operator, and that operator.


def custom_nodes(nodes: Sequence[Node]) -> list[Node]:
    """Return the custom operators. TIDL takes any one for the post-processing of a detector."""
    return [node for node in nodes if node.attributes["code"] == CUSTOM]


def ssd_in(graph: Graph) -> Ssd | None:
    """Return the parts of an SSD that has one CONV_2D and one RESHAPE for the boxes and the scores of each grid."""

    def writers(op: str, readers: Collection[Node]) -> list[Node]:
        return [node for node in dict.fromkeys(n for reader in readers for n in graph.before(reader)) if node.op == op]

    detections = custom_nodes(graph.nodes)
    if len(detections) != 1 or len(detections[0].outputs) != 4 or len(_computed(graph, detections)) != 2:
        return None
    reshaped = writers("RESHAPE", detections)
    activations = writers("LOGISTIC", detections) or writers("SOFTMAX", detections)
    divisions = writers("DIV", activations)
    if any(graph.tensor(node.inputs[-1]).values != [1] for node in divisions):
        return None
    ssd = Ssd([], [*detections, *reshaped, *activations, *divisions])
    for readers in (reshaped or detections, divisions or activations):
        joins = writers("CONCATENATION", readers)
        reshapes = writers("RESHAPE", joins)
        heads = writers("CONV_2D", reshapes)
        counts = {len(_computed(graph, nodes)) for nodes in (joins, reshapes, heads)}
        if not heads or counts != {detections[0].attributes.get("anchor_grids")}:
            return None
        ssd.heads.extend(heads)
        ssd.steps.extend((*joins, *reshapes))
    return ssd


def _computed(graph: Graph, nodes: Sequence[Node]) -> list[str]:
    return [name for node in nodes for name in node.inputs if name and not graph.tensor(name).is_constant]

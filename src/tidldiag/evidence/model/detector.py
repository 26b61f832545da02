"""Finds the part of a detector that TIDL replaces with its own post-processing, and so takes unchecked."""

from __future__ import annotations

import os
from pathlib import Path

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import Target
from tidldiag.evidence.settings.detector import detectors_at


def heads_named(target: Target, folder: Path | None) -> list[str] | None:
    """Return the tensors that the prototxt names as heads, or None if it is not found, or cannot be parsed."""
    given = target.options.get("prototxt")
    if not given:
        return []
    paths = (given, os.path.join(folder or "", os.path.basename(given)))
    detectors = next(map(detectors_at, filter(os.path.isfile, paths)), None)
    return None if detectors is None else [head.tensor for detector in detectors for head in detector.heads]


def post_processing(graph: Graph, target: Target, heads: list[str]) -> set[Node]:
    """Return the nodes that feed neither a head nor an output that no head leads to."""
    signs = PARTITIONING().detector_operators
    declared = target.options.get("model_type") == "OD" or target.number("meta_arch_type", -1) != -1
    if not declared and not any(node.op in signs for node in graph.nodes):
        return set()
    ends = [node for node in graph.nodes if node.outputs and node.outputs[0] in heads]
    from_heads = set(ends)
    for node in graph.order:
        if not from_heads.isdisjoint(graph.before(node)):
            from_heads.add(node)
    ends += [
        node for node in graph.nodes if node.outputs and node.outputs[0] in graph.outputs and node not in from_heads
    ]
    return set(graph.nodes) - graph.ancestors(ends) if ends else set()

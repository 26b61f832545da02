"""Finds the part of a detector that TIDL replaces with its own post-processing, and so takes unchecked."""

from __future__ import annotations

import re
from pathlib import Path

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.onnx.weights import file_within
from tidldiag.evidence.model.target import Target
from tidldiag.knowledge.reference import reference

_PROTOTXT_BYTES = 1 << 20
_HEAD = re.compile(r"""^[^#\n]*?\b(?:\w+_)?input\s*(?::|:?\s*\{\s*name\s*:)\s*["']([^"'\n]+)["']""", re.MULTILINE)


def heads_named(target: Target, folder: Path | None) -> list[str] | None:
    """Return the tensors that the prototxt names as heads, or None if it is not in the model's folder."""
    given = target.options.get("prototxt")
    if not given:
        return []
    path = file_within(folder, str(Path(given).absolute())) or file_within(folder, Path(given).name)
    if path is None:
        return None
    try:
        with path.open(encoding="utf-8", errors="replace") as file:
            return _HEAD.findall(file.read(_PROTOTXT_BYTES))
    except OSError:
        return None


def post_processing(graph: Graph, target: Target, heads: list[str]) -> set[Node]:
    """Return the nodes that feed neither a head nor an output that no head leads to."""
    signs = reference()["partitioning"]["detector_operators"]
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

"""Finds the nodes whose shapes TIDL cannot read, and traces each missing shape to its origin."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node, Tensor
from tidldiag.evidence.model.tables import PARTITIONING

# When several origins meet in a node, the first is the one to mend first.
_ORIGINS = ("symbolic_input", "data", "not_inferred", "unresolved", "optimization", "scalar")


class Gap(NamedTuple):
    """Why a shape is missing, and the tensor at which that began."""

    origin: str
    tensor: Tensor


def shape_gaps(graph: Graph, in_file: Container[str]) -> dict[Node, Gap]:
    """`in_file` has the tensors that the model held before ONNX Runtime optimized it."""
    table = PARTITIONING()
    of_tensor = {
        tensor.name: Gap("scalar" if tensor.shape == () else "symbolic_input", tensor)
        for tensor in graph.variable_inputs()
        if not _is_sized(tensor)
    }
    gaps = {}
    upstream: dict[Node, Gap | None] = {}
    for node in graph.order:
        inherited = _first([of_tensor[name] for name in node.inputs if name in of_tensor])
        upstream[node] = _first([inherited, *(upstream[source] for source in graph.before(node))])
        for tensor in map(graph.tensor, filter(None, node.outputs)):
            if not _is_sized(tensor):
                own = Gap(_origin(node, tensor, in_file, table.data_dependent), tensor)
                # A size that is computed from a missing one is missing too, though the arithmetic has a shape itself.
                computed_from = upstream[node] if own.origin == "unresolved" else None
                of_tensor[tensor.name] = _first([inherited, computed_from, own]) or own
        read = table.shapes_read.get(node.op, range(len(node.inputs)))
        names = [name for position, name in enumerate(node.inputs) if position in read] + list(node.outputs)
        makes_scalar = any(tensor.is_inner and tensor.shape == () for tensor in map(graph.tensor, node.outputs))
        missing = [name for name in names if name in of_tensor and (graph.tensor(name).rank or not makes_scalar)]
        if gap := _first([of_tensor[name] for name in missing]):
            gaps[node] = gap
    return gaps


def shape_arithmetic(graph: Graph, gaps: Mapping[Node, Gap]) -> dict[Node, Gap]:
    """Return the nodes that only compute with a missing shape. They fold away once that shape is known."""
    found: dict[Node, Gap] = {}
    for node in graph.order:
        sources = [graph.producer.get(name) for name in node.inputs if name and not graph.tensor(name).is_constant]
        if node.op == "Shape" and node in gaps:
            found[node] = gaps[node]
        elif sources and sources[0] and all(source in found for source in sources):
            found[node] = found[sources[0]]
    return found


def _is_sized(tensor: Tensor) -> bool:
    return tensor.is_constant or (tensor.rank > 0 and 0 not in tensor.dims)


def _origin(node: Node, tensor: Tensor, in_file: Container[str], data_dependent: Container[str]) -> str:
    if tensor.shape == ():
        return "scalar"
    if node.op in data_dependent:
        return "data"
    if tensor.name not in in_file:
        return "optimization"
    return "unresolved" if tensor.type or node.domain else "not_inferred"


def _first(gaps: list[Gap | None] | list[Gap]) -> Gap | None:
    return min(filter(None, gaps), key=lambda gap: _ORIGINS.index(gap.origin), default=None)

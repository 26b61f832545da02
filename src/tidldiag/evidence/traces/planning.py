"""Chooses the traced layers that hold a tensor of the model, and the tensors on which accuracy is judged."""

from __future__ import annotations

import math
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.traces.folder import TracedLayer
from tidldiag.evidence.traces.job import End, Stage
from tidldiag.evidence.traces.tables import ACCURACY


class Plan(NamedTuple):
    layers: Sequence[TracedLayer]  # One for each stage.
    stages: tuple[Stage, ...]
    ends: tuple[End, ...]
    chooser: Node | None  # The first node, such as an ArgMax, from which on nothing is judged.
    unjudged: int  # The traced layers from there on.


def tensor_of(layer: str, graph: Graph | None) -> str:
    """Return the model's name for a layer's tensor. TIDL's own intermediate tensors keep their names."""
    if graph and (layer in graph.producer or layer in graph.inputs):
        return layer
    return next((layer.removesuffix(ending) for ending in ACCURACY().name_endings if layer.endswith(ending)), layer)


def is_pooled(layer: TracedLayer, graph: Graph) -> bool:
    node = graph.producer.get(layer.name)
    return layer.file.has_one_value_per_channel and node is not None and node.op in ACCURACY().pooling_operators


def nodes_of(tensor: str, graph: Graph, traced: Container[str]) -> list[Node]:
    """Return the nodes that TIDL fused into a tensor's layer: those since the last `traced` tensors."""
    found, waiting = set(), [tensor]
    while waiting:
        if (node := graph.producer.get(waiting.pop())) and node not in found:
            found.add(node)
            waiting += [name for name in node.inputs if name not in traced and not graph.tensor(name).is_constant]
    return sorted(found, key=lambda node: node.index)


def plan_for(graph: Graph, layers: Iterable[TracedLayer]) -> Plan:
    positions = {tensor.name: -1 for tensor in graph.variable_inputs()}
    chosen: dict[str, Node] = {}  # Each tensor that depends on a choice, and the node that makes it.
    for position, node in enumerate(graph.order):
        if any(name in positions for name in (*node.inputs, *(node.captured or ()))):
            positions |= dict.fromkeys(node.outputs, position)
            earlier = next((chosen[name] for name in node.inputs if name in chosen), None)
            if chooser := earlier or (node if node.op in ACCURACY().choosing_operators else None):
                chosen |= dict.fromkeys(node.outputs, chooser)
    named = [(tensor_of(layer.name, graph), layer) for layer in layers if not is_pooled(layer, graph)]
    judged = [(tensor, layer) for tensor, layer in named if tensor in positions and tensor not in chosen]
    judged.sort(key=lambda pair: positions[pair[0]])
    stages = tuple(Stage(tensor, layer.trace, _shape(graph, tensor, layer)) for tensor, layer in judged if layer.trace)
    ends = _judged_tensors(graph, {stage.tensor for stage in stages}, chosen)
    return Plan(
        layers=[layer for _, layer in judged if layer.trace],
        stages=stages,
        ends=tuple(_end(graph, tensor) for tensor in ends if tensor in positions),
        chooser=next(iter(chosen.values()), None),
        unjudged=sum(tensor in chosen for tensor, _ in named),
    )


def _shape(graph: Graph, tensor: str, layer: TracedLayer) -> tuple[int, ...]:
    declared = graph.tensor(tensor)
    fits = math.prod(declared.dims) == layer.file.elements
    return tuple(declared.dims) if fits else (1, 1, *layer.file.shape)[-(declared.rank or 4) :]


def _judged_tensors(graph: Graph, traced: Container[str], chosen: Container[str]) -> list[str]:
    """Return the model's outputs, with the nearest traced tensors in place of one that depends on a choice."""
    found = [name for name in graph.outputs if name not in chosen]
    waiting, seen = [name for name in graph.outputs if name in chosen], set()
    while waiting:
        name = waiting.pop()
        if name in traced:
            found.append(name)
        elif (node := graph.producer.get(name)) and node not in seen and node.op not in ("Shape", "Size"):
            seen.add(node)
            waiting += node.inputs
    return list(dict.fromkeys(found))


def _end(graph: Graph, tensor: str) -> End:
    table, node = ACCURACY(), graph.producer.get(tensor)
    if node and node.op == "Concat":
        axis, parts = int(node.attributes.get("axis", 1)), [graph.tensor(name) for name in node.inputs]
        if all(-part.rank <= axis < part.rank and part.dims[axis] for part in parts):
            return End(tensor, axis, tuple(part.dims[axis] for part in parts))
    while node and node.op in table.moving_operators:
        node = graph.producer.get(node.inputs[0])
    return End(tensor, has_one_unit=node is not None and node.op in table.probability_operators)

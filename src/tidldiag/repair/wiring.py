"""Follows tensors through an ONNX graph, into the bodies of If, Loop and Scan nodes too."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from onnx import GraphProto, ModelProto, NodeProto, ValueInfoProto

from tidldiag.core.errors import InputError


def bodies(node: NodeProto) -> Iterator[GraphProto]:
    """Yield the graphs inside a node, at every depth."""
    for attribute in node.attribute:
        for body in [attribute.g] if attribute.HasField("g") else attribute.graphs:
            yield from graphs_in(body)


def graphs_in(graph: GraphProto) -> Iterator[GraphProto]:
    yield graph
    for node in graph.node:
        yield from bodies(node)


def reads(node: NodeProto) -> set[str]:
    """A body may read any tensor of the graphs around it, which its node does not list."""
    names = set(node.input)
    for body in bodies(node):
        names.update(value.name for value in body.output)
        names.update(name for inner in body.node for name in inner.input)
    return names - {""}


def feeding(graph: GraphProto, names: Iterable[str]) -> set[str]:
    """Return the tensors with all that they are computed from."""
    producers = {name: node for node in graph.node for name in node.output}
    found = set(names)
    waiting = list(found)
    while waiting:
        node = producers.get(waiting.pop())
        fresh = reads(node) - found if node else set()
        found |= fresh
        waiting += fresh
    return found


def names_in(graph: GraphProto) -> set[str]:
    """Return the name of every tensor and node."""
    names: set[str] = set()
    for part in graphs_in(graph):
        names.update(item.name for item in (*part.input, *part.output, *part.value_info, *part.initializer, *part.node))
        names.update(sparse.values.name for sparse in part.sparse_initializer)
        names.update(name for node in part.node for name in node.output)
    return names


def fed_inputs(graph: GraphProto) -> list[ValueInfoProto]:
    """Return the inputs that a caller has to give. Some files list their weights as inputs too."""
    weights = {tensor.name for tensor in graph.initializer} | {each.values.name for each in graph.sparse_initializer}
    return [value for value in graph.input if value.name not in weights]


def sort_nodes(graph: GraphProto) -> None:
    """Put each node after those that feed it. A graph that is in order stays as it is."""
    position_of = {name: position for position, node in enumerate(graph.node) for name in node.output}
    sources = {
        position: {position_of[name] for name in reads(node) if name in position_of}
        for position, node in enumerate(graph.node)
    }
    sorter = TopologicalSorter(sources)
    try:
        sorter.prepare()
    except CycleError:
        raise InputError("the graph has a cycle, which ONNX does not allow") from None
    order: list[int] = []
    ready: list[int] = []
    while sorter.is_active():
        for position in sorter.get_ready():
            heapq.heappush(ready, position)
        order.append(heapq.heappop(ready))
        sorter.done(order[-1])
    if order != sorted(order):
        refill(graph.node, [graph.node[position] for position in order])


def refill(field: Any, messages: Iterable[Any]) -> None:
    """Set a repeated field. The messages may be its own."""
    kept, count = list(messages), len(field)
    field.extend(kept)
    del field[:count]


def copy_of(model: ModelProto) -> ModelProto:
    copy = ModelProto()
    copy.CopyFrom(model)
    return copy

"""Puts nodes in the order in which ONNX Runtime 1.15 hands them over. TIDL's subgraphs depend on that order."""

from __future__ import annotations

import math

from onnx import GraphProto

_SHARED_VALUES = 8


def reorder_if_untouched(result: GraphProto, original: GraphProto) -> None:
    """A graph keeps its order until something changes it. 1.15 replaces every small constant; later builds do not."""
    stored = [tuple(node.output) for node in original.node if node.op_type != "Constant"]
    has_small_constant = any(math.prod(tensor.dims) <= _SHARED_VALUES for tensor in result.initializer)
    has_inner_graph = any(attribute.HasField("g") for node in result.node for attribute in node.attribute)
    if has_small_constant and not has_inner_graph and stored == [tuple(node.output) for node in result.node]:
        ordered = GraphProto(node=[result.node[position] for position in _depth_first(result)])
        del result.node[:]
        result.node.extend(ordered.node)


def _depth_first(graph: GraphProto) -> list[int]:
    """Walk back from the nodes that nothing reads, the latest first, and list a node after all that feed it."""
    producer = {name: position for position, node in enumerate(graph.node) for name in node.output if name}
    sources = [sorted({producer[name] for name in node.input if name in producer}) for node in graph.node]
    read = {source for some in sources for source in some}
    stack = [(position, False) for position in range(len(sources)) if position not in read]
    order, seen = [], set()
    while stack:
        position, is_done = stack.pop()
        if is_done:
            order.append(position)
        elif position not in seen:
            seen.add(position)
            stack += [(position, True), *((source, False) for source in sources[position])]
    return order

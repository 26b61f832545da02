"""Finds the traits of a model that TIDL accepts while it partitions, and that stop the compile before or after."""

from __future__ import annotations

import math
from collections.abc import Iterator

from tidldiag.core.events import Event, Value, observation
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.grouping import split
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.knowledge.sdk_numbers import in_range

_SHOWN_OF_NAME = 60


def hazards_of(prediction: Prediction, onnxruntime: str | None = None) -> Iterator[Event]:
    """Yield them in the order in which a compile meets them. `onnxruntime` is the release's, if that is known."""
    yield from _too_new(prediction, onnxruntime)
    for find in (_aborts, _border_types, _crowded, _wide_nodes, _long_names, _unflagged_qdq, _constant_subgraphs):
        yield from find(prediction)


def _hazard(kind: str, stage: str, location: str, text: str, /, **fields: Value) -> Event:
    return observation(kind, "error", location, text, stage=stage, **fields)


def _too_new(prediction: Prediction, onnxruntime: str | None) -> Iterator[Event]:
    builds = [row for row in PARTITIONING().loads if in_range(prediction.target.sdk, row.sdk)]
    builds = [row for row in builds if row.onnxruntime == onnxruntime] or builds
    stored = prediction.stored
    for key, what, value in (("opset", "opset", stored.opset), ("ir", "IR version", stored.ir_version)):
        too_old = [row for row in builds if value > getattr(row, key)]
        if too_old:
            most = getattr(too_old[-1], key)
            fields = {"what": what, "value": value, "most": most, "onnxruntime": too_old[-1].onnxruntime}
            if too_old != builds:
                fields["loaded_by"] = builds[-1].onnxruntime
            yield _hazard("model_too_new", "load", what, f"the model has {what} {value}", **fields)


def _aborts(prediction: Prediction) -> Iterator[Event]:
    graph = prediction.graph
    for match in prediction.partition.patterns:
        if match.aborts:
            node = match.nodes[0]
            text = f"a {match.pattern} of {len(match.nodes)} nodes, whose {node.op} has no attribute `axes`"
            yield _hazard("model_layernorm_abort", "parsing", node.label, text, node=node.label, opset=graph.opset)
    for node in graph.nodes:
        # While it looks for a pattern, TIDL takes an input's position for the position of a node.
        sources = [name for name in node.inputs if name in graph.inputs or name in graph.producer]
        is_lost = any(graph.inputs.get(name, 0) >= len(graph.nodes) for name in sources)
        if node.op == "Concat" and len(sources) == 2 and is_lost:
            text = "a Concat of the model's own inputs, in a graph with fewer nodes than inputs"
            yield _hazard("model_concat_abort", "parsing", node.label, text, node=node.label)


def _border_types(prediction: Prediction) -> Iterator[Event]:
    graph, table = prediction.graph, PARTITIONING()
    later = [name for name, tools in table.later_border_types.items() if tools <= prediction.target.tools]
    allowed = {side: (*names, *later) for side, names in table.border_types.items()}
    for group in prediction.partition.subgraphs:
        inside = set(group)
        entering, leaving = graph.border(group)
        touching = {name: next(node for node in graph.readers(name) if node in inside) for name in entering}
        for name, node in (touching | {name: graph.producer[name] for name in leaving}).items():
            element, side = graph.tensor(name).type, "input" if name in touching else "output"
            if element and element not in allowed[side]:
                text = f"{node.op}: the subgraph's {side} `{name}` is {element}"
                fields = {"tensor": name, "type": element, "side": side, "node": node.label, "op": node.op}
                yield _hazard("model_border_type", "import", node.label, text, **fields)


def _crowded(prediction: Prediction) -> Iterator[Event]:
    most = PARTITIONING().most.tensors
    for number, group in enumerate(prediction.partition.subgraphs):
        for side, names in zip(("inputs", "outputs"), prediction.graph.border(group), strict=True):
            if len(names) > most:
                text = f"subgraph {number}, which starts at this node, has {len(names)} {side}"
                event = _hazard("model_crowded_subgraph", "import", group[0].label, text, node=group[0].label)
                event.fields |= {"subgraph": number, "side": side, "tensors": len(names), "most": most}
                if nodes := _size_that_fits(prediction, len(group)):
                    event.fields["nodes_that_fit"] = nodes
                yield event


def _size_that_fits(prediction: Prediction, largest: int) -> int | None:
    """Return a `max_num_subgraph_nodes` with which no subgraph has too many inputs or outputs, and none is dropped."""
    most, partition = PARTITIONING().most, prediction.partition
    fused = {node for match in partition.patterns for node in match.nodes}
    for parts in range(2, most.subgraphs + 1):
        size = math.ceil(largest / parts)
        pieces = [piece for group in partition.subgraphs for piece in split(group, size, fused)]
        sides = (side for piece in pieces for side in prediction.graph.border(piece))
        if len(pieces) <= most.subgraphs and all(len(side) <= most.tensors for side in sides):
            return size
    return None


def _wide_nodes(prediction: Prediction) -> Iterator[Event]:
    for node in _offloaded(prediction):
        for side, names in (("inputs", node.inputs), ("outputs", node.outputs)):
            most = PARTITIONING().most_of_a_node[side]
            if len(names) > most:
                fields: dict[str, Value] = {"op": node.op, "side": side, "tensors": len(names), "most": most}
                text = f"{node.op}: {len(names)} {side}"
                yield _hazard("model_wide_node", "import", node.label, text, node=node.label, **fields)


def _long_names(prediction: Prediction) -> Iterator[Event]:
    most = PARTITIONING().most.name_length
    names = {name: node for node in _offloaded(prediction) for name in _names_of(node, prediction.graph)}
    for name, node in names.items():
        if len(name.encode()) > most:
            start, length = f"{name[:_SHOWN_OF_NAME]}...", len(name.encode())
            place = node.label if len(node.label.encode()) <= most else f"{node.label[:_SHOWN_OF_NAME]}..."
            text = f"{node.op}: the name `{start}` has {length} characters"
            yield _hazard("model_long_name", "import", place, text, name=start, length=length, most=most, node=place)


def _names_of(node: Node, graph: Graph) -> list[str]:
    return [node.name, *(name for name in node.inputs if not graph.tensor(name).is_constant), *node.outputs]


def _unflagged_qdq(prediction: Prediction) -> Iterator[Event]:
    nodes = [node for node in _offloaded(prediction) if node.op in PARTITIONING().quantizers]
    if nodes and not prediction.target.number("prequantized"):
        text = f"the first of {len(nodes)} QuantizeLinear and DequantizeLinear nodes that TIDL takes"
        yield _hazard("model_unflagged_qdq", "import", nodes[0].label, text, node=nodes[0].label, nodes=len(nodes))


def _constant_subgraphs(prediction: Prediction) -> Iterator[Event]:
    if prediction.not_optimized:  # The compile will fold what could not be folded here.
        return
    for number, group in enumerate(prediction.partition.subgraphs):
        if not prediction.graph.border(group)[0]:
            text = f"subgraph {number}, which starts at this node, reads only constants"
            yield _hazard("model_constant_subgraph", "import", group[0].label, text, node=group[0].label)


def _offloaded(prediction: Prediction) -> list[Node]:
    return [node for group in prediction.partition.subgraphs for node in group]

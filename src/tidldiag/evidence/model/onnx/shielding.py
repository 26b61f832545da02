"""Keeps the installed ONNX Runtime from making changes that TI's build does not make before it partitions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tidldiag.evidence.model.onnx.protos import GraphProto, ModelProto

_MARK = "tidldiag stand-in for "


def shield(model: ModelProto, runtime: Mapping[str, Any]) -> ModelProto:
    """Return a copy to optimize, in which nothing is left for the CPU provider to expand."""
    copy = ModelProto()
    copy.CopyFrom(model)
    copy.ir_version = min(copy.ir_version, runtime["portable_ir"])
    for node in copy.graph.node:
        if node.op_type in runtime["not_expanded"] and not node.attribute and not node.domain:
            node.doc_string, node.op_type = _MARK + node.op_type, runtime["stand_in"]
    return copy


def extra_outputs(model: ModelProto, runtime: Mapping[str, Any]) -> ModelProto:
    """Return what to merge into the copy for a later build, which fuses nothing across an output."""
    graph = model.graph
    producers = {name: node.op_type for node in graph.node for name in node.output}
    names = {
        node.input[0]
        for node in graph.node
        if node.input and node.op_type in runtime["not_fused"].get(producers.get(node.input[0]), ())
    } - {value.name for value in graph.output}
    return ModelProto(graph=GraphProto(output=[value for value in graph.value_info if value.name in names]))


def unshield(result: ModelProto, original: ModelProto) -> None:
    result.ir_version = original.ir_version
    graph = result.graph
    for node in graph.node:
        if node.doc_string.startswith(_MARK):
            node.op_type, node.doc_string = node.doc_string.removeprefix(_MARK), ""
    listed = {value.name for value in graph.value_info}
    outputs = {value.name for value in original.graph.output}
    for position in reversed(range(len(graph.output))):
        value = graph.output[position]
        if value.name not in outputs:
            if value.name not in listed:
                graph.value_info.append(value)
            del graph.output[position]

"""Keeps the installed ONNX Runtime from making changes that TI's build does not make before it partitions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from onnx import ModelProto

_MARK = "tidldiag stand-in for "


def shield(model: ModelProto, runtime: Mapping[str, Any]) -> tuple[ModelProto, set[str]]:
    """Return a copy to optimize, and the tensors that it gained as outputs, across which nothing is fused."""
    copy = ModelProto()
    copy.CopyFrom(model)
    copy.ir_version = min(copy.ir_version, runtime["portable_ir"])
    graph = copy.graph
    producers = {name: node.op_type for node in graph.node for name in node.output}
    outputs = {value.name for value in graph.output}
    pinned = set()
    for node in graph.node:
        source = next(iter(node.input), "")
        if node.op_type in runtime["not_fused"].get(producers.get(source), ()) and source not in outputs:
            pinned.add(source)
        if node.op_type in runtime["not_expanded"] and not node.attribute and not node.domain:
            node.doc_string, node.op_type = _MARK + node.op_type, runtime["stand_in"]
    declared = {value.name: value for value in graph.value_info}
    pinned &= declared.keys()
    graph.output.extend(declared[name] for name in sorted(pinned))
    return copy, pinned


def unshield(result: ModelProto, original: ModelProto, pinned: set[str]) -> None:
    result.ir_version = original.ir_version
    graph = result.graph
    for node in graph.node:
        if node.doc_string.startswith(_MARK):
            node.op_type, node.doc_string = node.doc_string.removeprefix(_MARK), ""
    listed = {value.name for value in graph.value_info}
    for position in reversed(range(len(graph.output))):
        value = graph.output[position]
        if value.name in pinned:
            if value.name not in listed:
                graph.value_info.append(value)
            del graph.output[position]

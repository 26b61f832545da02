"""Gives the graph that TI's ONNX Runtime hands to TIDL, by making the installed build optimize as TI's does."""

from __future__ import annotations

from pathlib import Path

from onnx import GraphProto, ModelProto

from tidldiag.evidence.model.onnx.node_order import reorder_if_untouched
from tidldiag.evidence.model.onnx.runtime import NotRun, optimize_model
from tidldiag.evidence.model.prediction import NotOptimized
from tidldiag.evidence.model.tables import PARTITIONING

_INSERTED_CAST = ("InsertedCast_", "InsertedPrecisionFreeCast_")
_STAND_IN_FOR = "tidldiag stand-in for "


def optimized(model: ModelProto, folder: Path | None = None, zero_bytes: int = 0) -> ModelProto:
    """Return the model after the basic optimizations. Its weights are inside it, or it is an Outline's."""
    try:
        result = optimize_model(_with_stand_ins(model), _outputs_against_fusion(model), folder, zero_bytes)
    except NotRun as failure:
        raise NotOptimized(failure.obstacle, str(failure)) from None
    if any(node.name.startswith(_INSERTED_CAST) for node in result.graph.node):
        raise NotOptimized("unsuited", "ONNX Runtime rewrites float16 nodes for the CPU")
    _restore(result, model)
    reorder_if_untouched(result.graph, model.graph)
    return result


def _with_stand_ins(model: ModelProto) -> ModelProto:
    """Return a copy that any build loads, with another operator for each that the CPU provider would expand."""
    differences = PARTITIONING().onnxruntime
    copy = ModelProto()
    copy.CopyFrom(model)
    copy.ir_version = min(copy.ir_version, differences.portable_ir)
    for node in copy.graph.node:
        if node.op_type in differences.not_expanded and not node.attribute and not node.domain:
            node.doc_string, node.op_type = _STAND_IN_FOR + node.op_type, differences.stand_in
    return copy


def _outputs_against_fusion(model: ModelProto) -> ModelProto:
    """Return further outputs that keep a later build from fusions which TI's lacks: it fuses nothing across one."""
    graph, not_fused = model.graph, PARTITIONING().onnxruntime.not_fused
    producers = {name: node.op_type for node in graph.node for name in node.output}
    names = {
        node.input[0]
        for node in graph.node
        if node.input and node.op_type in not_fused.get(producers.get(node.input[0], ""), ())
    } - {value.name for value in graph.output}
    return ModelProto(graph=GraphProto(output=[value for value in graph.value_info if value.name in names]))


def _restore(result: ModelProto, original: ModelProto) -> None:
    """Put back the original's IR version and operators, and remove the further outputs."""
    result.ir_version = original.ir_version
    graph = result.graph
    for node in graph.node:
        if node.doc_string.startswith(_STAND_IN_FOR):
            node.op_type, node.doc_string = node.doc_string.removeprefix(_STAND_IN_FOR), ""
    listed = {value.name for value in graph.value_info}
    outputs = {value.name for value in original.graph.output}
    for position in reversed(range(len(graph.output))):
        value = graph.output[position]
        if value.name not in outputs:
            if value.name not in listed:
                graph.value_info.append(value)
            del graph.output[position]

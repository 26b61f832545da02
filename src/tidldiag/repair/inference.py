"""Stores a shape for every tensor, since TIDL infers none itself."""

from __future__ import annotations

from onnx import GraphProto, ModelProto, ValueInfoProto, checker, shape_inference

from tidldiag.repair.wiring import copy_of, refill, sort_nodes


def inferred(model: ModelProto) -> ModelProto:
    """Return a copy with fresh shapes. A stored shape may be stale, so it is kept only where inference finds less."""
    bare = copy_of(model)
    sort_nodes(bare.graph)
    del bare.graph.value_info[:]
    for value in bare.graph.output:
        if value.type.HasField("tensor_type"):
            value.type.tensor_type.ClearField("shape")
    try:
        result = shape_inference.infer_shapes(bare)
        if _restore(bare.graph, stored=model.graph, found=result.graph):
            result = shape_inference.infer_shapes(bare)
    except (shape_inference.InferenceError, checker.ValidationError, RuntimeError, ValueError):
        return model
    outputs = {value.name for value in result.graph.output}
    refill(result.graph.value_info, (value for value in result.graph.value_info if value.name not in outputs))
    return result


def fixed_shapes(graph: GraphProto) -> dict[str, list[int]]:
    """Return the shape of each computed tensor that has a number for every axis."""
    return {
        value.name: [axis.dim_value for axis in value.type.tensor_type.shape.dim]
        for value in (*graph.value_info, *graph.output)
        if _unknown_axes(value) == 0
    }


def _restore(bare: GraphProto, stored: GraphProto, found: GraphProto) -> bool:
    """Put back the stored shapes that say more than inference did, and the names of the outputs' symbolic axes."""
    unknown = {value.name: _unknown_axes(value) for value in (*found.value_info, *found.output)}
    computed = {name for node in bare.node for name in node.output} - {value.name for value in bare.output}
    bare.value_info.extend(
        value
        for value in stored.value_info
        if value.name in computed and _unknown_axes(value) < unknown.get(value.name, float("inf"))
    )
    unsettled = [position for position, value in enumerate(stored.output) if unknown[value.name]]
    for position in unsettled:
        bare.output[position].CopyFrom(stored.output[position])
    return bool(bare.value_info or unsettled)


def _unknown_axes(value: ValueInfoProto) -> float:
    tensor = value.type.tensor_type
    return sum(axis.dim_value <= 0 for axis in tensor.shape.dim) if tensor.HasField("shape") else float("inf")

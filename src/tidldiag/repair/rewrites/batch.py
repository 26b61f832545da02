"""Sets a symbolic batch to 1."""

from __future__ import annotations

import re

from onnx import GraphProto, ModelProto, TensorShapeProto

from tidldiag.repair.wiring import copy_of, fed_inputs, graphs_in

NAME = "fix-batch"
SUMMARY = "set the symbolic batch to 1 and inferred the shapes again; the new model takes no other batch size"

_ANY_SIZE = {"", "?", "None", "-1"}  # Two axes with such a name need not be equal.
_NOT_BATCH = re.compile(
    r"seq|len|time|step|frame|token|point|pillar|voxel|box|roi|node|edge|height|width|^[hwtl]$", re.IGNORECASE
)


def with_fixed_batch(model: ModelProto) -> ModelProto | None:
    """Return a copy, or None if no input has a symbolic batch."""
    copy = copy_of(model)
    batches = _batch_axes(copy.graph)
    symbols = {axis.dim_param for axis in batches} - _ANY_SIZE
    for graph in graphs_in(copy.graph):
        for value in (*graph.input, *graph.output, *graph.value_info):
            batches += (axis for axis in value.type.tensor_type.shape.dim if axis.dim_param in symbols)
    for axis in batches:
        axis.dim_value = 1
    return copy if batches else None


def _batch_axes(graph: GraphProto) -> list[TensorShapeProto.Dimension]:
    """The batch is an axis that is named so, or the first of several unless its name says otherwise."""
    found = []
    for value in fed_inputs(graph):
        axes = value.type.tensor_type.shape.dim
        named = [axis for axis in axes if "batch" in axis.dim_param.lower()]
        if named:
            found.append(named[0])
        elif len(axes) > 1 and axes[0].dim_value <= 0 and not _NOT_BATCH.search(axes[0].dim_param):
            symbol = axes[0].dim_param
            if symbol in _ANY_SIZE or all(axis.dim_param != symbol for axis in axes[1:]):
                found.append(axes[0])
    return found

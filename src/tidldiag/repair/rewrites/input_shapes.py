"""Gives the model's inputs fixed sizes: those that the user names, and 1 for a batch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from onnx import ModelProto, TensorShapeProto, ValueInfoProto

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.input_sizes import batch_axis, is_symbol
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.repair.outcome import Change
from tidldiag.repair.wiring import copy_of, fed_inputs

SET_SHAPES = Change("set-shapes", "gave the inputs the sizes of `--shape`; the new model takes no other size")
FIX_BATCH = Change("fix-batch", "set the symbolic batch to 1; the new model takes no other batch size")


def with_input_shapes(model: ModelProto, shapes: Mapping[str, Sequence[int]]) -> tuple[ModelProto, list[Change]]:
    """Return a copy and what changed in it. Only inputs change: an output may use their symbols for other sizes.

    Raises UsageError if a shape does not fit its input.
    """
    copy = copy_of(model)
    inputs = {value.name: value for value in fed_inputs(copy.graph)}
    for name, sizes in shapes.items():
        if name not in inputs:
            known = ", ".join(f"`{name}`" for name in inputs)
            raise UsageError(f"--shape names `{name}`, which is not an input of the model; its inputs are {known}")
        _check_fit(inputs[name], sizes)
        axes = inputs[name].type.tensor_type.shape.dim
        axes.extend(TensorShapeProto.Dimension() for _ in sizes[len(axes) :])
    wanted = {(name, axis): size for name, sizes in shapes.items() for axis, size in enumerate(sizes)}
    changes = [SET_SHAPES] if _set_sizes(inputs, wanted) else []
    original = graph_of(model).variable_inputs()
    if (batch := batch_axis(original)) and _set_sizes(inputs, {batch: 1}):
        changes.append(FIX_BATCH)
    return copy, changes


def _check_fit(value: ValueInfoProto, sizes: Sequence[int]) -> None:
    axes = value.type.tensor_type.shape.dim
    fits = len(axes) == len(sizes) and all(
        a.dim_value <= 0 or a.dim_value == b for a, b in zip(axes, sizes, strict=True)
    )
    if not fits and (value.type.tensor_type.HasField("shape") or not value.type.HasField("tensor_type")):
        stored = ", ".join(str(axis.dim_value) if axis.dim_value > 0 else axis.dim_param or "?" for axis in axes)
        raise UsageError(
            f"--shape gives `{value.name}` the shape {list(sizes)}, which does not fit its shape [{stored}]; "
            "give a size for every axis, and keep those that are numbers already"
        )


def _set_sizes(inputs: Mapping[str, ValueInfoProto], wanted: Mapping[tuple[str, int], int]) -> bool:
    """Set those of the axes that are symbolic, and the other input axes with their symbols. Tell whether any was."""
    symbolic = {
        (name, position): axis
        for name, value in inputs.items()
        for position, axis in enumerate(value.type.tensor_type.shape.dim)
        if axis.dim_value <= 0
    }
    sizes_of_symbol = defaultdict(set)
    for place in wanted.keys() & symbolic.keys():
        sizes_of_symbol[symbolic[place].dim_param].add(wanted[place])
    for place, axis in symbolic.items():
        if place in wanted:
            axis.dim_value = wanted[place]
        elif is_symbol(axis.dim_param) and len(sizes_of_symbol.get(axis.dim_param, ())) == 1:
            axis.dim_value = min(sizes_of_symbol[axis.dim_param])
    return bool(sizes_of_symbol)

"""Moves a Softmax or a layer normalization onto an axis along which TIDL computes it.

A Transpose on each side does not do this, because ONNX Runtime's optimizations then leave the nodes without shapes.
"""

from __future__ import annotations

import math

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_SOFTMAX_ON_ONE_AXIS = 13  # Before this opset, a Softmax covers its axis and all those after it.


def _reshape_softmax(draft: Draft, node: Node) -> None:
    source, output, shape = node.inputs[0], node.outputs[0], draft.shape(node.inputs[0])
    is_old, rank = draft.graph.opset < _SOFTMAX_ON_ONE_AXIS, len(shape)
    axis = node.attributes.get("axis", 1 if is_old else -1) % max(rank, 1)
    if axis >= rank - 1:
        return
    is_last_long_axis = math.prod(shape[axis + 1 :]) == 1  # TIDL can be wrong over a height whose width is 1.
    transpose = draft.producer(source, "Transpose")
    order = transpose.attributes.get("perm") if transpose and not is_old else None
    if transpose and order and order[axis] >= rank - 2 and not is_last_long_axis:
        draft.add("Transpose", [draft.add("Softmax", transpose.inputs, axis=order[axis])], output, perm=order)
        return
    if is_old or is_last_long_axis:
        flat, axis = [*shape[:axis], *[1] * (rank - 1 - axis), math.prod(shape[axis:])], rank - 1
    else:
        flat, axis = [1, math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :])], 2
    draft.reshape(draft.add("Softmax", [draft.reshape(source, flat)], axis=axis), shape, output)


def _move_layer_norm(draft: Draft, div: Node) -> None:
    """Rewrite (x - mean) / Sqrt(ReduceMean(Pow(x - mean, 2)) + epsilon), whose means are over the channels."""
    centre = draft.producer(div.inputs[0], "Sub")
    root = draft.producer(div.inputs[1], "Sqrt")
    total = root and draft.producer(root.inputs[0], "Add")
    square = total and draft.producer(_averaged_over_channels(draft, total.inputs[0]), "Pow")
    if not centre or not total or not square or square.inputs[0] != centre.outputs[0]:
        return
    source, shape = centre.inputs[0], draft.shape(centre.inputs[0])
    power, epsilon = draft.array(square.inputs[1]), draft.array(total.inputs[1])
    if len(shape) not in (3, 4) or _averaged_over_channels(draft, centre.inputs[1]) != source:
        return
    if power is None or epsilon is None or power.ravel().tolist() != [2] or epsilon.size != 1:
        return
    batch, channels, height, width = planes = shape if len(shape) == 4 else [*shape[:2], 1, shape[2]]
    source = source if planes == shape else draft.reshape(source, planes)
    rows = draft.reshape(draft.add("Transpose", [source], perm=[0, 2, 3, 1]), [batch, height * width, channels])
    centred = draft.add("Sub", [rows, draft.reduce("ReduceMean", rows, [-1], keepdims=1)])
    variance = draft.reduce("ReduceMean", draft.add_with("Pow", centred, 2), [-1], keepdims=1)
    normal = draft.add("Div", [centred, draft.add("Sqrt", [draft.add_with("Add", variance, epsilon.item())])])
    pixels = draft.reshape(normal, [batch, height, width, channels])
    result = draft.add("Transpose", [pixels], div.outputs[0] if planes == shape else "", perm=[0, 3, 1, 2])
    if planes != shape:
        draft.reshape(result, shape, div.outputs[0])


def _averaged_over_channels(draft: Draft, name: str) -> str:
    """Return the tensor of which `name` is the mean over the second axis, or else an empty name."""
    mean = draft.producer(name, "ReduceMean")
    second = [1], [1 - draft.graph.tensor(name).rank]
    fits = mean and mean.attributes.get("keepdims", 1) and draft.setting(mean, "axes", 1) in second
    return mean.inputs[0] if mean and fits else ""


RESHAPE_SOFTMAX = NodeRewrite(
    "reshape-softmax", ("Softmax",), "moved a Softmax onto one of the last two axes", _reshape_softmax
)
MOVE_LAYER_NORM = NodeRewrite(
    "move-layer-norm",
    ("Div",),
    "moved a layer normalization over the channels onto the last axis",
    _move_layer_norm,
    refused=None,
    role="last",
)

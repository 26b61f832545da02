"""Rewrites neighbouring nodes that TIDL would join into a layer which computes something else."""

from __future__ import annotations

import itertools
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import add_conv, conv_of


def _separate(draft: Draft, node: Node) -> None:
    """TIDL joins no layers across a Reshape, even one that keeps the shape."""
    if (shape := draft.shape(node.inputs[0])) and not any(node.outputs[1:]):
        apart = draft.reshape(node.inputs[0], shape)
        draft.add(node.op, [apart, *node.inputs[1:]], node.outputs[0], **node.attributes)


def _split_to_slices(draft: Draft, node: Node) -> None:
    axis, shapes = node.attributes.get("axis", 0), [draft.shape(name) for name in node.outputs]
    if all(shapes):
        ends = itertools.accumulate(shape[axis] for shape in shapes)
        for name, shape, end in zip(node.outputs, shapes, ends, strict=True):
            draft.slice(node.inputs[0], axis % len(shape), end - shape[axis], end, name)


def _relu_to_max(draft: Draft, node: Node) -> None:
    if draft.shape(node.inputs[0]):
        draft.add_with("Max", node.inputs[0], 0, node.outputs[0])


def _relu_before_silu(draft: Draft, node: Node) -> None:
    """SiLU keeps the sign of its input and gives 0 for 0, so a Relu does the same on either side of it."""
    product = draft.producer(node.inputs[0], "Mul")
    for source, gate in itertools.permutations(product.inputs if product else (), 2):
        if (sigmoid := draft.producer(gate, "Sigmoid")) and sigmoid.inputs[0] == source:
            positive = draft.add("Relu", [source])
            draft.add("Mul", [positive, draft.add("Sigmoid", [positive])], node.outputs[0])


def _fold_scale(draft: Draft, node: Node) -> None:
    conv = conv_of(draft, node)
    scaling = conv and _scaling(draft, draft.producer(conv.source, "Mul", "Div"))
    if conv and scaling:
        source, factors = scaling
        for_each_filter = np.repeat(factors.reshape(conv.group, -1), len(conv.weights) // conv.group, axis=0)
        weights = conv.weights * for_each_filter[:, :, None, None]
        add_conv(draft, replace(conv, source=source, weights=weights), node.outputs[0])


def _split_batch_norm(draft: Draft, node: Node) -> None:
    """Give each input of a channel Concat its own part of the BatchNormalization or the scale that follows."""
    if node.op == "BatchNormalization":
        source, values = node.inputs[0], [each for name in node.inputs[1:] if (each := draft.array(name)) is not None]
        if len(values) != 4 or any(node.outputs[1:]):
            return
    elif scaling := _scaling(draft, node):
        source, values = scaling[0], [scaling[1].reshape(1, -1, 1, 1)]
    else:
        return
    concat = draft.producer(source, "Concat")
    if not concat or concat.attributes.get("axis") not in (1, -3) or len(draft.shape(source)) != 4:
        return
    parts, start = [], 0
    for name in concat.inputs:
        channels = slice(start, start := start + draft.graph.tensor(name).dims[1])
        if node.op == "BatchNormalization":
            own = (draft.constant(each[channels], "float32") for each in values)
            parts.append(draft.add(node.op, [name, *own], **node.attributes))
        else:
            parts.append(draft.add_with("Mul", name, values[0][:, channels]))
    draft.add("Concat", parts, node.outputs[0], axis=1)


def _scaling(draft: Draft, node: Node | None) -> tuple[str, NDArray[Any]] | None:
    """Return the tensor that a Mul or a Div scales by a constant, and the factor of each of its channels."""
    if node is None:
        return None
    for source, name in itertools.permutations(node.inputs) if node.op == "Mul" else [node.inputs]:
        shape, values = draft.shape(source), draft.array(name)
        if values is not None and len(shape) == 4 and shape == draft.shape(node.outputs[0]):
            factors = values.reshape((1,) * (4 - values.ndim) + values.shape)
            if factors.size == factors.shape[1] and (node.op == "Mul" or factors.all()):
                return source, np.broadcast_to(factors.ravel() if node.op == "Mul" else 1 / factors.ravel(), shape[1])
    return None


SEPARATE = NodeRewrite(
    "separate-with-reshape",
    ("Conv", "MaxPool", "Relu", "Clip", "Slice"),
    "put a Reshape that keeps the shape before a node, so that TIDL does not join it to the one before",
    _separate,
    refused=None,
)
SPLIT_TO_SLICES = NodeRewrite(
    "split-to-slices",
    ("Split",),
    "replaced the Split of a GLU with Slice nodes",
    _split_to_slices,
    refused=None,
    role="split",
)
RELU_TO_MAX = NodeRewrite(
    "relu-to-max", ("Relu",), "replaced the Relu after a patch Conv with a Max", _relu_to_max, refused=None
)
RELU_BEFORE_SILU = NodeRewrite(
    "relu-before-silu", ("Relu",), "moved a Relu in front of the SiLU before it", _relu_before_silu, refused=None
)
FOLD_SCALE = NodeRewrite(
    "fold-scale", ("Conv",), "multiplied a constant scale into the weights of the next Conv", _fold_scale, refused=None
)
SPLIT_BATCH_NORM = NodeRewrite(
    "split-batch-norm",
    ("BatchNormalization", "Mul", "Div"),
    "moved a BatchNormalization or a scale onto the inputs of the Concat before it",
    _split_batch_norm,
    refused=None,
)

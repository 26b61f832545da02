"""Gives a Conv whose kernel or stride TIDL refuses one that it takes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import Conv, add_conv, add_conv_after_pad, add_cropped_conv, conv_of

_MOST_CHANNELS_TO_SPLIT = 256  # The weights of the one-hot Conv grow with the square of the channels.


def _to_2d(draft: Draft, node: Node) -> None:
    """Write a Conv over one row. Where TIDL takes only a square kernel, the other rows of the kernel are zeros."""
    if not (conv := conv_of(draft, node, rank=1)):
        return
    (length,), (stride,), (dilation,), (left, right) = conv.kernel, conv.strides, conv.dilations, conv.pads
    added = 1 - length % 2  # An even kernel gets a zero at its end.
    length, right = length + added, right + added * dilation
    is_depthwise = conv.group > 1 and conv.weights.shape[1] == 1
    rows = length // 2 if stride > 1 or (is_depthwise and (length, dilation) != (3, 1)) else 0
    weights = np.pad(conv.weights[:, :, None], [(0, 0), (0, 0), (rows, rows), (0, added)])
    batch, channels, width = draft.shape(conv.source)
    source = draft.reshape(conv.source, shape := [batch, channels, 1, width])
    pads = [rows * dilation, left, rows * dilation, right]
    wide = Conv([2 * rows + 1, length], [stride] * 2, pads, [dilation] * 2, source, weights, conv.bias, conv.group)
    result = add_conv(draft, wide) if left == right else add_conv_after_pad(draft, wide, shape)
    draft.reshape(result, draft.shape(node.outputs[0]), node.outputs[0])


def _slice_stride(draft: Draft, node: Node) -> None:
    """Run at stride 1, fold each two rows or columns into the last axis, and keep the first of them."""
    conv = conv_of(draft, node)
    if not conv or sorted(conv.strides) != [1, 2]:
        return
    dense = replace(conv, strides=[1, 1])
    sizes = dense.output_sizes(draft.shape(conv.source)[2:])
    batch, channels, height, width = shape = draft.shape(node.outputs[0])
    name = add_conv(draft, dense)
    missing = [size % stride for size, stride in zip(sizes, conv.strides, strict=True)]
    if any(missing):
        name = draft.pad(name, [0, 0, *missing])
    if conv.strides == [2, 1]:
        draft.slice(draft.reshape(name, [batch, channels, height, 2 * width]), 3, 0, width, node.outputs[0])
    else:
        pairs = draft.reshape(name, [batch, channels, height * width, 2])
        draft.reshape(draft.slice(pairs, 3, 0, 1), shape, node.outputs[0])


def _widen_kernel(draft: Draft, node: Node) -> None:
    conv = conv_of(draft, node)
    if not conv or not conv.is_evenly_padded or not (conv.is_square(6, 2) or conv.is_square(4, 2)):
        return
    weights = np.pad(conv.weights, [(0, 0), (0, 0), (1, 0), (1, 0)])
    wider = replace(conv, weights=weights, kernel=list(weights.shape[2:]), pads=[pad + 1 for pad in conv.pads])
    add_cropped_conv(draft, wider, [0, 0], node.outputs[0])


def _pool_stride(draft: Draft, node: Node) -> None:
    conv = conv_of(draft, node)
    if conv and conv.is_square(7, 4) and conv.is_evenly_padded:
        halved = add_conv(draft, replace(conv, strides=[2, 2]))
        draft.add("MaxPool", [halved], node.outputs[0], kernel_shape=[1, 1], strides=[2, 2])


def _split_9x9(draft: Draft, node: Node) -> None:
    """The first Conv copies each 3x3 block of pixels into the channels, and the second weighs nine such blocks."""
    conv = conv_of(draft, node)
    if not conv or not conv.is_square(9, 1) or conv.group != 1 or set(conv.pads) not in ({0}, {4}):
        return
    outputs, channels = conv.weights.shape[:2]
    if channels > _MOST_CHANNELS_TO_SPLIT:
        return
    pads, one_hot = [pad // 2 for pad in conv.pads], np.eye(9 * channels).reshape(-1, channels, 3, 3)
    no_bias = draft.constant(np.zeros(9 * channels), "float32")
    blocks = add_conv(draft, Conv([3, 3], [1, 1], pads, [1, 1], conv.source, one_hot, no_bias))
    weights = conv.weights.reshape(outputs, channels, 3, 3, 3, 3).transpose(0, 1, 3, 5, 2, 4).reshape(outputs, -1, 3, 3)
    add_conv(draft, Conv([3, 3], [1, 1], pads, [3, 3], blocks, weights, conv.bias), node.outputs[0])


TO_2D = NodeRewrite("conv-1d-to-2d", ("Conv",), "wrote a 1-D Conv as a 2-D Conv between two Reshape nodes", _to_2d)
SLICE_STRIDE = NodeRewrite(
    "slice-conv-stride",
    ("Conv",),
    "ran a Conv with the stride 2x1 or 1x2 at stride 1, and kept every second row or column",
    _slice_stride,
)
WIDEN_KERNEL = NodeRewrite(
    "widen-conv-kernel", ("Conv",), "filled a 4x4 or 6x6 Conv kernel with zeros to the next odd size", _widen_kernel
)
POOL_STRIDE = NodeRewrite(
    "pool-conv-stride", ("Conv",), "ran a 7x7 Conv with stride 4 at stride 2, before a 1x1 MaxPool", _pool_stride
)
SPLIT_9X9 = NodeRewrite("split-9x9-conv", ("Conv",), "replaced a 9x9 Conv with two 3x3 ones", _split_9x9)

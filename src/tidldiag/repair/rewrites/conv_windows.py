"""Gives a Conv or ConvTranspose whose kernel or stride TIDL refuses one that it takes."""

from __future__ import annotations

import functools
import itertools
import math
from dataclasses import replace

import numpy as np

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import Conv, add_conv, add_conv_after_pad, add_cropped_conv, conv_of, crop

_LARGEST_KERNEL = 7
_MOST_TILES = 9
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
    """Fill the kernel with zeros to a square of odd size. An even size gets the larger part at its start."""
    conv = conv_of(draft, node)
    if not conv or not conv.is_evenly_padded or conv.dilations != [1, 1] or conv.strides not in ([1, 1], [2, 2]):
        return
    size = max(*conv.kernel, 3) | 1
    if size > _LARGEST_KERNEL or conv.kernel == [size, size]:
        return
    added = [((size - length + 1) // 2, (size - length) // 2) for length in conv.kernel]
    pads = [pad + start for pad, (start, _) in zip(conv.pads, added * 2, strict=True)]
    wider = replace(conv, weights=np.pad(conv.weights, [(0, 0), (0, 0), *added]), kernel=[size, size], pads=pads)
    add_cropped_conv(draft, wider, [0, 0], node.outputs[0])


def _tile_kernel(draft: Draft, node: Node) -> None:
    """Cut a large kernel into tiles, run each on its own part of the padded input, and add the results."""
    conv = conv_of(draft, node)
    if not conv or conv.dilations != [1, 1] or conv.strides not in ([1, 1], [2, 2], [4, 4]):
        return
    counts = [math.ceil(length / _LARGEST_KERNEL) for length in conv.kernel]
    if not 1 < math.prod(counts) <= _MOST_TILES:
        return
    tile = [math.ceil(length / count) | 1 for length, count in zip(conv.kernel, counts, strict=True)]
    added = [size * count - length for size, count, length in zip(tile, counts, conv.kernel, strict=True)]
    weights = np.pad(conv.weights, [(0, 0), (0, 0), (0, added[0]), (0, added[1])])
    pads = [*conv.pads[:2], conv.pads[2] + added[0], conv.pads[3] + added[1]]
    padded = draft.pad(conv.source, pads) if any(pads) else conv.source
    reach = [(size - 1) * conv.strides[0] for size in draft.shape(node.outputs[0])[2:]]
    width = draft.shape(conv.source)[3] + pads[1] + pads[3]
    strides, parts = [min(conv.strides[0], 2)] * 2, list[str]()
    for top, left in itertools.product(*(range(0, weights.shape[2 + axis], tile[axis]) for axis in (0, 1))):
        rows = draft.slice(padded, 2, top, top + reach[0] + tile[0])
        if counts[1] > 1:  # TIDL fails on a Slice of the height that several of the width read.
            rows = draft.reshape(rows, [*draft.shape(conv.source)[:2], reach[0] + tile[0], width])
        part = draft.slice(rows, 3, left, left + reach[1] + tile[1])
        own, bias = weights[..., top : top + tile[0], left : left + tile[1]], "" if parts else conv.bias
        parts.append(add_conv(draft, Conv(tile, strides, [0] * 4, [1, 1], part, own, bias, conv.group)))
    total = functools.reduce(lambda first, second: draft.add("Add", [first, second]), parts[:-1])
    total = draft.add("Add", [total, parts[-1]], node.outputs[0] if strides == conv.strides else "")
    if strides != conv.strides:
        draft.add("MaxPool", [total], node.outputs[0], kernel_shape=[1, 1], strides=[2, 2])


def _transposed_to_conv(draft: Draft, node: Node) -> None:
    """A Conv computes each pixel of a block in a channel of its own, and a DepthToSpace spreads them out."""
    attributes, weights = node.attributes, draft.array(node.inputs[1])
    old, new = draft.shape(node.inputs[0]), draft.shape(node.outputs[0])
    is_explicit = attributes.get("auto_pad", "NOTSET") == "NOTSET" and "output_shape" not in attributes
    is_plain = attributes.get("group", 1) == 1 and set(attributes.get("dilations", [1])) == {1}
    stride, *others = attributes.get("strides", [1, 1])
    if weights is None or len(old) != 4 or not new or not is_explicit or not is_plain or others != [stride]:
        return
    if stride not in (2, 4, 8) or any(new[axis] > old[axis] * stride for axis in (2, 3)):
        return
    starts, kernel = attributes.get("pads", [0, 0])[:2], weights.shape[2:]
    half = max(max(k - 1 - start, start + stride - 1) // stride for k, start in zip(kernel, starts, strict=True))
    size = 2 * half + 1
    if size > _LARGEST_KERNEL:
        return
    added = [(half * stride - start, (half + 1) * stride + start - k) for k, start in zip(kernel, starts, strict=True)]
    blocks = np.pad(weights, [(0, 0), (0, 0), *added]).reshape(old[1], new[1], size, stride, size, stride)
    filters = blocks[:, :, ::-1, :, ::-1].transpose(3, 5, 1, 0, 2, 4).reshape(-1, old[1], size, size)
    given = draft.array(node.inputs[2]) if any(node.inputs[2:]) else np.zeros(new[1])
    if given is None:
        return
    bias = draft.constant(np.tile(given, stride**2), "float32")
    deep = add_conv(draft, Conv([size] * 2, [1, 1], [half] * 4, [1, 1], node.inputs[0], filters, bias))
    sizes = [each * stride for each in old[2:]]
    spread = draft.add("DepthToSpace", [deep], node.outputs[0] if sizes == new[2:] else "", blocksize=stride)
    crop(draft, spread, sizes, [0, 0], node.outputs[0])


def _pool_stride(draft: Draft, node: Node) -> None:
    conv = conv_of(draft, node)
    if not conv or not conv.is_evenly_padded:
        return
    if conv.is_square(7, 4) or (conv.strides == [2, 2] and conv.dilations != [1, 1]):
        halved = add_conv(draft, replace(conv, strides=[stride // 2 for stride in conv.strides]))
        draft.add("MaxPool", [halved], node.outputs[0], kernel_shape=[1, 1], strides=[2, 2])


def _space_to_depth(draft: Draft, node: Node) -> None:
    """Move each block of one stride into the channels. The Conv then covers a few such blocks, at stride 1."""
    conv = conv_of(draft, node)
    if not conv or not conv.is_square(conv.kernel[0], stride := conv.strides[0]) or conv.group != 1 or stride < 3:
        return
    if (size := math.ceil(conv.kernel[0] / stride)) not in (1, 2, 3, 5, 7):
        return
    needed = [(each - 1 + size) * stride for each in draft.shape(node.outputs[0])[2:]]
    ends = [needed[axis] - conv.pads[axis] - draft.shape(conv.source)[2 + axis] for axis in (0, 1)]
    pads = [*conv.pads[:2], *(max(end, 0) for end in ends)]
    name = draft.pad(conv.source, pads) if any(pads) else conv.source
    for axis in (axis for axis in (0, 1) if ends[axis] < 0):
        name = draft.slice(name, 2 + axis, 0, needed[axis])
    outputs, channels, added = *conv.weights.shape[:2], (0, size * stride - conv.kernel[0])
    blocks = np.pad(conv.weights, [(0, 0), (0, 0), added, added]).reshape(outputs, channels, size, stride, size, stride)
    weights = blocks.transpose(0, 3, 5, 1, 2, 4).reshape(outputs, -1, size, size)
    deep = draft.add("SpaceToDepth", [name], blocksize=stride)
    add_conv(draft, Conv([size] * 2, [1, 1], [0] * 4, [1, 1], deep, weights, conv.bias), node.outputs[0])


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
    "widen-conv-kernel", ("Conv",), "filled a Conv kernel with zeros to a square of odd size", _widen_kernel
)
POOL_STRIDE = NodeRewrite(
    "pool-conv-stride", ("Conv",), "ran a Conv at half its stride, before a 1x1 MaxPool at stride 2", _pool_stride
)
SPACE_TO_DEPTH = NodeRewrite(
    "space-to-depth-conv",
    ("Conv",),
    "ran a Conv with a large stride at stride 1, after a SpaceToDepth",
    _space_to_depth,
)
SPLIT_9X9 = NodeRewrite("split-9x9-conv", ("Conv",), "replaced a 9x9 Conv with two 3x3 ones", _split_9x9)
TILE_KERNEL = NodeRewrite(
    "tile-conv-kernel", ("Conv",), "replaced a large Conv with the sum of several of at most 7x7", _tile_kernel
)
TRANSPOSED_TO_CONV = NodeRewrite(
    "conv-transpose-to-conv",
    ("ConvTranspose",),
    "replaced a ConvTranspose with a Conv and a DepthToSpace",
    _transposed_to_conv,
)

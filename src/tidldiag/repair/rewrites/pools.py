"""Replaces a MaxPool or an AveragePool that slides over its input."""

from __future__ import annotations

import numpy as np

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import Conv, add_conv, add_products, window_of

_LARGEST_MAX_KERNEL = 65


def _cascade(draft: Draft, node: Node) -> None:
    """Each 3x3 pool widens the window by 2. With uneven pads, TIDL can compute the chain wrongly."""
    pool = window_of(draft, node)
    if not pool or not pool.is_square(pool.kernel[0], 1) or not pool.is_evenly_padded or any(node.outputs[1:]):
        return
    stages = pool.kernel[0] // 2
    if pool.kernel[0] not in range(5, _LARGEST_MAX_KERNEL + 1, 2) or max(pool.pads) > stages:
        return
    name = node.inputs[0]
    for stage in range(stages):
        output = node.outputs[0] if stage == stages - 1 else ""
        pads = [int(stage < pad) for pad in pool.pads]
        name = draft.add("MaxPool", [name], output, kernel_shape=[3, 3], strides=[1, 1], pads=pads)


def _average_to_conv(draft: Draft, node: Node) -> None:
    """The Conv counts the padding. Where the pool does not, a constant map corrects the border."""
    pool, shape = window_of(draft, node), draft.shape(node.inputs[0])
    if not pool or not shape or not any(pool.is_square(kernel, stride) for kernel in (3, 5, 7) for stride in (1, 2)):
        return
    channels, size = shape[1], pool.kernel[0]
    weights = np.full((channels, 1, size, size), 1 / size**2)
    conv = Conv(**vars(pool), source=node.inputs[0], weights=weights, group=channels)
    if node.attributes.get("count_include_pad") or not any(pool.pads):
        add_conv(draft, conv, node.outputs[0])
        return
    covered = []
    for axis, windows in enumerate(pool.output_sizes(shape[2:])):
        starts = np.arange(windows) * pool.strides[axis] - pool.pads[axis]
        covered.append(np.minimum(starts + size, shape[2 + axis]) - np.maximum(starts, 0))
    draft.add_with("Mul", add_conv(draft, conv), size**2 / np.outer(*covered)[None, None], node.outputs[0])


def _average_to_matmul(draft: Draft, node: Node) -> None:
    pool, shape = window_of(draft, node), draft.shape(node.inputs[0])
    if not pool or len(shape) != 4 or pool.dilations != [1, 1]:
        return
    shares = []
    for axis, windows in enumerate(pool.output_sizes(shape[2:])):
        offsets = np.arange(shape[2 + axis]) - (np.arange(windows) * pool.strides[axis] - pool.pads[axis])[:, None]
        covered = (offsets >= 0) & (offsets < pool.kernel[axis])
        counts = pool.kernel[axis] if node.attributes.get("count_include_pad") else covered.sum(1, keepdims=True)
        shares.append(covered / counts)
    add_products(draft, node.inputs[0], shares[0], shares[1], node.outputs[0])


CASCADE = NodeRewrite(
    "cascade-max-pool", ("MaxPool",), "replaced a large MaxPool at stride 1 with a chain of 3x3 ones", _cascade
)
AVERAGE_TO_CONV = NodeRewrite(
    "average-pool-to-conv", ("AveragePool",), "replaced an AveragePool with a depthwise Conv", _average_to_conv
)
AVERAGE_TO_MATMUL = NodeRewrite(
    "average-pool-to-matmul", ("AveragePool",), "replaced an AveragePool with two MatMul nodes", _average_to_matmul
)

"""Writes a Slice that has a step or several axes, and a MaxPool that TIDL refuses, with Slice nodes of step 1."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.rewrites.focus import is_in_focus_layer
from tidldiag.repair.window import cuts_of, window_of

_LARGEST_KERNEL = 8


def _simplify(draft: Draft, node: Node) -> None:
    name, shape, cuts = node.inputs[0], draft.shape(node.inputs[0]), cuts_of(draft, node)
    if not shape or not draft.shape(node.outputs[0]) or is_in_focus_layer(draft, node):
        return
    if not all(-len(shape) <= axis < len(shape) for axis, _ in cuts):
        return
    for position, (axis, cut) in enumerate(cuts, 1):
        kept = range(shape[axis])[cut]
        name = _take(draft, name, shape, axis % len(shape), kept, node.outputs[0] * (position == len(cuts)))
        shape[axis] = len(kept)


def _take(draft: Draft, name: str, shape: Sequence[int], axis: int, kept: range, output: str = "") -> str:
    """Add the nodes that keep these positions of an axis. For a step, fold the axis into rows of that length."""
    if len(kept) == shape[axis] and not output:
        return name
    if kept.step == 1 or len(kept) == 1:
        return draft.slice(name, axis, kept[0], kept[-1] + 1, output)
    outer, size, inner = math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :])
    length = len(kept) * kept.step
    start = max(min(kept.start, size - length), 0)
    if length > size:
        name = draft.pad(draft.reshape(name, [1, outer, size, inner]), [0, 0, length - size, 0])
    elif length < size:
        name = draft.slice(name, axis, start, start + length)
    rows = draft.reshape(name, [1, outer * len(kept), kept.step, inner])
    picked = draft.slice(rows, 2, kept.start - start, kept.start - start + 1)
    return draft.reshape(picked, [*shape[:axis], len(kept), *shape[axis + 1 :]], output)


def _max_of_slices(draft: Draft, node: Node) -> None:
    """Pool one axis after the other. A repeated edge stands for the padding, since it changes no maximum."""
    pool, shape = window_of(draft, node), draft.shape(node.inputs[0])
    if not pool or not shape or not pool.is_evenly_padded or any(node.outputs[1:]) or set(pool.dilations) != {1}:
        return
    if len(shape) > 4 or not 1 < max(pool.kernel) <= _LARGEST_KERNEL:
        return
    name, result = node.inputs[0], draft.shape(node.outputs[0])
    for axis, kernel, stride, pad in zip(range(2, len(shape)), pool.kernel, pool.strides, pool.pads, strict=False):
        if pad:
            first, last = (draft.slice(name, axis, at, at + 1) for at in (0, shape[axis] - 1))
            name = draft.add("Concat", [*[first] * pad, name, *[last] * pad], axis=axis)
            shape[axis] += 2 * pad
        windows = (range(start, start + (result[axis] - 1) * stride + 1, stride) for start in range(kernel))
        name, *others = (_take(draft, name, shape, axis, kept) for kept in windows)
        for other in others:
            name = draft.add("Max", [name, other])
        shape[axis] = result[axis]
    draft.reshape(name, result, node.outputs[0])


SIMPLIFY = NodeRewrite(
    "simplify-slice", ("Slice",), "wrote a Slice with others that have one axis and the step 1", _simplify
)
MAX_POOL = NodeRewrite(
    "max-pool-to-slices", ("MaxPool",), "replaced a MaxPool with Slice and Max nodes", _max_of_slices
)

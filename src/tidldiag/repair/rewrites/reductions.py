"""Rewrites reductions. After a mean or sum, TIDL sees the unreduced shape until a Reshape: two in a row are wrong."""

from __future__ import annotations

import math

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_MOST_PIXELS_TO_POOL = 1024
# In TI's reference runner, a window is wrong on the result of a mean that is not over the last axis, even after a view.
_WINDOWS_AND_VIEWS = ("Conv", "ConvTranspose", "MaxPool", "AveragePool", "Resize", "Reshape", "Squeeze", "Unsqueeze")


def _to_global_pool(draft: Draft, node: Node) -> None:
    shape = draft.shape(node.inputs[0])
    if len(shape) != 4 or _reduced_axes(draft, node) != [2, 3] or math.prod(shape[2:]) > _MOST_PIXELS_TO_POOL:
        return
    if node.attributes.get("keepdims", 1):
        draft.add("GlobalAveragePool", node.inputs[:1], node.outputs[0])
    else:
        draft.add("Flatten", [draft.add("GlobalAveragePool", node.inputs[:1])], node.outputs[0], axis=1)


def _flatten(draft: Draft, node: Node) -> None:
    """Join neighbouring axes and reduce them as one. The last Reshape always changes the rank, so TIDL keeps it."""
    shape, axes = draft.shape(node.inputs[0]), _reduced_axes(draft, node)
    if len(axes) < 2 or not _are_inner_neighbours(axes):
        return
    before, after = shape[: axes[0]], shape[axes[-1] + 1 :]
    if after and any(reader.op in _WINDOWS_AND_VIEWS for reader in draft.graph.after(node)):
        return
    flat = draft.reshape(node.inputs[0], [*before, math.prod(shape[axis] for axis in axes), *after])
    op, keepdims = "ReduceSum" if node.op == "ReduceSum" else "ReduceMean", node.attributes.get("keepdims", 1)
    reduced = draft.reduce(op, flat, [-1 - len(after) if keepdims else axes[0]], keepdims=int(not keepdims))
    draft.reshape(reduced, draft.shape(node.outputs[0]), node.outputs[0])


def _extreme_over_height(draft: Draft, node: Node) -> None:
    shape, axes = draft.shape(node.inputs[0]), _reduced_axes(draft, node)
    if axes and _are_inner_neighbours(axes):
        sizes = (math.prod(part) for part in (shape[: axes[0]], shape[axes[0] : axes[-1] + 1], shape[axes[-1] + 1 :]))
        op = "ReduceMin" if node.op == "ReduceMin" else "ReduceMax"
        extreme = draft.reduce(op, draft.reshape(node.inputs[0], [1, *sizes]), [2], keepdims=1)
        draft.reshape(extreme, draft.shape(node.outputs[0]), node.outputs[0])


def _keep_argmax_axis(draft: Draft, node: Node) -> None:
    shape = draft.shape(node.inputs[0])
    if len(shape) == 4 and node.attributes.get("axis") in (1, -3) and node.attributes.get("keepdims") == 0:
        classes = draft.add("ArgMax", node.inputs, **{**node.attributes, "keepdims": 1})
        draft.reshape(classes, [shape[0], *shape[2:]], node.outputs[0])


def _reshape_after(draft: Draft, node: Node) -> None:
    shape, axes = draft.shape(node.outputs[0]), draft.setting(node, "axes", 1)
    if shape and axes:
        reduced = draft.reduce(node.op, node.inputs[0], axes, node.attributes.get("keepdims", 1))
        draft.reshape(reduced, shape, node.outputs[0])


def _reduced_axes(draft: Draft, node: Node) -> list[int]:
    """Return the axes, counted from 0, that a node reduces whole. A pool that slides has none."""
    shape, result = draft.shape(node.inputs[0]), draft.shape(node.outputs[0])
    if not shape or not result:
        return []
    if node.op.startswith("Reduce"):
        return sorted(axis % len(shape) for axis in draft.setting(node, "axes", 1) or ())
    is_whole = node.attributes.get("kernel_shape", shape[2:]) == shape[2:] and not any(node.attributes.get("pads", ()))
    return list(range(2, len(shape))) if is_whole and set(result[2:]) == {1} else []


def _are_inner_neighbours(axes: list[int]) -> bool:
    return axes[0] > 0 and axes == list(range(axes[0], axes[-1] + 1))


TO_GLOBAL_POOL = NodeRewrite(
    "mean-to-global-pool",
    ("ReduceMean", "AveragePool"),
    "replaced a mean over the height and width with a GlobalAveragePool",
    _to_global_pool,
)
FLATTEN = NodeRewrite(
    "flatten-mean",
    ("GlobalAveragePool", "AveragePool", "ReduceMean", "ReduceSum"),
    "replaced a mean or sum over several axes with one over a single axis, between two Reshape nodes",
    _flatten,
)
EXTREME_OVER_HEIGHT = NodeRewrite(
    "reshape-reduce-max",
    ("ReduceMax", "ReduceMin", "GlobalMaxPool"),
    "moved a maximum or minimum onto the height, between two Reshape nodes",
    _extreme_over_height,
)
KEEP_ARGMAX_AXIS = NodeRewrite(
    "keep-argmax-axis",
    ("ArgMax",),
    "gave an ArgMax `keepdims=1`, and removed the axis with a Reshape",
    _keep_argmax_axis,
)
RESHAPE_AFTER = NodeRewrite(
    "reshape-after-reduction",
    ("ReduceMean", "ReduceSum"),
    "put a Reshape with a constant shape after a ReduceMean or ReduceSum",
    _reshape_after,
    refused=None,
    role="first",
)

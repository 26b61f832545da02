"""Rewrites means and sums. After one, TIDL sees the unreduced shape until a Reshape, so two in a row are wrong."""

from __future__ import annotations

import math

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_MOST_PIXELS_TO_POOL = 1024
_MEANS = ("GlobalAveragePool", "ReduceMean", "AveragePool")


def _to_global_pool(draft: Draft, node: Node) -> None:
    if not _covers_plane(draft, node) or math.prod(draft.shape(node.inputs[0])[2:]) > _MOST_PIXELS_TO_POOL:
        return
    if node.attributes.get("keepdims", 1):
        draft.add("GlobalAveragePool", node.inputs[:1], node.outputs[0])
    else:
        draft.add("Flatten", [draft.add("GlobalAveragePool", node.inputs[:1])], node.outputs[0], axis=1)


def _flatten(draft: Draft, node: Node) -> None:
    """The last Reshape is what tells the layers that follow the reduced shape, so it always changes the rank."""
    if not _covers_plane(draft, node):
        return
    batch, channels, *plane = draft.shape(node.inputs[0])
    flat = draft.reshape(node.inputs[0], [batch, channels, math.prod(plane)])
    if node.attributes.get("keepdims", 1):
        draft.reshape(draft.reduce("ReduceMean", flat, [-1], keepdims=0), [batch, channels, 1, 1], node.outputs[0])
    else:
        draft.reshape(draft.reduce("ReduceMean", flat, [2], keepdims=1), [batch, channels], node.outputs[0])


def _reshape_after(draft: Draft, node: Node) -> None:
    shape, axes = draft.shape(node.outputs[0]), draft.setting(node, "axes", 1)
    if shape and axes:
        reduced = draft.reduce(node.op, node.inputs[0], axes, node.attributes.get("keepdims", 1))
        draft.reshape(reduced, shape, node.outputs[0])


def _covers_plane(draft: Draft, node: Node) -> bool:
    shape = draft.shape(node.inputs[0])
    if len(shape) != 4:
        return False
    if node.op == "ReduceMean":
        return sorted(axis + 4 * (axis < 0) for axis in draft.setting(node, "axes", 1) or ()) == [2, 3]
    if node.op == "AveragePool":
        is_one_window = draft.shape(node.outputs[0])[2:] == [1, 1] and not any(node.attributes.get("pads", ()))
        return is_one_window and node.attributes.get("kernel_shape") == shape[2:]
    return True


TO_GLOBAL_POOL = NodeRewrite(
    "mean-to-global-pool",
    _MEANS[1:],
    "replaced a mean over the height and width with a GlobalAveragePool",
    _to_global_pool,
)
FLATTEN = NodeRewrite(
    "flatten-mean",
    _MEANS,
    "replaced a mean over the height and width with a Reshape, one ReduceMean and another Reshape",
    _flatten,
)
RESHAPE_AFTER = NodeRewrite(
    "reshape-after-reduction",
    ("ReduceMean", "ReduceSum"),
    "put a Reshape with a constant shape after a ReduceMean or ReduceSum",
    _reshape_after,
    refused=None,
    role="first",
)

"""Splits a ReduceMean over several axes into one for each axis."""

from __future__ import annotations

from collections.abc import Iterable

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_AXES_AS_INPUT = 18
_FLOATS = ("float", "double", "float16")  # A mean of integers would be rounded at each step.


def add_means(draft: Draft, node: Node, axes: Iterable[int], keepdims: int) -> None:
    """Average the node's input over axes that count from 0. Taking the last first keeps the others' numbers."""
    name, ordered = node.inputs[0], sorted(axes, reverse=True)
    for axis in ordered:
        output = node.outputs[0] if axis == ordered[-1] else ""
        if draft.graph.opset >= _AXES_AS_INPUT:
            name = draft.add("ReduceMean", [name, draft.constant([axis])], output, keepdims=keepdims)
        else:
            name = draft.add("ReduceMean", [name], output, axes=[axis], keepdims=keepdims)


def _write(draft: Draft, node: Node) -> None:
    data, given = draft.graph.tensor(node.inputs[0]), draft.setting(node, "axes", 1)
    if given is None or data.type not in _FLOATS or not data.rank:
        return
    if not given and node.attributes.get("noop_with_empty_axes"):
        return
    axes = {axis % data.rank for axis in given or range(data.rank)}
    if len(axes) > 1 and all(-data.rank <= axis < data.rank for axis in given):
        add_means(draft, node, axes, node.attributes.get("keepdims", 1))


REWRITE = NodeRewrite(
    "split-reduce-mean", "ReduceMean", "split a ReduceMean over several axes into one for each axis", _write
)

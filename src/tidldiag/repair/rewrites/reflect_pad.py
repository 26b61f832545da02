"""Builds the border of a reflect Pad from Slice and Concat nodes. TIDL slices only forwards, so one for each line."""

from __future__ import annotations

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_WIDEST_BORDER = 11  # A wider one needs a Concat of more than the 24 inputs that a TIDL layer holds.
_BOUNDS_AS_INPUTS = 10


def _write(draft: Draft, node: Node) -> None:
    sizes = draft.graph.tensor(node.inputs[0]).dims
    pads, given = draft.setting(node, "pads", 1), draft.setting(node, "axes", 3)
    if node.attributes.get("mode") != "reflect" or not pads or given is None or min(sizes, default=0) <= 0:
        return
    rank = len(sizes)
    axes = [axis % rank for axis in given or range(rank) if -rank <= axis < rank]
    if len(pads) != 2 * len(set(axes)) or len(axes) != len(given or sizes):
        return
    borders = {axis: (pads[at], pads[at + len(axes)]) for at, axis in enumerate(axes) if any(pads[at :: len(axes)])}
    if not all(0 <= pad <= min(sizes[axis] - 1, _WIDEST_BORDER) for axis, pair in borders.items() for pad in pair):
        return
    name = node.inputs[0]
    for axis, (before, after) in sorted(borders.items()):
        first = [_line(draft, name, axis, distance) for distance in range(before, 0, -1)]
        last = [_line(draft, name, axis, sizes[axis] - 1 - distance) for distance in range(1, after + 1)]
        name = draft.add("Concat", [*first, name, *last], node.outputs[0] if axis == max(borders) else "", axis=axis)


def _line(draft: Draft, name: str, axis: int, index: int) -> str:
    if draft.graph.opset < _BOUNDS_AS_INPUTS:
        return draft.add("Slice", [name], starts=[index], ends=[index + 1], axes=[axis])
    return draft.add("Slice", [name, *(draft.constant([value]) for value in (index, index + 1, axis, 1))])


REWRITE = NodeRewrite("replace-reflect-pad", ("Pad",), "replaced a reflect Pad with Slice and Concat nodes", _write)

"""Turns YOLO's Focus layer, which joins every second pixel along the channels, into one Conv that copies them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import Conv, add_conv

_MOST_CHANNELS = 512  # The weights grow with the square of the channels.


class _Piece(NamedTuple):
    """Every second row and column of `source`, from a first row and column."""

    source: str
    row: int
    column: int


def _write(draft: Draft, concat: Node) -> None:
    pieces = [piece for name in concat.inputs if (piece := _piece(draft, name))]
    if concat.attributes.get("axis") not in (1, -3) or len(pieces) < len(concat.inputs):
        return
    source = draft.graph.tensor(pieces[0].source)
    channels = source.dims[1]
    if source.type != "float" or channels > _MOST_CHANNELS or any(piece.source != source.name for piece in pieces):
        return
    weights = np.zeros((len(pieces), channels, channels, 2, 2), "float32")
    for position, piece in enumerate(pieces):
        weights[position, :, :, piece.row, piece.column] = np.eye(channels)
    conv = Conv([2, 2], [2, 2], [0] * 4, [1, 1], source.name, weights.reshape(-1, channels, 2, 2))
    add_conv(draft, conv, concat.outputs[0])


def _piece(draft: Draft, name: str) -> _Piece | None:
    """Walk back through Slice nodes until those passed take every second row and column, and all else."""
    cuts: list[tuple[int, slice]] = []
    while (node := draft.graph.producer.get(name)) and (own := _cuts(draft, node)):
        name, cuts = node.inputs[0], own + cuts
        sizes = draft.graph.tensor(name).dims
        if len(sizes) != 4 or min(sizes) <= 0:
            return None
        kept = [range(size) for size in sizes]
        for axis, cut in cuts:
            kept[axis] = kept[axis][cut]
        rows, columns = kept[2:]
        if rows.step == columns.step == 2:
            is_whole = [len(kept[0]), len(kept[1]), 2 * len(rows), 2 * len(columns)] == sizes
            return _Piece(name, rows.start, columns.start) if is_whole else None
    return None


def _cuts(draft: Draft, node: Node) -> list[tuple[int, slice]]:
    """With a positive step, ONNX clamps the bounds as Python does."""
    if node.op != "Slice" or node.domain:
        return []
    starts, ends, axes, steps = (draft.setting(node, "", position) for position in range(1, 5))
    if not starts or not ends or axes is None or steps is None:
        return []
    axes, steps = axes or list(range(len(starts))), steps or [1] * len(starts)
    if not len(starts) == len(ends) == len(axes) == len(steps) or min(steps) < 1 or not set(axes) <= set(range(-4, 4)):
        return []
    return [(axis, slice(*bounds)) for axis, *bounds in zip(axes, starts, ends, steps, strict=True)]


TO_CONV = NodeRewrite(
    "focus-to-conv",
    ("Concat",),
    "replaced the Slice and Concat nodes of a Focus layer with one 2x2 Conv at stride 2",
    _write,
    refused=Graph.before,
)

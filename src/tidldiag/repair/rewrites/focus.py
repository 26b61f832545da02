"""Turns YOLO's Focus layer, which joins every second pixel along the channels, into one Conv that copies them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import Conv, add_conv, cuts_of

_MOST_CHANNELS = 512  # The weights grow with the square of the channels.


class _Piece(NamedTuple):
    """Every second row and column of `source`, from a first row and column."""

    source: str
    row: int
    column: int


def is_in_focus_layer(draft: Draft, node: Node) -> bool:
    """Tell whether only Focus layers read a Slice, so that it goes when they are replaced."""
    readers = draft.graph.after(node)
    return bool(readers) and all(
        is_in_focus_layer(draft, reader) if reader.op == "Slice" else reader.op == "Concat" and _pieces(draft, reader)
        for reader in readers
    )


def _pieces(draft: Draft, concat: Node) -> list[_Piece]:
    """Return what a Concat joins if it ends a Focus layer, and otherwise nothing."""
    pieces = [piece for name in concat.inputs if (piece := _piece(draft, name))]
    if concat.attributes.get("axis") not in (1, -3) or len(pieces) < len(concat.inputs):
        return []
    source = draft.graph.tensor(pieces[0].source)
    fits = source.type == "float" and source.dims[1] <= _MOST_CHANNELS
    return pieces if fits and all(piece.source == source.name for piece in pieces) else []


def _write(draft: Draft, concat: Node) -> None:
    if not (pieces := _pieces(draft, concat)):
        return
    source = draft.graph.tensor(pieces[0].source)
    channels = source.dims[1]
    weights = np.zeros((len(pieces), channels, channels, 2, 2), "float32")
    for position, piece in enumerate(pieces):
        weights[position, :, :, piece.row, piece.column] = np.eye(channels)
    conv = Conv([2, 2], [2, 2], [0] * 4, [1, 1], source.name, weights.reshape(-1, channels, 2, 2))
    add_conv(draft, conv, concat.outputs[0])


def _piece(draft: Draft, name: str) -> _Piece | None:
    """Walk back through Slice nodes until those passed take every second row and column, and all else."""
    cuts: list[tuple[int, slice]] = []
    while (node := draft.graph.producer.get(name)) and (own := cuts_of(draft, node)):
        name, cuts = node.inputs[0], own + cuts
        sizes = draft.graph.tensor(name).dims
        if len(sizes) != 4 or min(sizes) <= 0 or any(axis not in range(-4, 4) for axis, _ in cuts):
            return None
        kept = [range(size) for size in sizes]
        for axis, cut in cuts:
            kept[axis] = kept[axis][cut]
        rows, columns = kept[2:]
        if rows.step == columns.step == 2:
            is_whole = [len(kept[0]), len(kept[1]), 2 * len(rows), 2 * len(columns)] == sizes
            return _Piece(name, rows.start, columns.start) if is_whole else None
    return None


TO_CONV = NodeRewrite(
    "focus-to-conv",
    ("Concat",),
    "replaced the Slice and Concat nodes of a Focus layer with one 2x2 Conv at stride 2",
    _write,
    refused=Graph.before,
)

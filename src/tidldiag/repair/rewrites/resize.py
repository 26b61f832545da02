"""Writes a Resize as two products with constant matrices, one over the height and one over the width."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import add_products

_WITH_POSITION_MODES = 11  # Before this opset, positions are asymmetric and the scales are the second input.


def _write(draft: Draft, node: Node) -> None:
    attributes, old, new = node.attributes, draft.shape(node.inputs[0]), draft.shape(node.outputs[0])
    cubic = attributes.get("cubic_coeff_a", -0.75) if attributes.get("mode") == "cubic" else None
    is_plain = not attributes.get("antialias") and (cubic is None or not attributes.get("exclude_outside"))
    if not is_plain or not len(old) == len(new) == 4 or old[:2] != new[:2] or not (scales := _scales(draft, node)):
        return
    is_old = draft.graph.opset < _WITH_POSITION_MODES
    mode = "asymmetric" if is_old else attributes.get("coordinate_transformation_mode", "half_pixel")
    rounding = "linear"
    if attributes.get("mode", "nearest") == "nearest":
        rounding = "floor" if is_old else attributes.get("nearest_mode", "round_prefer_floor")
    if is_old and rounding == "floor" and min(scales) < 1:
        return
    rows, columns = (_interpolation(mode, rounding, cubic, old[axis], new[axis], scales[axis]) for axis in (2, 3))
    if rows is not None and columns is not None:
        add_products(draft, node.inputs[0], rows, columns, node.outputs[0])


def _scales(draft: Draft, node: Node) -> list[float] | None:
    """Return the scale of each axis. One that is given may differ from the ratio of the sizes, which are rounded."""
    if "axes" in node.attributes or node.attributes.get("keep_aspect_ratio_policy", "stretch") != "stretch":
        return None
    if any(node.inputs[3:]):
        sizes = zip(draft.shape(node.inputs[0]), draft.shape(node.outputs[0]), strict=True)
        return [new / old for old, new in sizes]
    given = node.attributes.get("scales") or draft.array([name for name in node.inputs if name][-1])
    return None if given is None else [float(scale) for scale in given]


def _interpolation(
    mode: str, rounding: str, cubic: float | None, old: int, new: int, scale: float
) -> NDArray[Any] | None:
    """Return the share of each old pixel in each new one, as a matrix with a row for each new pixel."""
    pixels = np.arange(new, dtype=np.float32)  # ONNX Runtime rounds positions of this type.
    positions = {
        "asymmetric": pixels / scale,
        "align_corners": pixels * (old - 1) / max(new - 1, 1),
        "half_pixel": (pixels + 0.5) / scale - 0.5,
        "pytorch_half_pixel": ((pixels + 0.5) / scale - 0.5) * (new > 1),
    }.get(mode)
    if positions is None:
        return None
    if cubic is not None:
        return _cubic_shares(positions, old, cubic)
    positions = {
        "floor": np.floor(positions),
        "ceil": np.ceil(positions),
        "round_prefer_floor": np.ceil(positions - 0.5),
        "round_prefer_ceil": np.floor(positions + 0.5),
    }.get(rounding, positions)
    shares: NDArray[Any] = np.maximum(1 - np.abs(np.clip(positions, 0, old - 1)[:, None] - np.arange(old)), 0)
    return shares


def _cubic_shares(positions: NDArray[Any], old: int, a: float) -> NDArray[Any]:
    """Weigh the four pixels around each position. The edge stands for those that lie outside."""
    pixels = np.floor(positions).astype(int)[:, None] + np.arange(-1, 3)
    away = np.abs(positions[:, None] - pixels)
    near, far = ((a + 2) * away - (a + 3)) * away**2 + 1, a * (((away - 5) * away + 8) * away - 4)
    shares = np.zeros((len(positions), old))
    np.add.at(shares, (np.arange(len(positions))[:, None], pixels.clip(0, old - 1)), np.where(away <= 1, near, far))
    return shares


TO_MATMUL = NodeRewrite("resize-to-matmul", ("Resize", "Upsample"), "replaced a Resize with two MatMul nodes", _write)

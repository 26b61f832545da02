"""Holds a prototxt's anchors against the grids of the model's heads, and against the anchors that the model holds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from tidldiag.core.events import Event
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.settings.detector import Detector, Head
from tidldiag.evidence.settings.prototxt import Block
from tidldiag.evidence.settings.shown_by_model import FeatureMap, descendants, feature_map, graph_for_tidl, image_size
from tidldiag.evidence.settings.tables import DetectorKind

_TOLERANCE = 0.06  # People round anchors to whole pixels.
_SQUARED_GAIN = 4  # YOLOv5 squares twice the sigmoid, and some exports move that factor into the anchors.


class _Level(NamedTuple):
    """One head with its anchors."""

    head: Head
    block: Block
    grid: FeatureMap
    stride: float

    def event(self, why: str, corrected: str = "") -> Event:
        grid = f"{self.grid.width}x{self.grid.height}"
        fields = {"name": self.head.tensor, "grid": grid, "stride": f"{self.stride:.4g}", "corrected": corrected}
        return self.block.place.event("anchors_differ", why=why, **fields)


def anchor_faults(detector: Detector, kind: DetectorKind, model: ReadModel) -> Iterator[Event]:
    image = image_size(model)
    if image is None or not all(image.grid):
        return
    levels = [
        _Level(head, block, grid, image.width / grid.width)
        for head in detector.heads
        if head.field in ("input", "box_input")
        and (block := detector.anchor_block(head))
        and (grid := feature_map(model, head.tensor))
        and all(grid.grid)
    ]
    if kind.has_priors:
        faults = list(_step_faults(levels, image))
        by_stride = sorted(levels, key=lambda level: level.stride)
        sizes = [detector.anchor_size(level.head) for level in by_stride]
        yield from faults or [level.event("order") for level in by_stride[:1] if sizes[0] > sizes[-1]]
    elif detector.block_name == "tidl_yolo":
        given = [_in_pixels(level.block, detector) for level in levels]
        if levels and all(given):
            yield from _yolo_faults(levels, given, kind, model)


def _step_faults(levels: list[_Level], image: FeatureMap) -> Iterator[Event]:
    """An SSD's `step` is the distance between its anchors, so the steps of a head must span the image."""

    def spans(block: Block, grid: FeatureMap) -> bool:
        steps = (block.value(name) or block.value("step") for name in ("step_h", "step_w"))
        return all(
            not s or abs(s * cells - size) < s for s, cells, size in zip(steps, grid.grid, image.grid, strict=True)
        )

    wrong = [level for level in levels if not spans(level.block, level.grid)]
    if len(wrong) > 1 and all(any(spans(other.block, level.grid) for other in wrong) for level in wrong):
        yield wrong[0].event("order")
    else:
        yield from (level.event("step", f"step: {level.stride:.4g}") for level in wrong)


def _yolo_faults(
    levels: list[_Level], given: list[list[float]], kind: DetectorKind, model: ReadModel
) -> Iterator[Event]:
    """Yield the first fault. Each head's anchors are a list of width, height, width and so on."""
    held = [[level.stride] * 2 if kind.has_one_anchor else _held_by(model, level) for level in levels]
    sizes = [
        size
        for _, size in sorted((level.stride, sum(own) / len(own)) for level, own in zip(levels, given, strict=True))
    ]
    is_out_of_order = any(fine > coarse for fine, coarse in itertools.pairwise(sizes))
    held = held if kind.has_one_anchor else _in_best_units(held, given, levels)
    for level, own, right in zip(levels, given, held, strict=True):
        if right and len(right) == len(own) and not _are_close(own, right):
            why = "order" if is_out_of_order else "stride" if kind.has_one_anchor else "values"
            why = "units" if _are_close([size * level.stride for size in own], right) else why
            yield level.event(why, _written(right))
            return
    coarsest, own = max(zip(levels, given, strict=True), key=lambda pair: pair[0].stride)
    if all(held):
        return
    if len(levels) > 1 and max(own) < coarsest.stride:
        yield coarsest.event("units", _written([size * coarsest.stride for size in own]))
    elif is_out_of_order:
        yield levels[0].event("order")


def _in_pixels(block: Block, detector: Detector) -> list[float]:
    """TIDL takes an anchor of 1 or less as a fraction of the image."""
    image = detector.values["in_width"], detector.values["in_height"]
    pairs = zip(block.values("anchor_width"), block.values("anchor_height"), strict=False)
    is_fraction = all(size <= 1 for size in (*block.values("anchor_width"), *block.values("anchor_height")))
    return [size * (whole if is_fraction else 1) for pair in pairs for size, whole in zip(pair, image, strict=True)]


def _held_by(model: ReadModel, level: _Level) -> list[float]:
    """Return the constant by which the model's own decoder multiplies the sizes of a head's boxes, if it has one."""
    graph = graph_for_tidl(model)
    for node in descendants(graph, [level.head.tensor]):
        for tensor in map(graph.tensor, node.inputs if node.op == "Mul" else ()):
            if tensor.values and tensor.rank >= 4 and tensor.dims[-3:] == [1, 1, 2] and tensor.size > 2:
                is_in_cells = max(tensor.values) < level.stride
                return [size * (level.stride if is_in_cells else 1) for size in tensor.values]
    return []


def _in_best_units(held: list[list[float]], given: list[list[float]], levels: list[_Level]) -> list[list[float]]:
    """Return the model's anchors as they are, or in other units if more than one head of the prototxt agrees so."""

    def scaled(gain: float, by_stride: bool) -> list[list[float]]:
        gains = (gain * (level.stride if by_stride else 1) for level in levels)
        return [[size * own_gain for size in sizes] for sizes, own_gain in zip(held, gains, strict=True)]

    def agreement(anchors: list[list[float]]) -> int:
        return sum(len(a) == len(b) and _are_close(a, b) for a, b in zip(given, anchors, strict=True))

    best = max((scaled(*units) for units in itertools.product((1, 1 / _SQUARED_GAIN), (False, True))), key=agreement)
    return best if agreement(best) >= min(2, sum(map(bool, held))) else held


def _are_close(some: list[float], others: list[float]) -> bool:
    return all(math.isclose(a, b, rel_tol=_TOLERANCE, abs_tol=0.5) for a, b in zip(some, others, strict=True))


def _written(sizes: list[float]) -> str:
    widths, heights = (", ".join(f"{size:g}" for size in sizes[start::2]) for start in (0, 1))
    return f"anchor_width: [{widths}] anchor_height: [{heights}]"

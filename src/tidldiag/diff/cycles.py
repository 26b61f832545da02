"""Compares the cycles of two runs, and names the layers that changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tidldiag.core.results import MISSING_ROWS, Layer
from tidldiag.diff.results import Difference

_TOLERANCE = 0.1  # Cycles vary from run to run.
_LEAST_SHARE = 0.01  # Of the faster run's total, so that the jitter of a tiny layer is no difference.
_LAYERS_NAMED = 20


def cycle_differences(good: Sequence[Layer], bad: Sequence[Layer]) -> Iterator[Difference]:
    """Yield the totals, and then the layers, the largest change first."""
    if not (good and bad):
        yield from [_difference("total", good, bad)] if good or bad else []
        return
    least = _LEAST_SHARE * min(_cycles(good), _cycles(bad))
    places: dict[tuple[int, int], tuple[list[Layer], list[Layer]]] = {}
    for side, layers in enumerate((good, bad)):
        for layer in layers:
            places.setdefault((layer.subgraph, layer.layer), ([], []))[side].append(layer)
    changed = [pair for pair in places.values() if _has_changed(*pair) and _change(*pair) >= least]
    changed.sort(key=lambda pair: -_change(*pair))
    if changed or _has_changed(good, bad):
        yield _difference("total", good, bad)
    has_subgraphs = any(subgraph for subgraph, _ in places)
    for was, now in changed[:_LAYERS_NAMED]:
        yield _difference(_name([*was, *now], has_subgraphs), was, now)
    if rest := changed[_LAYERS_NAMED:]:
        sides = ([layer for pair in rest for layer in pair[side]] for side in (0, 1))
        yield _difference(f"other layers that changed ({len(rest)})", *sides)


def _cycles(layers: Sequence[Layer]) -> int:
    return sum(layer.cycles for layer in layers)


def _change(good: Sequence[Layer], bad: Sequence[Layer]) -> int:
    return abs(_cycles(bad) - _cycles(good))


def _has_changed(good: Sequence[Layer], bad: Sequence[Layer]) -> bool:
    return _change(good, bad) > _TOLERANCE * _cycles(good)


def _name(layers: Sequence[Layer], with_subgraph: bool) -> str:
    """Another compile may give the same number to another layer, and then both types are named."""
    types = ", then ".join(dict.fromkeys(layer.type for layer in layers if layer.type))
    subgraph = f"subgraph {layers[0].subgraph}, " if with_subgraph else ""
    name = "rows that the log lacks" if layers[0].layer == MISSING_ROWS else f"layer {layers[0].layer}"
    return subgraph + name + (f" ({types})" if types else "")


def _difference(name: str, good: Sequence[Layer], bad: Sequence[Layer]) -> Difference:
    was, now = (f"{_cycles(layers):,}" if layers else None for layers in (good, bad))
    return Difference("cycles", name, was, now)

"""Measures a tensor against its reference: in total, in parts, and by what in its values makes it hard to quantize."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median_low
from typing import NamedTuple

import numpy as np

from tidldiag.evidence.traces.files import Array, Grid, finite
from tidldiag.evidence.traces.job import End

MOST_DB = 150.0
_FEW_VALUES = 16  # A channel with fewer values does not show its range.
_MOST_BARS = 128
_SAMPLES = 1 << 16


class Part(NamedTuple):
    """Some channels of a tensor on which accuracy is judged."""

    tensor: str
    label: str
    axis: int
    positions: Array | None

    def of(self, values: Array) -> Array:
        return values if self.positions is None else values.take(self.positions, self.axis)


def energy(values: Array) -> float:
    flat = values.astype(float, copy=False).ravel()
    return float(np.einsum("i,i", flat, flat))


def decibels(signal: float, noise: float) -> float:
    if not signal or not noise:
        return -MOST_DB if noise else MOST_DB
    return round(min(MOST_DB, max(-MOST_DB, 10 * (math.log10(signal) - math.log10(noise)))), 1)


def sample(values: Array) -> Array:
    """Return a large tensor's values at an even distance, which is prime so that it favours no row or column."""
    least = values.size / _SAMPLES
    step = next((prime for prime in (1, 3, 11, 31) if prime >= least), 101)
    return finite(values.ravel()[::step].astype(np.float32))


def error_parts(exact: Array, traced: Array, grid: Grid | None) -> dict[str, Array]:
    """Split a layer's own error into what its range cuts off, what its step rounds away, and the rest."""
    if grid is None:
        return {"rest": traced - exact}
    clipped = np.clip(exact, *grid.limits)
    rounded = np.round(clipped * np.float32(grid.scale)) / np.float32(grid.scale)
    # TIDL's own arithmetic may round to the other side.
    rounded = np.where(abs(traced - clipped) < 1 / grid.scale, traced, rounded)
    return {"clipping": clipped - exact, "rounding": rounded - clipped, "rest": traced - rounded}


def offset_share(error: Array) -> float:
    """Return the share of an error that is the same everywhere in its channel, as that of a wrong bias is."""
    channels = _channels(np.atleast_1d(error), _channel_axis(np.atleast_1d(error)))
    return round(energy(channels.mean(1)) * len(channels[0]) / (energy(channels) or 1), 2)


def range_fit(values: Array, grid: Grid | None) -> tuple[float, float]:
    """Return the share of the values that are outside the range, and the share of the range that they use."""
    if grid is None:
        return 0, 1
    (low, high), step = grid.limits, 1 / grid.scale
    outside = np.count_nonzero((values < low - step) | (values > high + step))
    used = max(float(values.max()) / high if high > 0 else 0, float(values.min()) / low if low < 0 else 0)
    return round(float(outside) / values.size, 4), round(min(used, 1e6), 4)


def parts_of(end: End, reference: Array, ratio: float) -> Iterator[Part]:
    """Yield the tensor, and each part whose error a larger part could hide, as boxes hide that of scores."""
    yield Part(end.tensor, end.tensor, 0, None)
    if end.joined and sum(end.joined) == reference.shape[end.axis]:
        for start, stop in pairwise([0, *accumulate(end.joined)]):
            yield _part(end.tensor, end.axis % reference.ndim, np.arange(start, stop))
    if end.has_one_unit or not reference.ndim:
        return
    for axis in {_channel_axis(reference), *([reference.ndim - 1] if reference.ndim in (3, 5) else [])}:
        sizes = np.sqrt(np.square(_channels(reference, axis), dtype=float).mean(1))
        has_ranges = reference.size >= _FEW_VALUES * len(sizes)
        small = _below_gap(sizes, ratio) if has_ranges else _beside_large_run(sizes, 2 * ratio)
        if small is not None:
            yield from (_part(end.tensor, axis, np.flatnonzero(chosen)) for chosen in (small, ~small))


def _below_gap(sizes: Array, ratio: float) -> Array | None:
    """Mark the channels below the widest gap in size, unless they are a few that are nearly unused."""
    ordered = np.sort(sizes[sizes > 0])
    first = len(ordered) // 4
    gaps = ordered[first + 1 :] / ordered[first:-1]
    return sizes <= ordered[first + gaps.argmax()] if len(gaps) and gaps.max() >= ratio else None


def _beside_large_run(values: Array, ratio: float) -> Array | None:
    """Mark the values after, or before, a run of much larger ones. Single values vary too much to be sorted by size."""
    if len(values) < 4:
        return None
    sums, counts = np.cumsum(values**2), np.arange(2, len(values) - 1)
    before, after = sums[1:-2] / counts, (sums[-1] - sums[1:-2]) / (len(values) - counts)
    with np.errstate(all="ignore"):
        best = int(np.argmin(counts * np.log(before) + (len(values) - counts) * np.log(after)))
    is_first = np.arange(len(values)) < counts[best]
    small = is_first if before[best] < after[best] else ~is_first
    return small if 0 < ratio**2 * np.mean(values[small] ** 2) <= np.median(values[~small] ** 2) else None


def _part(tensor: str, axis: int, positions: Array) -> Part:
    is_run = len(positions) == positions[-1] + 1 - positions[0]
    where = f"{positions[0]}:{positions[-1] + 1}" if is_run else f"{len(positions)} channels from {positions[0]}"
    return Part(tensor, f"{tensor}[{':, ' * axis}{where}]", axis, positions)


def _channel_axis(values: Array) -> int:
    return min(1, values.ndim - 1)


def _channels(values: Array, axis: int) -> Array:
    return np.moveaxis(values, axis, 0).reshape(values.shape[axis], -1)


def channel_peaks(values: Array) -> Array:
    """Return each channel's largest magnitude, the largest first. Tokens have their channels on the last axis."""
    values = np.atleast_1d(abs(values))
    axes = {_channel_axis(values), *([2] if values.ndim == 3 else [])}
    return max((np.sort(_channels(values, axis).max(1))[::-1] for axis in axes), key=channel_span)


def channel_span(peaks: Array) -> float:
    used = peaks[peaks > 0]
    return _ratio(used.max(), np.quantile(used, 0.25)) if used.size else 1


def channel_levels(peaks: Array, grid: Grid | None) -> tuple[int, ...]:
    """Return how many levels the channels reach. Of many channels, an even selection is returned."""
    chosen = peaks[np.linspace(0, len(peaks) - 1, min(len(peaks), _MOST_BARS)).round().astype(int)]
    return tuple(round(float(peak) * grid.scale) for peak in chosen) if grid else ()


def outlier_span(values: Array) -> float:
    used = abs(values[values != 0])
    return _ratio(used.max(), np.quantile(used, 0.99)) if used.size else 1


def merge_span(inputs: Sequence[Array]) -> float:
    peaks = [float(abs(values).max()) for values in inputs if values.size > 1 and values.any()]
    return _ratio(max(peaks), min(peaks)) if peaks else 1


def weight_spans(filters: Array | None) -> tuple[float, float]:
    """Return how far the largest weight stands out in the whole layer, and in a typical output channel."""
    if filters is None or not filters.any():
        return 0, 0
    sizes = [abs(row[row != 0]) for row in finite(filters) if row.any()]
    whole = np.concatenate(sizes)
    return _ratio(whole.max(), np.median(whole)), median_low(_ratio(row.max(), np.median(row)) for row in sizes)


def _ratio(large: float, small: float) -> float:
    return round(min(float(large) / float(small), 1e9), 1) if small > 0 else 1

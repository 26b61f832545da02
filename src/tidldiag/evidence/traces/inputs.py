"""Loads the input that the user gives, and works out how the one that TIDL received differs from it."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Iterator, Sequence

import numpy as np

from tidldiag.core.errors import InputError
from tidldiag.core.limits import INPUT_ARRAY_BYTES
from tidldiag.evidence.traces.errors import decibels, energy
from tidldiag.evidence.traces.files import Array, Grid
from tidldiag.evidence.traces.job import Input, InputChange
from tidldiag.evidence.traces.tables import Thresholds

_MOST_CHANNELS = 4
_NOTICEABLE = 0.02


def load_inputs(path: str, inputs: Sequence[Input]) -> dict[str, Array]:
    """Return an array for each input of the model, or raise InputError. A pickle is never loaded."""
    arrays = _arrays_in(path)
    if len(arrays) == len(inputs) == 1:
        arrays = {inputs[0].name: next(iter(arrays.values()))}
    if missing := [f"`{each.name}`" for each in inputs if each.name not in arrays]:
        cure = "save all the model's inputs by name, with numpy.savez(file, **inputs)"
        raise InputError(f"{path} has no array named {', '.join(missing)}; {cure}")
    return {each.name: _fitted(arrays[each.name], each, path) for each in inputs}


def _arrays_in(path: str) -> dict[str, Array]:
    try:
        loaded = np.load(path, mmap_mode="r", allow_pickle=False)
        if isinstance(loaded, np.ndarray):
            return {"": loaded}
        with loaded:
            if sum(member.file_size for member in loaded.zip.infolist()) > INPUT_ARRAY_BYTES:
                raise InputError(f"{path} holds over {INPUT_ARRAY_BYTES >> 20} MiB; save only the inputs of one run")
            return {name: np.asarray(array) for name, array in loaded.items()}
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error):
        cure = "save plain arrays with numpy.save or numpy.savez"
        raise InputError(f"{path} is damaged, or holds pickled objects, which are never loaded; {cure}") from None


def _fitted(array: Array, wanted: Input, path: str) -> Array:
    shape = (1,) * (len(wanted.shape) - array.ndim) + array.shape
    fits = len(shape) == len(wanted.shape) and all(b in (0, a) for a, b in zip(shape, wanted.shape, strict=True))
    if (wanted.shape and not fits) or array.dtype.kind not in "biuf" or array.nbytes > INPUT_ARRAY_BYTES:
        takes = f"{wanted.type} {[size or '?' for size in wanted.shape]}".replace("'", "")
        raise InputError(
            f"{path} holds {array.dtype} {list(array.shape)}, but the model's input `{wanted.name}` takes {takes}; "
            "save the array of one run, as you pass it to the model"
        )
    if not np.isfinite(array).all():
        raise InputError(f"{path} holds values that are not finite, so the fault is in the code that makes the input")
    return np.array(array, wanted.type, order="C").reshape(shape)


def input_change(
    stage: int, given: Array, received: Array, grid: Grid | None, limits: Thresholds
) -> InputChange | None:
    """Return how TIDL's input differs from the given one, if it does by more than its quantization explains."""
    given, step = given.astype(float), 1 / grid.scale if grid else 0
    expected = np.clip(given, *grid.limits) if grid else given
    difference = np.maximum(abs(received - expected) - step, 0)
    if (db := decibels(energy(expected), energy(difference))) >= limits.input_db:
        return None
    is_inside = (received > grid.limits[0]) & (received < grid.limits[1]) if grid else np.ones(given.shape, bool)
    axis = next((axis for axis in (1, -1) if given.ndim == 4 and given.shape[axis] <= _MOST_CHANNELS), None)

    def by_channel(values: Array) -> Array:
        return values.reshape(1, -1) if axis is None else np.moveaxis(values, axis, 0).reshape(given.shape[axis], -1)

    fits = [
        (_fit(by_channel(arranged), by_channel(received), by_channel(is_inside), step), name)
        for name, arranged in _arrangements(given, axis)
    ]
    (fit_db, gains, offsets), arrangement = max(fits, key=lambda fit: fit[0][0])
    if fit_db < limits.input_fit_db:
        return InputChange(stage, db, "unrelated")
    is_scaled = any(abs(gain - 1) > _NOTICEABLE for gain in gains)
    is_shifted = any(abs(offset) > _NOTICEABLE * received.std() + step for offset in offsets)
    return InputChange(stage, db, arrangement, gains, offsets, is_scaled, bool(is_shifted))


def _arrangements(image: Array, axis: int | None) -> Iterator[tuple[str, Array]]:
    yield "same", image
    if axis is not None:
        yield "reversed", np.flip(image, axis)
        moved = np.moveaxis(image, axis, -axis).reshape(image.shape)
        yield "channels_last" if axis == 1 else "channels_first", moved


def _fit(
    given: Array, received: Array, is_inside: Array, step: float
) -> tuple[float, tuple[float, ...], tuple[float, ...]]:
    """Fit a line to each channel's unclipped values. Return how well the lines fit, their gains and their offsets."""
    signal, noise, gains, offsets = 0.0, 0.0, [], []
    for before, after, kept in zip(given, received.astype(float), is_inside, strict=True):
        x, y = (before[kept], after[kept]) if kept.any() else (before, after)
        gains.append(float((x - x.mean()) @ (y - y.mean())) / (energy(x - x.mean()) or 1))
        offsets.append(float(y.mean() - gains[-1] * x.mean()))
        signal += energy(y - y.mean())
        noise += energy(np.maximum(abs(y - gains[-1] * x - offsets[-1]) - step / 2, 0))
    return decibels(signal, noise) if signal else 0, tuple(gains), tuple(offsets)

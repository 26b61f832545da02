"""Says how far two values of one output are apart, and whether rounding explains it."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

_OF_FLOATS = 1e-3
_OF_FLOAT16 = 1e-2
_OF_INTEGERS = 1e-4  # Rounding can tip an ArgMax where two classes are nearly equal.
_TIMES_THE_DIFFERENCE = 100
_ABOVE_ROUNDING = 1e-5
_OF_LARGEST_SCORE = 1e-3  # A Sigmoid or a Softmax rounds by a share of 1, however small its result is.


def tolerance_for(values: NDArray[Any]) -> float:
    if values.dtype.kind != "f":
        return _OF_INTEGERS
    return _OF_FLOAT16 if values.dtype == np.float16 else _OF_FLOATS


def difference(expected: NDArray[Any], actual: NDArray[Any]) -> float:
    """For integers, the share of values that differ. For floats, the largest relative difference.

    A value near zero is often what is left of larger ones, so it is measured against the output's median size, or a
    thousandth of its largest value up to 1. Another shape or type, or a NaN or infinity on one side only, is an
    infinite difference.
    """
    if expected.shape != actual.shape or expected.dtype != actual.dtype:
        return float("inf")
    if expected.dtype.kind != "f":
        return float(np.count_nonzero(expected != actual) / max(expected.size, 1))
    finite = np.isfinite(expected)
    if (finite != np.isfinite(actual)).any() or not np.array_equal(expected[~finite], actual[~finite], equal_nan=True):
        return float("inf")
    old, new = expected[finite].astype("float64"), actual[finite].astype("float64")
    sizes = np.maximum(np.abs(old), np.abs(new))
    if not sizes.any():
        return 0.0
    least = max(np.median(sizes[sizes > 0]), _OF_LARGEST_SCORE * min(sizes.max(), 1))
    return float(np.max(np.abs(new - old) / np.maximum(sizes, least)))


def varies(values: list[NDArray[Any]], apart: float = float("inf")) -> bool:
    """Whether an output's finite values follow the inputs enough to tell models apart. If not, any model passes.

    That is by more than the tolerance, or by far more than the two models are `apart`.
    """
    least = max(_TIMES_THE_DIFFERENCE * apart, _ABOVE_ROUNDING)
    usable = [each for each in values if np.isfinite(each).any()]
    for other in usable[1:]:
        if other.shape != usable[0].shape:
            return True
        finite = np.isfinite(usable[0]) & np.isfinite(other)
        if difference(usable[0][finite], other[finite]) > min(tolerance_for(other), least):
            return True
    return False

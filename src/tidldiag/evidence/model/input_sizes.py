"""Finds the batch among a model's symbolic input sizes, and words the `--shape` values that would fix them all."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tidldiag.evidence.model.graph import Tensor

_ANY_SIZE = {"", "?", "None", "-1"}  # Two axes with such a name need not be equal.
# The names that exporters and people give a batch without saying so, such as N, unk__12 or p2o.DynamicDimension.0.
_MAY_BE_BATCH = re.compile(r"[nb]|bs|s\d+|unk__\d+|.*dynamic.*", re.IGNORECASE)


def is_symbol(size: int | str) -> bool:
    """Tell whether a size is a name that stands for the same number wherever it occurs."""
    return isinstance(size, str) and size not in _ANY_SIZE


def batch_axis(inputs: Sequence[Tensor]) -> tuple[str, int] | None:
    """Return the input and the axis that are a symbolic batch.

    That is an axis with `batch` in its name, or else the first axis of the input with the most axes, unless its name
    may mean something else.
    """
    for tensor in inputs:
        for axis, size in enumerate(tensor.shape or ()):
            if "batch" in str(size).lower():
                return tensor.name, axis
    widest = max(inputs, key=lambda tensor: tensor.rank, default=None)
    if widest is None or not widest.shape or widest.rank < 2 or widest.dims[0] > 0:
        return None
    first, *others = widest.shape
    is_batch = not is_symbol(first) or (_MAY_BE_BATCH.fullmatch(str(first)) and first not in others)
    return (widest.name, 0) if is_batch else None


def shape_arguments(inputs: Sequence[Tensor], *, may_guess_batch: bool = True) -> dict[str, str]:
    """Return a value for `--shape` for each input that needs one. A size to fill in is a word in capitals."""
    batch = batch_axis(inputs) if may_guess_batch else None
    batch_size = next(((tensor.shape or ())[batch[1]] for tensor in inputs if batch and tensor.name == batch[0]), "")
    arguments = {}
    for tensor in inputs:
        sizes = [
            "1" if (tensor.name, axis) == batch or (is_symbol(size) and size == batch_size) else _written(size)
            for axis, size in enumerate(tensor.shape or ())
        ]
        if tensor.shape is None or not all(map(str.isdecimal, sizes)):
            arguments[tensor.name] = f"{tensor.name}={','.join(sizes) or 'SIZES'}"
    return arguments


def _written(size: int | str) -> str:
    if isinstance(size, int) and size > 0:
        return str(size)
    is_telling = is_symbol(size) and str(size).isidentifier() and not _MAY_BE_BATCH.fullmatch(str(size))
    return str(size).upper() if is_telling else "SIZE"

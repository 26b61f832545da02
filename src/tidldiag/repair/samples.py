"""Gives the inputs on which two models are compared: seeded ones, or the user's own."""

from __future__ import annotations

import math
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, TensorProto, ValueInfoProto

from tidldiag.core.errors import InputError
from tidldiag.evidence.model.onnx.runtime import Tensors
from tidldiag.repair.wiring import fed_inputs

_FREE_AXIS = 64  # The size of an axis that is still symbolic.
_MOST_VALUES = 1 << 27
_MOST_FRAMES = 8
# For each sample: the range of floats, and of the integers that are not pixels. Those may be masks or indices, for
# which only 0 and 1 are safe, or divisors and lengths, for which 0 is not.
_RANGES = (((0, 1), (0, 1)), ((-2, 2), (0, 1)), ((0, 4), (1, 9)), ((-1, 1), (1, 1)))
_FLOATS: dict[int, str] = {TensorProto.FLOAT: "float32", TensorProto.DOUBLE: "float64", TensorProto.FLOAT16: "float16"}
_PIXELS: dict[int, str] = {TensorProto.UINT8: "uint8", TensorProto.INT8: "int8"}
_INTEGERS = {
    getattr(TensorProto, name.upper()): name for name in ("int16", "uint16", "int32", "uint32", "int64", "uint64")
}


class NoSamples(Exception):
    """An input is of a sort for which no values can be made."""


def seeded_samples(graph: GraphProto, scale: float = 1) -> list[Tensors]:
    """Return one sample for each range. `scale` multiplies the values of the float32 inputs."""
    random = np.random.default_rng(0)
    samples = [
        {value.name: _values(value, number, random) for value in fed_inputs(graph)} for number in range(len(_RANGES))
    ]
    for values in (values for sample in samples for values in sample.values() if values.dtype == np.float32):
        values *= scale
    return samples


def read_samples(path: Path, graph: GraphProto) -> list[Tensors]:
    """Return the first frames of an .npz file with an array for each input, or of an .npy file for the only one.

    Raises InputError if the file cannot be read or does not fit the inputs.
    """
    inputs = fed_inputs(graph)
    arrays = _arrays_in(path)
    if len(arrays) == len(inputs) == 1:
        arrays = {inputs[0].name: next(iter(arrays.values()))}
    if absent := [value.name for value in inputs if value.name not in arrays]:
        raise InputError(f"{path} has no array for the input `{absent[0]}`; name each array after its input")
    frames = {value.name: _frames(arrays[value.name], value, path) for value in inputs}
    count = min(map(len, frames.values()), default=0)
    return [{name: each[number] for name, each in frames.items()} for number in range(min(count, _MOST_FRAMES))]


def _arrays_in(path: Path) -> Tensors:
    try:
        loaded = np.load(path, allow_pickle=False)
        if isinstance(loaded, np.ndarray):
            return {"": loaded}
        with loaded:
            return {name: np.asarray(loaded[name]) for name in loaded.files}
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{path} is not a whole file of arrays of numbers; save it with `numpy.savez`") from None


def _frames(array: NDArray[Any], value: ValueInfoProto, path: Path) -> list[NDArray[Any]]:
    """Return an array as values of an input. Its frames are along one more axis, or along a batch of size 1."""
    tensor = value.type.tensor_type
    sizes = [axis.dim_value for axis in tensor.shape.dim]
    dtype = {**_FLOATS, **_PIXELS, **_INTEGERS}.get(tensor.elem_type, "bool")
    if not np.can_cast(array.dtype, dtype, "same_kind"):
        raise InputError(f"{path} has {array.dtype} values for the input `{value.name}`, which takes {dtype}")
    array = array.astype(dtype)
    layouts = [array[None], array, array[:, None]] if array.ndim else [array[None]]
    for frames in [*layouts, array[None, None]]:
        found = frames.shape[1:]
        is_same = len(found) == len(sizes) and all(b <= 0 or a == b for a, b in zip(found, sizes, strict=True))
        if frames.size and (is_same or not tensor.HasField("shape")):
            return [np.asarray(frame) for frame in frames]
    shown = ", ".join(str(size) if size > 0 else "?" for size in sizes)
    raise InputError(f"{path} has the shape {list(array.shape)} for the input `{value.name}`, which takes [{shown}]")


def _values(value: ValueInfoProto, number: int, random: np.random.Generator) -> NDArray[Any]:
    sort, axes = value.type.tensor_type.elem_type, value.type.tensor_type.shape.dim
    shape = [axis.dim_value if axis.dim_value > 0 else _FREE_AXIS for axis in axes]
    if math.prod(shape) > _MOST_VALUES:
        raise NoSamples(f"the input `{value.name}` has more than {_MOST_VALUES:,} values")
    floats, (low, high) = _RANGES[number]
    if sort in _FLOATS:
        return np.asarray(random.uniform(*floats, shape), _FLOATS[sort])
    if sort in _PIXELS:
        limits = np.iinfo(_PIXELS[sort])
        low, high = (limits.min, limits.max) if number else (0, 1)
    elif sort == TensorProto.BOOL:
        low, high = 0, 1
    elif sort not in _INTEGERS:
        raise NoSamples(f"the input `{value.name}` is not a tensor of floats, integers or booleans")
    # Counting on from the sample's number makes even a single flag take both of its values.
    counted = low + (np.arange(math.prod(shape)) + number) % (high - low + 1)
    return random.permutation(counted).reshape(shape).astype({**_PIXELS, **_INTEGERS}.get(sort, "bool"))

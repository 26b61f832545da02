"""Makes the seeded inputs on which two models are compared."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, TensorProto, ValueInfoProto

from tidldiag.evidence.model.onnx.runtime import Tensors
from tidldiag.repair.wiring import fed_inputs

_FREE_AXIS = 64  # The size of an axis that is still symbolic.
_MOST_VALUES = 1 << 27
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


def samples_for(graph: GraphProto) -> list[Tensors]:
    random = np.random.default_rng(0)
    return [
        {value.name: _values(value, number, random) for value in fed_inputs(graph)} for number in range(len(_RANGES))
    ]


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

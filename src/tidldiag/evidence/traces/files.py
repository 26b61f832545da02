"""Lists the files of a trace folder, and reads their values."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tidldiag.evidence.traces import TRACE_NAME

Array = NDArray[Any]
LARGEST = 1e15  # Its square, summed over any tensor, is still finite in double precision.


class TraceFile(NamedTuple):
    path: str
    core: str
    prefix: str
    id: int
    shape: tuple[int, ...]
    is_float: bool
    size: int  # 0 if it cannot be read.
    date: float

    @property
    def name(self) -> str:
        return os.path.basename(self.path)

    @property
    def elements(self) -> int:
        return math.prod(self.shape)

    @property
    def has_one_value_per_channel(self) -> bool:
        return self.shape[-2:] == (1, 1) and self.elements > 1

    def values(self, element_type: str) -> Array:
        """Return the values, which are read from the disk only as they are used."""
        return np.asarray(np.memmap(self.path, element_type, "r", shape=(self.elements,)))


@dataclass(frozen=True)
class Grid:
    """The values that a quantized tensor can have: (level - zero_point) / scale, for each level of its type."""

    type: str
    scale: float
    zero_point: int

    @property
    def bits(self) -> int:
        return 8 * np.dtype(self.type).itemsize

    @property
    def limits(self) -> tuple[float, float]:
        levels = np.iinfo(self.type)
        return (levels.min - self.zero_point) / self.scale, (levels.max - self.zero_point) / self.scale

    def values_of(self, levels: Array) -> Array:
        values = levels.astype(np.float32)
        if self.zero_point:
            values -= self.zero_point
        values /= np.float32(self.scale)
        return values


@dataclass(frozen=True)
class Trace:
    """The file that a layer's values are read from. Without a grid they are the file's own."""

    path: str
    type: str
    grid: Grid | None

    def read(self) -> Array:
        stored = np.fromfile(self.path, self.type)
        return self.grid.values_of(stored) if self.grid and self.type == self.grid.type else finite(stored)


def finite(values: Array) -> Array:
    """Return floats with a huge number in place of each that is not finite, so that it counts as a huge error."""
    if values.dtype.kind != "f":
        return values
    bounded: Array = np.clip(np.nan_to_num(values.astype(np.float32), nan=LARGEST), -LARGEST, LARGEST)
    return bounded


def trace_files(paths: Iterable[str]) -> list[TraceFile]:
    files = []
    for path in paths:
        if name := re.fullmatch(TRACE_NAME, os.path.basename(path)):
            shape = (*map(int, name["axes"].split("_")[1:]), int(name["height"]), int(name["width"]))
            is_readable = os.path.isfile(path) and os.access(path, os.R_OK)
            size, date = (os.path.getsize(path), os.path.getmtime(path)) if is_readable else (0, 0.0)
            is_float = name["ending"] != ".y"
            files.append(
                TraceFile(
                    os.path.abspath(path),
                    name["core"] or "",
                    name["prefix"],
                    int(name["id"]),
                    shape,
                    is_float,
                    size,
                    date,
                )
            )
    return files

"""Opens a TFLite file as a graph, or says in one line why that is not possible."""

from __future__ import annotations

import mmap
import os
import struct
from typing import Any

from tidldiag.core.errors import InputError
from tidldiag.core.file_types import type_of
from tidldiag.core.text import printable
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.opening import opened

_LONGEST_NAME = 1 << 20
_SPARE_BYTES = 1 << 20


class _File(mmap.mmap):
    """The file, unread. FlatBuffers checks no length, and takes each string as a slice, so this checks the slices."""

    taken = 0

    def __getitem__(self, part: Any) -> Any:
        self.taken += part.stop - part.start
        # A damaged file can name the same bytes any number of times.
        if part.stop > len(self) or part.stop - part.start > _LONGEST_NAME or self.taken > len(self) + _SPARE_BYTES:
            raise IndexError(part)
        return super().__getitem__(part)


def load_graph(path: str | os.PathLike[str]) -> Graph:
    """Return the model's main graph. Its weights are not read."""
    with opened(path, "tflite") as file:
        if type_of(file.read(8)) != "tflite":
            raise InputError(f"{path} is not a TFLite model, or its start is damaged; bytes 5 to 8 of one are `TFL3`")
        data = _File(file.fileno(), 0, access=mmap.ACCESS_READ)
    try:
        from tidldiag.evidence.model.tflite.conversion import graph_of
    except ModuleNotFoundError:
        cure = "in your clone of tidldiag, run pip install '.[model]', or with pipx run pipx inject tidldiag tflite"
        raise InputError(f"reading {path} needs the `tflite` package, of the extra tidldiag[model]: {cure}") from None
    try:
        return graph_of(data)
    except InputError as error:
        raise InputError(f"{path} is not a TFLite model that can be read: {printable(str(error))}") from None
    except (struct.error, LookupError, TypeError, ValueError, OverflowError):
        raise InputError(f"{path} is truncated or damaged; copy it again") from None

"""Reads a model's external weights, or copies the model without weights: where a node runs does not depend on them."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from onnx import ModelProto, TensorProto

from tidldiag.core.errors import InputError

ZEROS_FILE = "zeros"
_MOST_BYTES = 2_000_000_000  # Protocol Buffers holds 2 GiB, and a changed model needs some room.
_SETTING_VALUES = 1024  # A larger tensor holds weights, unless it holds indices.
_INDEX_VALUES = 1 << 20
_INDEX_TYPES = (TensorProto.INT32, TensorProto.INT64, TensorProto.BOOL)
_ELEMENT_BYTES: dict[int, int] = {
    **dict.fromkeys((TensorProto.INT8, TensorProto.UINT8, TensorProto.BOOL), 1),
    **dict.fromkeys((TensorProto.INT16, TensorProto.UINT16, TensorProto.FLOAT16, TensorProto.BFLOAT16), 2),
    **dict.fromkeys((TensorProto.INT32, TensorProto.UINT32, TensorProto.FLOAT), 4),
    **dict.fromkeys((TensorProto.INT64, TensorProto.UINT64, TensorProto.DOUBLE), 8),
}
_HOLDERS = ("GraphProto", "NodeProto", "AttributeProto", "FunctionProto", "SparseTensorProto", "TrainingInfoProto")


class Outline(NamedTuple):
    """A model whose weights all refer to ZEROS_FILE, which has to be `zero_bytes` long."""

    model: ModelProto
    zero_bytes: int
    missing_files: tuple[str, ...]  # External data that is not in the model's folder, or is cut short.
    lacks_settings: bool  # Some of that data is shapes or axes, for which zeros cannot stand in.


class _ExternalData(NamedTuple):
    """Where the bytes of a tensor are. `file` is None if the model's folder has no such file, or it is too short."""

    location: str
    file: Path | None
    offset: int
    length: int

    def read(self) -> bytes | None:
        if self.file is None:
            return None
        try:
            with self.file.open("rb") as stream:
                stream.seek(self.offset)
                return stream.read(self.length)
        except OSError:
            return None


def outline_of(model: ModelProto, folder: Path | None) -> Outline:
    """Return a copy with zeros for weights. External data is read only for the tensors that zeros cannot replace."""
    copy = ModelProto()
    copy.CopyFrom(model)
    missing: dict[str, None] = {}
    zero_bytes, lacks_settings = 0, False
    for tensor, is_sparse in _tensors_in(copy):
        count, size = math.prod(tensor.dims), _size_of(tensor)
        is_large = size > 0 and count > (_INDEX_VALUES if tensor.data_type in _INDEX_TYPES else _SETTING_VALUES)
        is_weights = is_large and not is_sparse  # ONNX Runtime unpacks a sparse tensor, and checks its indices.
        if tensor.data_location == TensorProto.EXTERNAL:
            external = _external_data(tensor, folder)
            if external.file is None:
                missing[external.location] = None
            if not is_weights and (data := external.read()) is not None:
                _replace(tensor, raw_data=data)
                continue
            lacks_settings |= is_sparse or (not is_weights and (tensor.data_type in _INDEX_TYPES or count <= 8))
        elif not is_weights:
            continue
        place = [{"key": "location", "value": ZEROS_FILE}, {"key": "length", "value": str(size)}]
        _replace(tensor, data_location=TensorProto.EXTERNAL, external_data=place)
        zero_bytes = max(zero_bytes, size)
    return Outline(copy, zero_bytes, tuple(missing), lacks_settings)


def load_weights(model: ModelProto, path: Path) -> set[Path]:
    """Move external weights into the model, which is that of the file `path`, and return their files.

    Raises InputError, before it reads any, if some are missing or they are more than one model can hold.
    """
    tensors = [tensor for tensor, _ in _tensors_in(model) if tensor.data_location == TensorProto.EXTERNAL]
    places = [_external_data(tensor, path.absolute().parent) for tensor in tensors]
    unpacked = sum(_size_of(each.values, each.dims) for each in model.graph.sparse_initializer)
    if model.ByteSize() + unpacked + sum(place.length for place in places) > _MOST_BYTES:
        raise InputError(f"{path} has over 2 GB of weights, which is more than tidldiag can run or rewrite")
    for tensor, place in zip(tensors, places, strict=True):
        if (data := place.read()) is None:
            what = "is missing, cut short or outside the model's folder"
            raise InputError(f"{path} cannot be run, because its file of external weights `{place.location}` {what}")
        _replace(tensor, raw_data=data)
    return {place.file for place in places if place.file}


def _tensors_in(message: Any, is_sparse: bool = False) -> Iterator[tuple[TensorProto, bool]]:
    """Yield each tensor, and whether it is the values or the indices of a sparse one."""
    for field, value in message.ListFields():
        held = field.message_type.name if field.message_type else ""
        if held == "TensorProto" or held in _HOLDERS:
            for part in [value] if hasattr(value, "ListFields") else value:
                yield from _tensors_in(part, held == "SparseTensorProto") if held in _HOLDERS else [(part, is_sparse)]


def _size_of(tensor: TensorProto, dims: Any = None) -> int:
    """Return the number of bytes, or 0 for a rare type."""
    return max(math.prod(tensor.dims if dims is None else dims), 0) * _ELEMENT_BYTES.get(tensor.data_type, 0)


def _replace(tensor: TensorProto, **content: Any) -> None:
    tensor.CopyFrom(TensorProto(name=tensor.name, data_type=tensor.data_type, dims=tensor.dims, **content))


def _external_data(tensor: TensorProto, folder: Path | None) -> _ExternalData:
    """The model may name no file outside its folder. A link in the folder is followed, since caches hold links."""
    entries = {entry.key: entry.value for entry in tensor.external_data}
    location = entries.get("location", "")
    try:
        offset, length = int(entries.get("offset") or 0), _size_of(tensor) or int(entries.get("length") or 0)
        name = Path(os.path.normpath(location))
        file = folder / name if folder and not name.is_absolute() and ".." not in name.parts else None
        is_whole = file and file.is_file() and 0 <= offset <= offset + length <= file.stat().st_size
        return _ExternalData(location, file if is_whole else None, offset, length)
    except (OSError, ValueError, TypeError):
        return _ExternalData(location, None, 0, 0)

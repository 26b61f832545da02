"""Copies a model without its weights. Where a node runs does not depend on their values."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tidldiag.evidence.model.onnx.protos import ModelProto, TensorProto

BLANK_FILE = "blank"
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
    """A model whose weights all refer to BLANK_FILE, a file of zeros that has to be `blank_bytes` long."""

    model: ModelProto
    blank_bytes: int
    missing_files: tuple[str, ...]  # External data that is not in the model's folder, or is cut short.
    lacks_settings: bool  # Some of that data is shapes or axes, for which zeros cannot stand in.


def outline_of(model: ModelProto, folder: Path | None) -> Outline:
    """External data is read only for small tensors, and only from within `folder`."""
    copy = ModelProto()
    copy.CopyFrom(model)
    files: dict[str, Path | None] = {}
    blank_bytes, lacks_settings = 0, False
    for tensor in tensors_in(copy):
        count = math.prod(tensor.dims)
        size = count * _ELEMENT_BYTES.get(tensor.data_type, 0)
        is_weights = size > 0 and count > (_INDEX_VALUES if tensor.data_type in _INDEX_TYPES else _SETTING_VALUES)
        if tensor.data_location == TensorProto.EXTERNAL:
            where = {entry.key: entry.value for entry in tensor.external_data}
            location = where.get("location", "")
            if location not in files:
                files[location] = file_within(folder, location)
            if not _holds(files[location], where.get("offset", "0"), size):
                files[location] = None
            data = None if is_weights else _read(files[location], where.get("offset", "0"), size)
            if data is not None:
                _replace(tensor, raw_data=data)
                continue
            lacks_settings |= not is_weights and (tensor.data_type in _INDEX_TYPES or count <= 8)
        elif not is_weights:
            continue
        place = [{"key": "location", "value": BLANK_FILE}, {"key": "length", "value": str(size)}]
        _replace(tensor, data_location=TensorProto.EXTERNAL, external_data=place)
        blank_bytes = max(blank_bytes, size)
    return Outline(copy, blank_bytes, tuple(name for name, path in files.items() if not path), lacks_settings)


def tensors_in(message: Any) -> Iterator[TensorProto]:
    for field, value in message.ListFields():
        sort = field.message_type.name if field.message_type else ""
        if sort == "TensorProto" or sort in _HOLDERS:
            for part in [value] if hasattr(value, "ListFields") else value:
                yield from [part] if sort == "TensorProto" else tensors_in(part)


def _replace(tensor: TensorProto, **content: Any) -> None:
    tensor.CopyFrom(TensorProto(name=tensor.name, data_type=tensor.data_type, dims=tensor.dims, **content))


def file_within(folder: Path | None, location: str) -> Path | None:
    if folder is None:
        return None
    try:
        path = (folder / location).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError, TypeError):
        return None


def _holds(path: Path | None, offset: str, size: int) -> bool:
    try:
        return path is not None and int(offset) + size <= path.stat().st_size
    except (OSError, ValueError):
        return False


def _read(path: Path | None, offset: str, size: int) -> bytes | None:
    if path is None:
        return None
    try:
        with path.open("rb") as file:
            file.seek(int(offset))
            data = file.read(max(size, 0))
    except (OSError, ValueError):
        return None
    return data if len(data) == size else None

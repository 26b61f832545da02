"""Reads a model with all its weights, and guards the files that the new one must not replace."""

from __future__ import annotations

import os
from pathlib import Path

from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.files import check_replaceable, check_writable, descriptor_named
from tidldiag.evidence.model.onnx.protos import ModelProto, TensorProto
from tidldiag.evidence.model.onnx.weights import file_within, tensors_in

_MOST_BYTES = 2_000_000_000  # Protocol Buffers holds 2 GiB, and the rewrites need some room.


def take_in_weights(model: ModelProto, path: Path) -> set[Path]:
    """Move external weights into the model, and return their files."""
    files, room = set(), _MOST_BYTES - model.ByteSize()
    for tensor in tensors_in(model):
        if tensor.data_location != TensorProto.EXTERNAL:
            continue
        where = {entry.key: entry.value for entry in tensor.external_data}
        location = where.get("location", "")
        file = file_within(path.absolute().parent, location)
        if file is None:
            raise InputError(f"{path} cannot be run, because its external weights `{location}` are not in its folder")
        files.add(file)
        try:
            size, offset = file.stat().st_size, int(where.get("offset") or 0)
            length = int(where.get("length") or 0) or size - offset
            if not 0 <= offset <= offset + length <= size:
                raise ValueError
            room -= length
            if room < 0:
                raise InputError(f"{path} has over 2 GB of weights, which is more than `tidldiag fix` can rewrite")
            with file.open("rb") as stream:
                stream.seek(offset)
                tensor.raw_data = stream.read(length)
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from None
        except ValueError:
            raise InputError(f"{file} is truncated, or is not the file of weights that {path} was saved with") from None
        tensor.ClearField("external_data")
        tensor.ClearField("data_location")
    return files


def check_destination(path: Path, sources: set[Path], overwrite: bool) -> None:
    if str(path) == "-" or descriptor_named(path) is not None or (os.path.exists(path) and not os.path.isfile(path)):
        raise UsageError(f"cannot write the model to {path}: give the name of a file")
    if path.suffix.lower() == ".onnxtxt":
        raise UsageError(f"cannot write {path}: the new model is a binary file, so end its name in .onnx")
    if os.path.exists(path) and any(path.samefile(source) for source in sources):
        raise UsageError(f"will not write over {path}, which is a file of the original model; give another name")
    if not overwrite:
        check_replaceable(path, "output")
    check_writable(path)

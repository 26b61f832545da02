"""Opens a model file, or says in one line why it is not a model."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tidldiag.core.errors import InputError
from tidldiag.evidence.model.opening import opened

if TYPE_CHECKING:
    from onnx import ModelProto

_LARGEST_FILE = (1 << 31) - 1  # Protocol Buffers' own limit.
_ONNX_START = b"\x08"  # The tag of `ir_version`.


def load_model(path: str | os.PathLike[str], descriptions: Mapping[str, str] | None = None) -> ModelProto:
    """Return the model without opening any file of external weights. `descriptions` say what other files are."""
    with opened(path, "onnx", descriptions) as file:
        if os.fstat(file.fileno()).st_size > _LARGEST_FILE:
            raise InputError(
                f"{path} is over 2 GB, the most that an ONNX file can be; save its weights as external data"
            )
        data = file.read()
    try:
        from google.protobuf.message import DecodeError  # type: ignore[import-untyped,unused-ignore]
        from onnx import ModelProto
    except ModuleNotFoundError:
        cure = "in your clone of tidldiag, run pip install '.[model]', or with pipx run pipx inject tidldiag onnx"
        raise InputError(f"reading {path} needs the `onnx` package, of the extra tidldiag[model]: {cure}") from None
    except (ImportError, TypeError, AttributeError) as error:  # As a mismatched protobuf or numpy raises them.
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"reading {path} needs the `onnx` package, which fails to import: {cause}") from None
    model = ModelProto()
    try:
        if str(path).lower().endswith(".onnxtxt"):
            model = _parsed(path, data)
        else:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Of some damage, protobuf 3 only warns, and keeps a part.
                if model.ParseFromString(data) != len(data):
                    raise DecodeError
    except DecodeError:
        what = "is truncated or damaged; copy it again" if data.startswith(_ONNX_START) else "is not an ONNX model"
        raise InputError(f"{path} {what}") from None
    if not model.graph.node:
        raise InputError(f"{path} holds no ONNX graph with nodes, so it is truncated or is not a model")
    if not model.graph.output:
        raise InputError(f"{path} holds an ONNX graph without outputs; export the model again")
    if not model.opset_import:
        raise InputError(f"{path} names no opset, so it is truncated or was not saved whole")
    return model


def _parsed(path: str | os.PathLike[str], data: bytes) -> ModelProto:
    from onnx import parser

    try:
        return parser.parse_model(data.decode("utf-8-sig", errors="replace"))
    except (parser.ParseError, RuntimeError, ValueError, IndexError):
        raise InputError(f"{path} is not a model in ONNX's text syntax") from None

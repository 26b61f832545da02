"""ONNX's message classes. Importing all of `onnx`, with NumPy and its extensions, takes longer than a prediction."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import sys
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["AttributeProto", "GraphProto", "ModelProto", "NodeProto", "TensorProto", "ValueInfoProto"]


def _generated_module() -> ModuleType:
    """Run only the package's generated module. Protocol Buffers gives the same classes if `onnx` is imported later."""
    package = None if "onnx" in sys.modules else importlib.util.find_spec("onnx")
    folders = package.submodule_search_locations if package else None
    spec = importlib.machinery.PathFinder.find_spec("onnx_ml_pb2", folders) if folders else None
    if spec is None or spec.loader is None:
        return importlib.import_module("onnx.onnx_pb")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


if TYPE_CHECKING:
    from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, TensorProto, ValueInfoProto
else:
    _module = _generated_module()
    globals().update({name: getattr(_module, name) for name in __all__})

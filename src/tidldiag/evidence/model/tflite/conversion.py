"""Turns a TFLite file's main graph into a `Graph`, with the generated schema package.

The operators keep TFLite's names and the tensors its order of axes. An attribute that ONNX has too gets ONNX's name, so
that one row of a table can read both.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from mmap import mmap
from typing import Any

import numpy as np
import tflite

from tidldiag.core.errors import InputError
from tidldiag.evidence.model.graph import Graph, Node, Tensor


def _names(enumeration: type) -> dict[int, str]:
    return {number: name for name, number in vars(enumeration).items() if not name.startswith("_")}


OPERATORS = _names(tflite.BuiltinOperator)
CUSTOM = tflite.BuiltinOperator.CUSTOM
_TYPES, _OPTIONS = _names(tflite.TensorType), _names(tflite.BuiltinOptions)
_WORDS = {"padding": _names(tflite.Padding), "activation": _names(tflite.ActivationFunctionType)}
_MOST = {"operators": 30_000, "tensors": 100_000, "buffers": 100_000, "inputs and outputs": 300_000, "axes": 16}
_MOST_VALUES = 16  # A longer constant holds weights, and no setting.
_VALUE_TYPES = {"float32": "<f4", "int32": "<i4", "int64": "<i8"}
# Each attribute, with the methods of an options table that give its value or values.
_ATTRIBUTES = {
    "kernel_shape": ("FilterHeight", "FilterWidth"),
    "strides": ("StrideH", "StrideW"),
    "dilations": ("DilationHFactor", "DilationWFactor"),
    "padding": ("Padding",),
    "activation": ("FusedActivationFunction",),
    "depth_multiplier": ("DepthMultiplier",),
    "axis": ("Axis",),
    "beta": ("Beta",),
    "keep_dims": ("KeepDims",),
    "align_corners": ("AlignCorners",),
    "half_pixel_centers": ("HalfPixelCenters",),
    "begin_mask": ("BeginMask",),
    "end_mask": ("EndMask",),
    "reshaping_masks": ("EllipsisMask", "NewAxisMask", "ShrinkAxisMask"),
}
_CONVOLUTIONS = ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV")
_UNPACKERS = ("DEQUANTIZE", "DENSIFY")
_ANCHOR_STEP = np.float32(0.0001)


@dataclass(frozen=True)
class StoredTensor(Tensor):
    lacks_scale: bool = False  # It has 8 bits, and no quantization parameters.


def graph_of(data: mmap) -> Graph:
    """Raises InputError for a graph that TFLite cannot run, and whatever FlatBuffers raises for damaged bytes."""
    model = tflite.Model.GetRootAsModel(data, 0)
    if not model.SubgraphsLength() or not model.Subgraphs(0).OperatorsLength():
        raise InputError("it has no operators")
    file = _MainGraph(model, len(data))
    inputs, outputs = file.names_in(file.main, "Inputs"), file.names_in(file.main, "Outputs")
    if not outputs or not all((*inputs, *outputs)):
        raise InputError("an input or output is missing; convert the model again")
    nodes = list(file.nodes())
    written = {name for node in nodes for name in node.outputs}
    ready = set(inputs)
    for node in nodes:
        if not ready.isdisjoint(node.outputs) or any(name in written and name not in ready for name in node.inputs):
            raise InputError(f"the operator `{node.label}` is out of order; convert the model again")
        ready.update(node.outputs)
    tensors: dict[str, Tensor] = {tensor.name: tensor for tensor in file.tensors}
    for node in nodes:
        # TFLite keeps such an output outside its arena, so TIDL takes it for a constant.
        if node.op in _UNPACKERS and node.outputs and all(name and tensors[name].is_constant for name in node.inputs):
            tensors[node.outputs[0]] = replace(tensors[node.outputs[0]], is_constant=True)
    graph = Graph(nodes, tensors, _positions(inputs), _positions(outputs), work_of=_work_of)
    graph.order = nodes
    return graph


class _MainGraph:
    def __init__(self, model: Any, size: int) -> None:
        self.main, self._model, self._size = model.Subgraphs(0), model, size
        self._references = 0
        model.Description()  # Reading each part shows whether the file's end is missing.
        self._buffers = list(map(self._bytes_of, _each(model.Buffers, model.BuffersLength(), "buffers")))
        self._stored = list(_each(self.main.Tensors, self.main.TensorsLength(), "tensors"))
        self._names = [(tensor.Name() or b"").decode(errors="replace") for tensor in self._stored]
        self.tensors: list[Tensor] = []
        taken = {""}
        for index, name in enumerate(self._names):
            while name in taken:  # TFLite knows a tensor by its index, and lets names repeat or be empty.
                name += f"#{index}"
            taken.add(name)
            self.tensors.append(self._tensor(self._stored[index], name))

    def nodes(self) -> Iterator[Node]:
        codes = [
            (max(code.BuiltinCode(), code.DeprecatedBuiltinCode()), (code.CustomCode() or b"").decode(errors="replace"))
            for code in _each(self._model.OperatorCodes, self._model.OperatorCodesLength(), "operators")
        ]
        for index, operator in enumerate(_each(self.main.Operators, self.main.OperatorsLength(), "operators")):
            code, custom = codes[operator.OpcodeIndex()]
            op = (code == CUSTOM and custom) or OPERATORS.get(code, f"operator {code}")
            inputs, outputs = self.names_in(operator, "Inputs"), self.names_in(operator, "Outputs")
            attributes = {"code": code, **_attributes(operator)}
            if op in _CONVOLUTIONS and code != CUSTOM:
                attributes["kernel_shape"] = self.tensors[operator.Inputs(1)].dims[1:3]
            if code == CUSTOM and len(inputs) > 2 and inputs[2]:
                attributes["anchor_grids"] = _grids_in(self._buffers[self._stored[operator.Inputs(2)].Buffer()])
            name = self._names[operator.Outputs(0)] if outputs and outputs[0] else f"{op}#{index}"
            yield Node(index, op, name, inputs, tuple(filter(None, outputs)), attributes)

    def names_in(self, table: Any, vector: str) -> tuple[str, ...]:
        """Return the names of the tensors that a vector lists, with an empty name for one that is left out."""
        length = getattr(table, f"{vector}Length")()
        self._references = _within(self._references + length, "inputs and outputs")
        indexes = getattr(table, f"{vector}AsNumpy")().tolist() if length else []
        if min(indexes, default=0) < -1:
            raise IndexError(indexes)
        return tuple(self.tensors[index].name if index >= 0 else "" for index in indexes)

    def _bytes_of(self, buffer: Any) -> Any:
        """Return a view of a buffer's bytes, or None. A model over 2 GB keeps them after its tables."""
        if buffer.DataLength():
            return buffer.DataAsNumpy()
        if buffer.Offset() > 1:
            return np.frombuffer(self._model._tab.Bytes, np.uint8, buffer.Size(), buffer.Offset())
        return None

    def _tensor(self, stored: Any, name: str) -> Tensor:
        shape = tuple(stored.ShapeAsNumpy().tolist()) if _within(stored.ShapeLength(), "axes") else ()
        element = _TYPES.get(stored.Type(), "unknown").lower()
        data, values = self._buffers[stored.Buffer()] if stored.Buffer() else None, None
        if data is not None and element in _VALUE_TYPES and len(data) <= 8 * _MOST_VALUES:
            values = data.view(_VALUE_TYPES[element]).tolist()
            if element == "float32" and values[1:] and any(values):
                values = None  # A short bias, which would make nodes differ that every limit treats alike.
        is_bare = element in ("uint8", "int8") and not (stored.Quantization() and stored.Quantization().ScaleLength())
        return StoredTensor(name, element, shape, is_constant=data is not None, values=values, lacks_scale=is_bare)


def _each(item: Callable[[int], Any], length: int, what: str) -> Iterator[Any]:
    if length:
        item(length - 1)  # A length that runs past the file's end is damage, and no large model.
    return map(item, range(_within(length, what)))


def _within(count: int, what: str) -> int:
    if count > _MOST[what]:
        raise InputError(f"it is damaged, or has more than the {_MOST[what]:,} {what} that tidldiag reads")
    return count


def _positions(names: tuple[str, ...]) -> dict[str, int]:
    return {name: position for position, name in enumerate(names)}


def _attributes(operator: Any) -> dict[str, Any]:
    table, kind = operator.BuiltinOptions(), getattr(tflite, _OPTIONS.get(operator.BuiltinOptionsType(), ""), None)
    if table is None or kind is None:
        return {}
    options = kind()
    options.Init(table.Bytes, table.Pos)
    attributes = {}
    for name, methods in _ATTRIBUTES.items():
        if hasattr(options, methods[0]):
            values = [getattr(options, method)() for method in methods]
            attributes[name] = values if values[1:] else _WORDS[name][values[0]] if name in _WORDS else values[0]
    return attributes


def _grids_in(anchors: Any) -> int:
    """Count the grids of a detector's anchors as TIDL does: one starts where both coordinates of the centre go back."""
    if anchors is None or len(anchors) < 16:
        return 0
    centres = anchors[: min(len(anchors), 1 << 24) // 16 * 16].view("<f4").reshape(-1, 4)[:, :2]
    with np.errstate(all="ignore"):  # TIDL reads quantized anchors as floats too.
        return 1 + int((centres[1:] + _ANCHOR_STEP < centres[:-1]).all(axis=1).sum())


def _work_of(node: Node, graph: Graph) -> int:
    """Estimate a node's multiplications."""
    values = sum(graph.tensor(name).size for name in node.outputs)
    weights = graph.tensor(node.inputs[1]).dims if len(node.inputs) > 1 else []
    if node.op in ("CONV_2D", "FULLY_CONNECTED", "TRANSPOSE_CONV"):
        return values * math.prod(weights[1:])
    if node.op == "BATCH_MATMUL":
        return values * math.prod(weights[-2:-1])
    return values * math.prod(node.attributes.get("kernel_shape", ()))

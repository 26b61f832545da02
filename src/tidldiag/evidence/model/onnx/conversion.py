"""Turns an ONNX model into the plain graph that TIDL is handed."""

from __future__ import annotations

import math
import struct
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from onnx import AttributeProto, ModelProto, NodeProto, TensorProto, ValueInfoProto

from tidldiag.core.errors import InputError
from tidldiag.evidence.model.graph import Graph, Node, Tensor
from tidldiag.evidence.model.tables import ONNX

_STANDARD_DOMAINS = ("", "ai.onnx")
# For each type that a setting can have: the most values to keep, the field that holds them, and their code as raw data.
_SETTINGS: dict[int, tuple[int, str, str]] = {
    TensorProto.FLOAT: (8, "float_data", "f"),
    TensorProto.INT32: (1 << 16, "int32_data", "i"),
    TensorProto.INT64: (1 << 16, "int64_data", "q"),
}
_COPY_MARK = "/duplicated"  # ONNX Runtime gives each reader of a DequantizeLinear a copy of its own.


def graph_of(model: ModelProto) -> Graph:
    """Constant nodes become constants, as they do when ONNX Runtime loads a file."""
    graph = model.graph
    tensors = {value.name: _declared(value, is_inner=True) for value in graph.value_info}
    for value in (*graph.output, *graph.input):
        tensor, inner = _declared(value, is_inner=value.name in tensors), tensors.get(value.name)
        tensors[value.name] = inner if inner and not tensor.shape else tensor
    for sparse in graph.sparse_initializer:
        name = sparse.values.name
        tensors[name] = Tensor(name, "sparse", tuple(sparse.dims), is_constant=True)
    tensors |= {stored.name: _constant(stored.name, stored) for stored in graph.initializer}
    nodes: list[Node] = []
    for node in graph.node:
        if node.op_type == "Constant" and node.output and node.attribute:
            tensors[node.output[0]] = _constant(node.output[0], _held_by(node))
        else:
            attributes = {attribute.name: _attribute(attribute) for attribute in node.attribute}
            domain = "" if node.domain in _STANDARD_DOMAINS else node.domain
            wiring = tuple(node.input), tuple(node.output)
            nodes.append(Node(len(nodes), node.op_type, node.name, *wiring, attributes, domain, _read_in_bodies(node)))
    inputs = {value.name: position for position, value in enumerate(graph.input)}
    outputs = {value.name: position for position, value in enumerate(graph.output)}
    names = [*tensors, *(text for node in nodes for text in (node.op, node.name, *node.inputs, *node.outputs))]
    if not all(isinstance(name, str) for name in names):
        raise InputError("a name in the graph is not UTF-8 text, so the file is damaged")
    _check_wiring(nodes, tensors, inputs, outputs)
    plain = Graph(nodes, tensors, inputs, outputs, opset_of(model), model.ir_version, _multiplications)
    _see_through_dequantization(plain)
    return plain


def opset_of(model: ModelProto) -> int:
    return max((entry.version for entry in model.opset_import if entry.domain in _STANDARD_DOMAINS), default=0)


def _multiplications(node: Node, graph: Graph) -> int:
    """Estimate a node's multiplications. A node of unknown shape counts as much as it has weights."""
    first, second = (graph.tensor(name) for name in (*node.inputs, "", "")[:2])
    output = graph.tensor(next(iter(node.outputs), ""))
    per_value = 1
    if node.op in ("Conv", "FusedConv", "ConvTranspose") and second.rank:
        per_value = second.size // max(second.dims[0], 1)
    elif node.op in ("MatMul", "Gemm") and first.rank:
        per_value = first.dims[-1]
    elif node.op in ("LSTM", "GRU", "RNN") and first.rank and second.rank:
        return max(math.prod(first.dims[:-1]), 1) * (second.size + graph.tensor((*node.inputs, "")[2]).size) or 1
    values = first.size if node.op == "ConvTranspose" else output.size
    return max(abs(values * per_value), second.size if second.is_constant else 1, 1)


def _read_in_bodies(node: NodeProto) -> tuple[str, ...] | None:
    inner = [inner for attribute in node.attribute for inner in attribute.g.node]
    return tuple(name for one in inner for name in (*one.input, *(_read_in_bodies(one) or ()))) if inner else None


def _check_wiring(nodes: list[Node], tensors: dict[str, Tensor], inputs: Iterable[str], outputs: Iterable[str]) -> None:
    written = Counter(name for node in nodes for name in node.outputs if name)
    given = {*written, *inputs, *(name for name, tensor in tensors.items() if tensor.is_constant)}
    for node in nodes:
        for name in node.outputs:
            if written[name] > 1:
                raise InputError(f"several nodes write the tensor `{name}`, which ONNX does not allow")
        for name in filter(None, node.inputs):
            if name not in given:
                raise InputError(f"the node `{node.label}` reads the tensor `{name}`, which nothing in the model gives")
    for name in outputs:
        if name not in given:
            raise InputError(f"no node writes the model's output `{name}`")


def _see_through_dequantization(graph: Graph) -> None:
    """TIDL reads quantized weights as float constants, and gives a copied tensor the shape of its original."""
    for node in graph.order:
        if node.op != "DequantizeLinear" or not node.inputs or not node.outputs:
            continue
        name, source = node.outputs[0], graph.tensor(node.inputs[0])
        quantizer = graph.producer.get(source.name)
        if quantizer and quantizer.op == "QuantizeLinear" and quantizer.inputs:
            source = graph.tensor(quantizer.inputs[0])
        if source.is_constant:
            graph.tensors[name] = Tensor(name, "float", source.shape, is_constant=True)
        elif _COPY_MARK in name:
            graph.tensors[name] = replace(graph.tensor(name.partition(_COPY_MARK)[0]), name=name)


def _type_name(number: int) -> str:
    return ONNX().element_types.get(number, f"type {number}" if number else "")


def _declared(value: ValueInfoProto, *, is_inner: bool) -> Tensor:
    for container in ("sequence", "map", "optional"):
        if value.type.HasField(f"{container}_type"):
            return Tensor(value.name, container, is_inner=is_inner)
    declared = value.type.tensor_type
    shape = tuple(  # Some exporters write a free size as -1.
        axis.dim_value if axis.HasField("dim_value") and axis.dim_value >= 0 else axis.dim_param or "?"
        for axis in declared.shape.dim
    )
    known = shape if declared.HasField("shape") else None
    return Tensor(value.name, _type_name(declared.elem_type), known, is_inner=is_inner)


def _constant(name: str, stored: TensorProto) -> Tensor:
    return Tensor(name, _type_name(stored.data_type), tuple(stored.dims), is_constant=True, values=_values(stored))


def _values(stored: TensorProto) -> list[float] | None:
    """Return the values of a constant that may be a setting, if the file holds them."""
    most, field, code = _SETTINGS.get(stored.data_type, (-1, "", ""))
    count = math.prod(stored.dims)
    if not 0 <= count <= most:
        return None
    if len(stored.raw_data) == count * struct.calcsize(code):
        return list(struct.unpack(f"<{count}{code}", stored.raw_data))
    return list(getattr(stored, field)) if len(getattr(stored, field)) == count else None


def _held_by(constant: NodeProto) -> TensorProto:
    attribute = constant.attribute[0]
    if attribute.type == AttributeProto.TENSOR:
        held: TensorProto = attribute.t
        return held
    value = _attribute(attribute)
    values, dims = (value, [len(value)]) if isinstance(value, list) else ([value], [])
    if attribute.type in (AttributeProto.INT, AttributeProto.INTS):
        return TensorProto(data_type=TensorProto.INT64, dims=dims, int64_data=values)
    if attribute.type in (AttributeProto.FLOAT, AttributeProto.FLOATS):
        return TensorProto(data_type=TensorProto.FLOAT, dims=dims, float_data=values)
    return TensorProto(dims=dims)


def _attribute(attribute: AttributeProto) -> Any:
    """Return a number, a text, or a list of either. No limit concerns the other types, which are None."""
    if attribute.type == AttributeProto.STRING:
        return attribute.s.decode(errors="replace")
    if attribute.type == AttributeProto.STRINGS:
        return [text.decode(errors="replace") for text in attribute.strings]
    if attribute.type in (AttributeProto.INTS, AttributeProto.FLOATS):
        return [*attribute.ints, *attribute.floats]
    return {AttributeProto.INT: attribute.i, AttributeProto.FLOAT: attribute.f}.get(attribute.type)

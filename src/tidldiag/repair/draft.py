"""A model in which nodes are being replaced, and what a rewrite of one node consists of."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, helper, numpy_helper

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.repair.inference import inferred
from tidldiag.repair.wiring import copy_of, feeding, names_in, refill

FIRST_IR_WITH_UNLISTED_WEIGHTS = 4  # From it on, a weight that is also an input is only a default.
_SLICE_BOUNDS_AS_INPUTS = 10
_PADS_AS_INPUT = 11
_SUM_AXES_AS_INPUT = 13
_REDUCED_AXES_AS_INPUT = 18


class NodeRewrite(NamedTuple):
    """`write` adds nodes to the draft that give the node's outputs, or adds none if it cannot keep their values.

    It is tried on the node that has its `role` in a wrong form which names it, and on each node for which TIDL refuses
    all the nodes that `refused` returns.
    """

    name: str
    operators: tuple[str, ...]
    summary: str
    write: Callable[[Draft, Node], None]
    refused: Callable[[Graph, Node], list[Node]] | None = lambda graph, node: [node]
    role: str = "node"


class Draft:
    """`graph` stays the graph of the model that was given, which is not changed."""

    def __init__(self, model: ModelProto) -> None:
        self.graph = graph_of(model)
        self._model = model
        self._stored = {tensor.name: tensor for tensor in model.graph.initializer}
        if model.ir_version >= FIRST_IR_WITH_UNLISTED_WEIGHTS:
            self._stored = {name: tensor for name, tensor in self._stored.items() if name not in self.graph.inputs}
        for node in model.graph.node:
            if node.op_type == "Constant" and node.attribute and node.attribute[0].HasField("t"):
                self._stored[node.output[0]] = node.attribute[0].t
        self._taken = names_in(model.graph)
        self._constants: dict[str, NodeProto] = {}
        self._known: dict[object, str] = {}
        self._replacements: dict[str, list[NodeProto]] = {}
        self._added: list[NodeProto] = []
        self._stem = ""

    def replace(self, node: Node, rewrite: NodeRewrite) -> list[str]:
        """Return the names of the nodes that take this one's place. Call it in the graph's order."""
        self._stem, self._added = node.label, []
        rewrite.write(self, node)
        if self._added:
            self._replacements[node.outputs[0]] = self._added
        return [added.name for added in self._added]

    def shape(self, name: str) -> list[int]:
        """Return the shape of a float32 tensor whose sizes are all known, and otherwise an empty list."""
        tensor = self.graph.tensor(name)
        return tensor.dims if tensor.type == "float" and min(tensor.dims, default=0) > 0 else []

    def array(self, name: str) -> NDArray[Any] | None:
        """Return the values of a constant, or None for any other tensor."""
        if name in self._stored:
            return numpy_helper.to_array(self._stored[name])
        tensor = self.graph.tensor(name)
        if tensor.values is None or name in self.graph.inputs:
            return None
        return np.asarray(tensor.values, "float32" if tensor.type == "float" else tensor.type).reshape(tensor.dims)

    def setting(self, node: Node, attribute: str, position: int) -> list[int] | None:
        """Return what is an attribute in older opsets and an input in newer ones: empty if absent, None if variable."""
        name = node.inputs[position] if position < len(node.inputs) else ""
        if not name:
            return list(node.attributes.get(attribute, []))
        values = self.array(name)
        return None if values is None else [int(value) for value in values.flat]

    def producer(self, name: str, *ops: str) -> Node | None:
        """Return the node that computes a tensor, if it is one of these standard operators."""
        node = self.graph.producer.get(name)
        return node if node and node.op in ops and not node.domain else None

    def constant(self, values: Any, dtype: str = "int64") -> str:
        array = np.asarray(values, dtype)
        content = dtype, array.shape, array.tobytes()
        if content not in self._known:
            name = self._known[content] = self._unused_name("constant")
            tensor = numpy_helper.from_array(array, name)
            self._constants[name] = helper.make_node("Constant", [], [name], value=tensor)
        return self._known[content]

    def add(self, op: str, inputs: Sequence[str], output: str = "", **attributes: Any) -> str:
        """Add a node and return its output. Unless `output` names that, an equal node that was added is used again."""
        content = op, tuple(inputs), repr(attributes)
        if output or content not in self._known:
            name = self._unused_name(op)
            self._known[content] = output or self._unused_name(f"{op}_output")
            self._added.append(helper.make_node(op, inputs, [self._known[content]], name, **attributes))
        return self._known[content]

    def add_with(self, op: str, name: str, values: Any, output: str = "") -> str:
        """Add a node whose second operand is a float32 constant."""
        return self.add(op, [name, self.constant(values, "float32")], output)

    def reshape(self, name: str, shape: Sequence[int], output: str = "") -> str:
        return self.add("Reshape", [name, self.constant(shape)], output)

    def slice(self, name: str, axis: int, start: int, end: int, output: str = "") -> str:
        if self.graph.opset < _SLICE_BOUNDS_AS_INPUTS:
            return self.add("Slice", [name], output, starts=[start], ends=[end], axes=[axis])
        return self.add("Slice", [name, *(self.constant([value]) for value in (start, end, axis, 1))], output)

    def pad(self, name: str, pads: Sequence[int], output: str = "") -> str:
        """Add zeros around the height and width. `pads` is top, left, bottom and right."""
        on_all_axes = [0, 0, *pads[:2], 0, 0, *pads[2:]]
        if self.graph.opset < _PADS_AS_INPUT:
            return self.add("Pad", [name], output, pads=on_all_axes)
        return self.add("Pad", [name, self.constant(on_all_axes)], output)

    def reduce(self, op: str, name: str, axes: Sequence[int], keepdims: int) -> str:
        if self.graph.opset < (_SUM_AXES_AS_INPUT if op == "ReduceSum" else _REDUCED_AXES_AS_INPUT):
            return self.add(op, [name], axes=list(axes), keepdims=keepdims)
        return self.add(op, [name, self.constant(axes)], keepdims=keepdims)

    def finished(self) -> ModelProto:
        """Return the new model, with shapes, and without what only the replaced nodes read."""
        model = copy_of(self._model)
        graph = model.graph
        nodes = [new for old in graph.node for new in self._replacements.get(next(iter(old.output), ""), [old])]
        if model.ir_version < FIRST_IR_WITH_UNLISTED_WEIGHTS:
            nodes[:0] = self._constants.values()
        else:
            graph.initializer.extend(node.attribute[0].t for node in self._constants.values())
        ends = [value.name for value in (*graph.input, *graph.output)]
        refill(graph.node, nodes)
        needed = feeding(graph, ends)
        refill(graph.node, (node for node in graph.node if not needed.isdisjoint(node.output)))
        for position in reversed(range(len(graph.initializer))):
            if graph.initializer[position].name not in needed:
                del graph.initializer[position]
        return inferred(model)

    def _unused_name(self, ending: str) -> str:
        names = (f"{self._stem}/{ending}_{number}" for number in itertools.count())
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

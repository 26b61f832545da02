"""A model in which nodes are being replaced, and what a rewrite of one node consists of."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from onnx import ModelProto, NodeProto, helper, numpy_helper

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.repair.inference import inferred
from tidldiag.repair.wiring import copy_of, feeding, names_in, refill

FIRST_IR_WITH_UNLISTED_WEIGHTS = 4  # From it on, a weight that is also an input is only a default.


class NodeRewrite(NamedTuple):
    """`write` adds nodes to the draft, the last of which gives the node's output, or adds none."""

    name: str
    operators: tuple[str, ...]
    summary: str
    write: Callable[[Draft, Node], None]
    culprits: Callable[[Graph, Node], list[Node]] = lambda graph, node: [node]  # The nodes that TIDL refuses.


class Draft:
    """`graph` stays the graph of the model that was given, which is not changed."""

    def __init__(self, model: ModelProto) -> None:
        self.graph = graph_of(model)
        self._model = model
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

    def setting(self, node: Node, attribute: str, position: int) -> list[int] | None:
        """Return what is an attribute in older opsets and an input in newer ones: empty if absent, None if variable."""
        name = node.inputs[position] if position < len(node.inputs) else ""
        if not name:
            return list(node.attributes.get(attribute, []))
        values = self.graph.tensor(name).values
        is_default = name in self.graph.inputs and self._model.ir_version >= FIRST_IR_WITH_UNLISTED_WEIGHTS
        return None if values is None or is_default else [int(value) for value in values]

    def constant(self, values: Any, dtype: str = "int64") -> str:
        array = np.asarray(values, dtype)
        likeness = dtype, array.shape, array.tobytes()
        if likeness not in self._known:
            name = self._known[likeness] = self._fresh("constant")
            tensor = numpy_helper.from_array(array, name)
            self._constants[name] = helper.make_node("Constant", [], [name], value=tensor)
        return self._known[likeness]

    def add(self, op: str, inputs: Sequence[str], output: str = "", **attributes: Any) -> str:
        """Add a node and return its output. Unless `output` names that, an equal node that was added is used again."""
        likeness = op, tuple(inputs), repr(attributes)
        if output or likeness not in self._known:
            name = self._fresh(op)
            self._known[likeness] = output or self._fresh(f"{op}_output")
            self._added.append(helper.make_node(op, inputs, [self._known[likeness]], name, **attributes))
        return self._known[likeness]

    def reshape(self, name: str, shape: Sequence[int], output: str = "") -> str:
        return self.add("Reshape", [name, self.constant(shape)], output)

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

    def _fresh(self, ending: str) -> str:
        names = (f"{self._stem}/{ending}_{number}" for number in itertools.count())
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

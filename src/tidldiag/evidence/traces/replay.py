"""Runs the float model one stage at a time, from the input or from TIDL's tensors. It holds only the live tensors."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, helper, numpy_helper

from tidldiag.evidence.traces.errors import error_parts
from tidldiag.evidence.traces.files import Array
from tidldiag.evidence.traces.job import Stage

_MERGING = ("Add", "Sub", "Sum", "Concat")
_WEIGHTED = ("Conv", "ConvTranspose", "Gemm", "MatMul")


class Step(NamedTuple):
    """The nodes that compute a tensor from those of earlier steps."""

    tensor: str
    nodes: Sequence[NodeProto]
    sources: Mapping[str, int | None]  # For each tensor that it reads, the step that gives it, or None for an input.


class Replay:
    """There is a step for each stage, and after those one for each end."""

    def __init__(
        self,
        model: ModelProto,
        stages: Sequence[Stage],
        ends: Sequence[str],
        inputs: Mapping[str, Array],
        open_session: Callable[[bytes], Any],
    ) -> None:
        self._model, self._stages, self._inputs, self._open_session = model, stages, inputs, open_session
        self._weights = {tensor.name: tensor for tensor in model.graph.initializer}
        self._producers = {name: (n, node) for n, node in enumerate(model.graph.node) for name in node.output}
        self._input_names = {value.name for value in model.graph.input} - set(self._weights)
        self._sessions: dict[int, Any] = {}
        self._forms: dict[int, tuple[tuple[int, ...], Any]] = {}
        self.steps: list[Step] = []
        latest: dict[str, int] = {}
        for tensor in [*(stage.tensor for stage in stages), *ends]:
            self.steps.append(self._step(tensor, latest))
            latest[tensor] = len(self.steps) - 1
        self._last_reader = {source: n for n, step in enumerate(self.steps) for source in step.sources.values()}

    def _step(self, tensor: str, latest: Mapping[str, int]) -> Step:
        nodes: dict[int, NodeProto] = {}
        sources: dict[str, int | None] = {}
        waiting = [tensor]
        while waiting:
            name = waiting.pop()
            if name in latest or name in self._input_names:
                sources[name] = latest.get(name)
            elif name in self._producers and self._producers[name][0] not in nodes:
                position, nodes[position] = self._producers[name]
                waiting += _read_by(nodes[position])
        return Step(tensor, [nodes[position] for position in sorted(nodes)], sources)

    def lacks_input(self, number: int) -> bool:
        return any(source is None and name not in self._inputs for name, source in self.steps[number].sources.items())

    def run(
        self, first: int = 0, values: Mapping[int, Array] | None = None, noisy: Container[int] = ()
    ) -> Iterator[tuple[int, Array]]:
        """Yield each step's tensor from `first` on. Earlier steps have their `values`, or else TIDL's.

        The own error of TIDL's layer is added to each of the `noisy` steps.
        """
        live = dict(values or {})
        for number in range(first, len(self.steps)):
            live[number] = self.compute(number, live)
            if number in noisy:
                live[number] = live[number] + self._noise(number)
            yield number, live[number]
            for done in [step for step in live if self._last_reader.get(step, 0) <= number]:
                del live[done]

    def compute(self, number: int, values: Mapping[int, Array] | None = None) -> Array:
        """Return what the float model computes for a step, from `values` or else from TIDL's tensors."""
        step = self.steps[number]
        if self.lacks_input(number):
            stage = self._stages[number]
            result = stage.trace.read().reshape(stage.shape)
        else:
            feed = self._feed(number, values or {})
            if step.nodes and number not in self._sessions:
                self._sessions[number] = self._open_session(self._piece(step, feed).SerializeToString())
            result = self._sessions[number].run(None, feed)[0] if step.nodes else feed[step.tensor]
        self._forms.setdefault(number, (result.shape, result.dtype))
        return result

    def traced(self, number: int) -> Array | None:
        """Return TIDL's tensor for a step that has been computed once, or None if its trace has another size."""
        shape, element_type = self._forms[number]
        values = self._stages[number].trace.read()
        return values.astype(element_type, copy=False).reshape(shape) if values.size == np.prod(shape) else None

    def _noise(self, number: int) -> Array:
        """Return a layer's own error, without its clipping and each channel's mean, which earlier errors can cause."""
        exact, traced = self.compute(number), self.traced(number)
        assert traced is not None
        parts = error_parts(exact, traced, self._stages[number].trace.grid)
        noise = parts["rest"] + parts.get("rounding", 0)
        means = noise.mean((2, 3), keepdims=True) if noise.ndim == 4 and noise[0, 0].size > 1 else 0
        return np.asarray(noise - means, exact.dtype)

    def _feed(self, number: int, values: Mapping[int, Array]) -> dict[str, Array]:
        feed = {}
        for name, source in self.steps[number].sources.items():
            if source is None or source in values:
                feed[name] = self._inputs[name] if source is None else values[source]
            else:
                traced = self.traced(source)
                feed[name] = self.compute(source) if traced is None else traced
        return feed

    def _piece(self, step: Step, feed: Mapping[str, Array]) -> ModelProto:
        read = {name for node in step.nodes for name in _read_by(node)}
        graph = GraphProto(name="step", node=step.nodes, output=[{"name": step.tensor}])
        for node in graph.node:  # A Split may be run for one output while another is fed.
            node.output[:] = [f"{name}/not read" if name in feed else name for name in node.output]
        graph.initializer.extend(self._weights[name] for name in sorted(read & self._weights.keys()))
        for name, values in feed.items():
            graph.input.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(values.dtype), None))
        version, model = max(self._model.ir_version, 4), self._model
        return ModelProto(ir_version=version, opset_import=model.opset_import, functions=model.functions, graph=graph)

    def merged(self, number: int) -> list[Array]:
        """Return the tensors and constants that a step adds or joins."""
        feed = {} if self.lacks_input(number) else self._feed(number, {})
        names = [name for node in self.steps[number].nodes if node.op_type in _MERGING for name in node.input]
        found = [feed[name] if name in feed else self._constant(name) for name in names]
        return [values for values in found if values is not None]

    def filters(self, number: int) -> Array | None:
        """Return a step's weights with a row for each output channel, and a batch normalization folded in."""
        filters = None
        for node in self.steps[number].nodes:
            if node.op_type in _WEIGHTED and (weights := self._constant(node.input[1])) is not None:
                axis = {"Conv": 0, "ConvTranspose": 1}.get(node.op_type, 0 if _attribute(node, "transB", 0) else -1)
                filters = np.moveaxis(weights, axis, 0).reshape(weights.shape[axis], -1)
            elif node.op_type == "BatchNormalization" and filters is not None:
                scale, variance = self._constant(node.input[1]), self._constant(node.input[4])
                if scale is not None and variance is not None and len(scale) == len(filters):
                    filters = filters * (scale / np.sqrt(variance + _attribute(node, "epsilon", 1e-5)))[:, None]
        return filters

    def _constant(self, name: str) -> Array | None:
        node = self._producers[name][1] if name in self._producers else None
        tensor = _attribute(node, "value", None) if node and node.op_type == "Constant" else self._weights.get(name)
        return numpy_helper.to_array(tensor) if isinstance(tensor, TensorProto) else None


def _read_by(node: NodeProto) -> list[str]:
    """Return a node's inputs, and the names that the body of an If or a Loop reads."""
    inner = [name for attribute in node.attribute for part in attribute.g.node for name in _read_by(part)]
    return [name for name in (*node.input, *inner) if name]


def _attribute(node: NodeProto, name: str, default: Any) -> Any:
    return next((helper.get_attribute_value(each) for each in node.attribute if each.name == name), default)

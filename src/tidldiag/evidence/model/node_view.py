"""A node as the rows of the table `operator-limits` see it. docs/models.md lists these names."""

from __future__ import annotations

import itertools
import math
from functools import cached_property
from typing import Any

from tidldiag.evidence.model.graph import Graph, Node, Tensor
from tidldiag.evidence.model.shapes import Gap


class NodeView:
    def __init__(self, node: Node, graph: Graph, gap: Gap | None = None) -> None:
        self.node, self._graph = node, graph
        self.op, self.domain, self.attr, self.gap = node.op, node.domain, node.attributes, gap
        self.inputs = [graph.tensor(name) for name in node.inputs]
        self.outputs = [graph.tensor(name) for name in node.outputs]
        self.variables = [tensor for tensor in self.inputs if tensor.name and not tensor.is_constant]
        self.constants = [tensor for tensor in self.inputs if tensor.is_constant]
        self.data = self.variables[0] if self.variables else self.input(0)
        self.output = self.outputs[0] if self.outputs else Tensor("")
        self.shape, self.rank, self.opset = self.data.dims, self.data.rank, graph.opset

    def without_names(self) -> str:
        """Return all that a limit can depend on, so that nodes which are alike are checked once."""
        inputs, outputs = (
            [(bool(tensor.name), tensor.type, tensor.shape, tensor.is_constant, tensor.values) for tensor in tensors]
            for tensors in (self.inputs, self.outputs)
        )
        origin = self.gap and self.gap.origin
        ends = self.reads_model_input, self.writes_model_output
        return repr((self.op, self.domain, self.attr, inputs, outputs, origin, ends))

    def input(self, position: int) -> Tensor:
        return self.inputs[position] if position < len(self.inputs) else Tensor("")

    def is_variable(self, *positions: int) -> bool:
        """Whether any of these inputs is given, and computed at run time."""
        return any(tensor.name and not tensor.is_constant for tensor in map(self.input, positions))

    @property
    def computed_setting(self) -> Tensor:
        """The first input after the data that is computed at run time."""
        return next((tensor for tensor in self.inputs[1:] if tensor in self.variables), Tensor(""))

    def setting(self, attribute: str, position: int) -> list[Any]:
        """Return the values of what older opsets give as an attribute, and newer ones as a constant input."""
        value = self.attr.get(attribute, self.input(position).values)
        return value if isinstance(value, list) else [] if value is None else [value]

    def axis(self, default: int = 0) -> int:
        """Return the attribute `axis`, counted from the end."""
        return self.from_end(self.attr.get("axis", default))

    def from_end(self, axis: int) -> int:
        return axis - self.rank if axis >= 0 else axis

    def is_run(self, values: list[int] | None) -> bool:
        """Whether each value is one above the one before it."""
        return all(second - first == 1 for first, second in itertools.pairwise(values or ()))

    @property
    def reads_model_input(self) -> bool:
        return self.input(0).name in self._graph.inputs

    @property
    def writes_model_output(self) -> bool:
        return self.output.name in self._graph.outputs

    @property
    def neighbours(self) -> list[str]:
        """The operators that feed the node or read from it. Only `fixable` may depend on them."""
        return [node.op for node in (*self._graph.before(self.node), *self._graph.after(self.node))]

    @cached_property
    def kernel(self) -> list[int]:
        return list(self.attr.get("kernel_shape") or self.input(1).dims[2:])

    @cached_property
    def strides(self) -> list[int]:
        return list(self.attr.get("strides") or [1] * len(self.kernel))

    @cached_property
    def window(self) -> str:
        """The kernel and the stride, such as `3x3/2`, or `1x2/1x2` when the strides differ."""
        strides = self.strides[:1] if len(set(self.strides)) == 1 else self.strides
        return "/".join("x".join(map(str, sizes)) for sizes in (self.kernel, strides))

    @property
    def window_in_words(self) -> str:
        return self.window.replace("/", " with stride ")

    @property
    def is_dilated(self) -> bool:
        return any(step != 1 for step in self.attr.get("dilations", ()))

    @property
    def is_depthwise(self) -> bool:
        filters, channels_per_group = self.input(1).dims[:2]
        return self.attr.get("group", 1) == filters and channels_per_group in (1, filters)

    @cached_property
    def pads(self) -> list[int]:
        """The pads at the start of each spatial axis and then at its end, with `auto_pad` worked out."""
        if self.op == "Pad":
            pads = [int(pad) for pad in self.setting("pads", 1)]
            axes = [self.from_end(int(axis)) for axis in self.input(3).values or range(len(pads) // 2)]
            sides = (dict(zip(axes, half, strict=False)) for half in (pads, pads[len(axes) :]))
            return [side.get(axis, 0) for side in sides for axis in (-2, -1)]
        count, mode = len(self.kernel), self.attr.get("auto_pad", "")
        if not mode.startswith("SAME"):
            return list(self.attr.get("pads") or [0] * 2 * count)
        totals = [
            max(span - (stride if self.op == "ConvTranspose" else size % stride or stride), 0)
            for size, span, stride in zip(self.shape[-count:], self.spans, self.strides, strict=True)
        ]
        smaller, larger = [total // 2 for total in totals], [(total + 1) // 2 for total in totals]
        return smaller + larger if mode == "SAME_UPPER" else larger + smaller

    @property
    def padding(self) -> list[int]:
        """The larger pad of each spatial axis."""
        count = len(self.pads) // 2
        return [max(pair) for pair in zip(self.pads[:count], self.pads[count:], strict=True)]

    @property
    def spans(self) -> list[int]:
        """How many pixels the kernel reaches across, with its dilation."""
        dilations = self.attr.get("dilations") or [1] * len(self.kernel)
        return [dilation * (kernel - 1) + 1 for kernel, dilation in zip(self.kernel, dilations, strict=True)]

    @property
    def plane(self) -> int:
        """The number of values in one channel."""
        return math.prod(self.shape[2:])

    @cached_property
    def scales(self) -> list[float]:
        """A Resize's scale for each axis. It is empty unless a constant gives the scales or the sizes."""
        scales = self.input(1 if self.opset <= 10 or self.op == "Upsample" else 2).values
        axes = [axis % self.rank for axis in self.attr.get("axes") or range(self.rank)]
        sizes = zip(axes, self.input(3).values or (), strict=False)
        given = (
            dict(zip(axes, scales, strict=False)) if scales else {axis: size / self.shape[axis] for axis, size in sizes}
        )
        return [round(given.get(axis, 1.0), 6) for axis in range(self.rank)] if given else []

    @property
    def padded_axes(self) -> list[int]:
        """The axes that a Pad changes or names, counted from the end."""
        pads = self.setting("pads", 1)
        count = len(pads) // 2
        named = [self.from_end(int(axis)) for axis in self.input(3).values or ()]
        return named or [axis - count for axis in range(count) if pads[axis] or pads[count + axis]]

    @property
    def perm(self) -> list[int]:
        return list(self.attr.get("perm") or reversed(range(self.rank)))

    @property
    def kept_pairs(self) -> int:
        """How many pairs of neighbouring axes a Transpose keeps together."""
        return sum(second - first == 1 for first, second in itertools.pairwise(self.perm))

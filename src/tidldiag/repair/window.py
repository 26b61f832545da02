"""Reads the window of a Conv, a pool or a Slice as plain values, and writes nodes that have such windows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from numpy.typing import NDArray

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft


@dataclass(frozen=True)
class Window:
    """`pads` has the start of each axis, and then the end of each."""

    kernel: list[int]
    strides: list[int]
    pads: list[int]
    dilations: list[int]

    @property
    def is_evenly_padded(self) -> bool:
        return self.pads[: len(self.kernel)] == self.pads[len(self.kernel) :]

    def is_square(self, kernel: int, stride: int) -> bool:
        """Tell whether this is an undilated 2-D window with that kernel and stride on both axes."""
        return (self.kernel, self.strides, self.dilations) == ([kernel] * 2, [stride] * 2, [1, 1])

    def output_sizes(self, sizes: Sequence[int]) -> list[int]:
        rank = len(self.kernel)
        spans = ((kernel - 1) * dilation + 1 for kernel, dilation in zip(self.kernel, self.dilations, strict=True))
        return [
            (size + self.pads[axis] + self.pads[rank + axis] - span) // self.strides[axis] + 1
            for axis, (size, span) in enumerate(zip(sizes, spans, strict=True))
        ]


@dataclass(frozen=True)
class Conv(Window):
    """A Conv with constant weights. `bias` is the name of a tensor, or empty."""

    source: str
    weights: NDArray[Any]
    bias: str = ""
    group: int = 1


def window_of(draft: Draft, node: Node, kernel: Sequence[int] = ()) -> Window | None:
    """Return the window of a node, or None unless its input's sizes are known and give its output's."""
    attributes, sizes = node.attributes, draft.graph.tensor(node.inputs[0]).dims[2:]
    kernel = list(kernel or attributes.get("kernel_shape", ()))
    strides, dilations = (attributes.get(name) or [1] * len(kernel) for name in ("strides", "dilations"))
    pads = attributes.get("pads") or [0] * 2 * len(kernel)
    if not len(sizes) == len(kernel) == len(strides) == len(dilations) == len(pads) / 2 or min(sizes, default=0) <= 0:
        return None
    if (automatic := attributes.get("auto_pad", "")).startswith("SAME"):
        totals = [
            max((-(-size // stride) - 1) * stride + (length - 1) * dilation + 1 - size, 0)
            for size, length, stride, dilation in zip(sizes, kernel, strides, dilations, strict=True)
        ]
        smaller, larger = [total // 2 for total in totals], [total - total // 2 for total in totals]
        pads = smaller + larger if automatic == "SAME_UPPER" else larger + smaller
    window = Window(kernel, strides, pads, dilations)
    return window if window.output_sizes(sizes) == draft.graph.tensor(node.outputs[0]).dims[2:] else None


def conv_of(draft: Draft, node: Node, rank: int = 2) -> Conv | None:
    """Return a float32 Conv over `rank` axes, or None if it is another or its weights are computed."""
    weights = draft.array(node.inputs[1])
    if weights is None or weights.ndim != rank + 2 or not draft.shape(node.inputs[0]):
        return None
    if not (window := window_of(draft, node, weights.shape[2:])):
        return None
    bias, group = "".join(node.inputs[2:]), node.attributes.get("group", 1)
    return Conv(**vars(window), source=node.inputs[0], weights=weights, bias=bias, group=group)


def cuts_of(draft: Draft, node: Node) -> list[tuple[int, slice]]:
    """Return the axes and ranges of a Slice that has positive steps. ONNX clamps its bounds as Python does."""
    if node.op != "Slice" or node.domain:
        return []
    starts, ends, axes, steps = (draft.setting(node, "", position) for position in range(1, 5))
    if not starts or not ends or axes is None or steps is None:
        return []
    axes, steps = axes or list(range(len(starts))), steps or [1] * len(starts)
    if not len(starts) == len(ends) == len(axes) == len(steps) or min(steps) < 1:
        return []
    return [(axis, slice(*bounds)) for axis, *bounds in zip(axes, starts, ends, steps, strict=True)]


def add_products(draft: Draft, source: str, rows: NDArray[Any], columns: NDArray[Any], output: str) -> None:
    """Mix the rows and then the columns of each channel. A matrix has a row for each new pixel.

    Both products are always written: a 3x3 window straight after the first is wrong in TI's reference runner.
    """
    draft.add_with("MatMul", draft.add("MatMul", [draft.constant(rows, "float32"), source]), columns.T, output)


def add_conv(draft: Draft, conv: Conv, output: str = "") -> str:
    inputs = [conv.source, draft.constant(conv.weights, "float32"), *filter(None, [conv.bias])]
    window = {"kernel_shape": conv.kernel, "strides": conv.strides, "pads": conv.pads, "dilations": conv.dilations}
    return draft.add("Conv", inputs, output, **window, group=conv.group)


def add_conv_after_pad(draft: Draft, conv: Conv, shape: Sequence[int], output: str = "") -> str:
    """Add a Conv with a Pad node for its padding. `shape` is that of its source."""
    padded = draft.pad(conv.source, conv.pads)
    if [max(conv.pads[axis::2]) for axis in (0, 1)] == [size // 2 for size in conv.kernel]:
        # TIDL would take this Pad into the Conv again, and there make it even. A Reshape prevents that.
        padded = draft.reshape(padded, [*shape[:2], *(shape[2 + axis] + sum(conv.pads[axis::2]) for axis in (0, 1))])
    return add_conv(draft, replace(conv, source=padded, pads=[0] * 4), output)


def add_cropped_conv(draft: Draft, conv: Conv, starts: Sequence[int], output: str) -> None:
    """Add a Conv that may give more rows and columns than `output` has, and a Slice for each axis on which it does."""
    sizes = conv.output_sizes(draft.shape(conv.source)[2:])
    is_exact = sizes == draft.shape(output)[2:]
    crop(draft, add_conv(draft, conv, output if is_exact else ""), sizes, starts, output)


def crop(draft: Draft, name: str, sizes: Sequence[int], starts: Sequence[int], output: str) -> None:
    """Cut a tensor of the height and width `sizes` to those of `output`, from a first row and column."""
    wanted = draft.shape(output)[2:]
    axes = [axis for axis in (0, 1) if sizes[axis] != wanted[axis]]
    for axis in axes:
        name = draft.slice(name, 2 + axis, starts[axis], starts[axis] + wanted[axis], output * (axis == axes[-1]))

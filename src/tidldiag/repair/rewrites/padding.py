"""Rewrites borders that TIDL refuses, or that it would put in the wrong place."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import add_conv, add_conv_after_pad, add_cropped_conv, conv_of, crop, window_of

_WIDEST_BORDER = 11  # A wider one needs a Concat of more than the 24 inputs that a TIDL layer holds.
_LARGEST_BORDER_VALUE = 1  # A larger one may take the range of 8 bits away from the data.


def _borders(draft: Draft, pad: Node) -> dict[int, tuple[int, int]]:
    """Return the start and the end of each axis that a Pad widens, or nothing if they are computed or negative."""
    sizes = draft.graph.tensor(pad.inputs[0]).dims
    pads, given = draft.setting(pad, "pads", 1), draft.setting(pad, "axes", 3)
    if not pads or given is None or min(pads) < 0 or min(sizes, default=0) <= 0:
        return {}
    rank = len(sizes)
    axes = [axis % rank for axis in given or range(rank) if -rank <= axis < rank]
    if len(pads) != 2 * len(set(axes)) or len(axes) != len(given or sizes):
        return {}
    return {axis: (pads[at], pads[at + len(axes)]) for at, axis in enumerate(axes) if any(pads[at :: len(axes)])}


def _build_reflection(draft: Draft, node: Node) -> None:
    """TIDL slices only forwards, so each row or column of the border gets a Slice of its own."""
    sizes, borders = draft.graph.tensor(node.inputs[0]).dims, _borders(draft, node)
    if (step := {"reflect": 1, "edge": 0}.get(node.attributes.get("mode", ""))) is None:
        return
    if any(max(pair) > _WIDEST_BORDER or max(pair) * step >= sizes[axis] for axis, pair in borders.items()):
        return
    _add_copied_borders(draft, node.inputs[0], borders, step, node.outputs[0])


def _add_copied_borders(draft: Draft, name: str, borders: dict[int, tuple[int, int]], step: int, output: str) -> str:
    """Widen a tensor with its own rows and columns: mirrored ones for the step 1, and the edge for the step 0."""
    sizes = draft.graph.tensor(name).dims
    for axis, (before, after) in sorted(borders.items()):
        starts = [away * step for away in range(before, 0, -1)]
        ends = [sizes[axis] - 1 - away * step for away in range(1, after + 1)]
        first, last = ([draft.slice(name, axis, at, at + 1) for at in side] for side in (starts, ends))
        name = draft.add("Concat", [*first, name, *last], output if axis == max(borders) else "", axis=axis)
    return name


def _repeat_edge(draft: Draft, node: Node) -> None:
    """A window that reaches into the border also covers the edge, so a repeated edge changes no maximum."""
    pad, pool = draft.producer(node.inputs[0], "Pad"), window_of(draft, node)
    if not pad or not pool or any(pool.pads) or set(pool.dilations) != {1} or any(node.outputs[1:]):
        return
    borders, value = _borders(draft, pad), _border_value(draft, pad)
    if not borders or value is None or value > np.finfo(np.float32).min:
        return
    if all(axis >= 2 and max(pair) < min(pool.kernel[axis - 2], _WIDEST_BORDER) for axis, pair in borders.items()):
        window = {"kernel_shape": pool.kernel, "strides": pool.strides}
        draft.add("MaxPool", [_add_copied_borders(draft, pad.inputs[0], borders, 0, "")], node.outputs[0], **window)


def _merge_pad(draft: Draft, node: Node) -> None:
    """A MaxPool ignores its own padding, which equals padding with zeros only if no value is negative."""
    pad = draft.producer(node.inputs[0], "Pad")
    borders = _borders(draft, pad) if pad and _border_value(draft, pad) == 0 else {}
    if not pad or not borders or not set(borders) <= {2, 3}:
        return
    added = [borders.get(axis, (0, 0))[side] for side in (0, 1) for axis in (2, 3)]
    if node.op == "Conv" and (conv := conv_of(draft, node)):
        pads = [own + more for own, more in zip(conv.pads, added, strict=True)]
        merged = replace(conv, source=pad.inputs[0], pads=pads)
        # Of uneven pads, TIDL gets right only those that TensorFlow's SAME gives a strided Conv.
        is_same = conv.strides == [2, 2] and pads == [size // 2 - less for less in (1, 0) for size in conv.kernel]
        if merged.is_evenly_padded or is_same:
            add_conv(draft, merged, node.outputs[0])
        else:
            add_conv_after_pad(draft, merged, draft.shape(pad.inputs[0]), node.outputs[0])
    elif node.op == "MaxPool" and draft.producer(pad.inputs[0], "Relu") and not any(node.outputs[1:]):
        pool = window_of(draft, node)
        if pool and pool.dilations == [1, 1] and not any(pool.pads) and max(added) < min(pool.kernel):
            window = {"kernel_shape": pool.kernel, "strides": pool.strides, "pads": added}
            draft.add("MaxPool", pad.inputs[:1], node.outputs[0], **window)


def _border_value(draft: Draft, pad: Node) -> float | None:
    """Return the constant with which a Pad fills its border, if it has one."""
    name = "".join(pad.inputs[2:3])
    value = draft.array(name) if name else np.asarray(pad.attributes.get("value", 0))
    return value.item() if value is not None and pad.attributes.get("mode", "constant") == "constant" else None


def _add_border(draft: Draft, node: Node) -> None:
    """Pad with zeros, and add a constant that has the value in the border."""
    shape, borders, value = draft.shape(node.inputs[0]), _borders(draft, node), _border_value(draft, node)
    if len(shape) == 4 and borders and set(borders) <= {2, 3} and value and abs(value) <= _LARGEST_BORDER_VALUE:
        rows, columns = (borders.get(axis, (0, 0)) for axis in (2, 3))
        border = np.pad(np.zeros([1, 1, *shape[2:]]), [(0, 0), (0, 0), rows, columns], constant_values=value)
        zeros = draft.pad(node.inputs[0], [rows[0], columns[0], rows[1], columns[1]])
        draft.add_with("Add", zeros, border, node.outputs[0])


def _even_pads(draft: Draft, node: Node) -> None:
    """At a stride, add whole strides to each start until it is as wide as the end, and cut off what that adds."""
    conv = conv_of(draft, node)
    if not conv or conv.is_evenly_padded:
        return
    if conv.strides == [1, 1]:
        add_conv_after_pad(draft, conv, draft.shape(conv.source), node.outputs[0])
        return
    extra = [max(-((conv.pads[axis] - conv.pads[axis + 2]) // conv.strides[axis]), 0) for axis in (0, 1)]
    pads = [conv.pads[axis] + extra[axis] * conv.strides[axis] for axis in (0, 1)] * 2
    add_cropped_conv(draft, replace(conv, pads=pads), extra, node.outputs[0])


def _crop_transposed(draft: Draft, node: Node) -> None:
    """Ask for the last row and column, which TIDL computes in any case, and cut them off."""
    attributes, shape = node.attributes, draft.shape(node.outputs[0])
    is_explicit = attributes.get("auto_pad", "NOTSET") == "NOTSET" and "output_shape" not in attributes
    if len(shape) != 4 or not is_explicit or attributes.get("pads") != [1] * 4 or min(attributes["strides"]) < 2:
        return
    given = attributes.get("output_padding", [0, 0])
    if not any(given):
        larger = draft.add("ConvTranspose", node.inputs, **{**attributes, "output_padding": [1, 1]})
        crop(draft, larger, [size + 1 for size in shape[2:]], [0, 0], node.outputs[0])


BUILD_REFLECTION = NodeRewrite(
    "replace-reflect-pad", ("Pad",), "replaced a reflect or edge Pad with Slice and Concat nodes", _build_reflection
)
REPEAT_EDGE = NodeRewrite(
    "repeat-edge-before-pool",
    ("MaxPool",),
    "replaced the Pad of minus infinity before a MaxPool with copies of the edge",
    _repeat_edge,
    refused=lambda graph, node: [pad for pad in graph.before(node) if pad.op == "Pad"],
)
ADD_BORDER = NodeRewrite(
    "add-pad-value", ("Pad",), "replaced a Pad that has a value with a Pad of zeros and an Add", _add_border
)
MERGE_PAD = NodeRewrite(
    "merge-pad", ("Conv", "MaxPool"), "joined a Pad and the `pads` of the node after it", _merge_pad, refused=None
)
EVEN_PADS = NodeRewrite(
    "even-conv-pads", ("Conv",), "gave a Conv the same padding at both ends of each axis", _even_pads, refused=None
)
CROP_TRANSPOSED = NodeRewrite(
    "crop-conv-transpose",
    ("ConvTranspose",),
    "gave a ConvTranspose an `output_padding`, and cut off the last row and column",
    _crop_transposed,
    refused=None,
)

"""Writes an operator that TIDL lacks, or a form of one that it refuses, as a formula of those that it has."""

from __future__ import annotations

import functools
import math

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.repair.draft import Draft, NodeRewrite

_CLIP_BOUNDS_AS_INPUTS = 11
_SOFTMAX_ON_ONE_AXIS = 13
_MOST_CONCAT_INPUTS = 24
_NORMS = ("ReduceL2", "ReduceL1", "ReduceSumSquare")
_AFTER_A_NORM = ("Expand", "Clip", "Max", "Add", "ReduceMean")  # Between it and a Div, as in F.normalize.
_SELU_ALPHA, _SELU_GAMMA = 1.6732632, 1.050701


def _norm(draft: Draft, node: Node) -> None:
    if node.op == "Div":
        _divide_by_norm(draft, node)
        return
    source, output = node.inputs[0], node.outputs[0]
    shape, axes = draft.shape(output), draft.setting(node, "axes", 1)
    if not shape or not axes:
        return
    terms = draft.add("Abs", [source]) if node.op == "ReduceL1" else draft.add("Mul", [source, source])
    total = draft.reduce("ReduceSum", terms, axes, node.attributes.get("keepdims", 1))
    if node.op == "ReduceL2":
        draft.add("Sqrt", [total if axes[1:] else draft.reshape(total, shape)], output)  # `flatten-mean` adds its own.
    else:
        draft.reshape(total, shape, output)


def _norm_of(graph: Graph, node: Node) -> list[Node]:
    """Return the node if it is a norm, and for a Div the norm by which it divides, if there is one."""
    found = graph.producer.get(node.inputs[1]) if node.op == "Div" else node
    while found and found.op in _AFTER_A_NORM:
        found = graph.producer.get(found.inputs[0])
    return [found] if found and found.op in _NORMS else []


def _divide_by_norm(draft: Draft, div: Node) -> None:
    """Scale the norm to the size of one value, and multiply by its inverse.

    At 8 bits, TIDL's Div stores 1 / divisor no finer than the divisor, so a large norm would give only zeros.
    """
    (source, divisor), shape, norms = div.inputs, draft.shape(div.outputs[0]), _norm_of(draft.graph, div)
    if not norms or not shape or not draft.shape(norms[0].inputs[0]):
        return
    if (expand := draft.producer(divisor, "Expand")) and draft.shape(source) == shape:
        divisor = expand.inputs[0]
    count = math.prod(draft.shape(norms[0].inputs[0])) / math.prod(draft.shape(norms[0].outputs[0]))
    share = count ** (-0.5 if norms[0].op == "ReduceL2" else -1)
    inverse = draft.add_with("Pow", draft.add_with("Mul", divisor, share), -1)
    # The other rank keeps ONNX Runtime 1.15 from moving a Transpose through these nodes, which would lose their shapes.
    rows = draft.reshape(draft.add("Mul", [source, inverse]), [math.prod(shape[:-1]), shape[-1]])
    draft.reshape(draft.add_with("Mul", rows, share), shape, div.outputs[0])


def _clip(draft: Draft, node: Node) -> None:
    if draft.graph.opset < _CLIP_BOUNDS_AS_INPUTS:
        bounds = {op: node.attributes[op.lower()] for op in ("Min", "Max") if op.lower() in node.attributes}
    else:
        bounds = {op: draft.array(name) for op, name in zip(("Min", "Max"), node.inputs[1:], strict=False) if name}
    if not draft.shape(name := node.inputs[0]) or any(bound is None for bound in bounds.values()):
        return
    for position, (side, bound) in enumerate(bounds.items(), 1):
        name = draft.add_with(
            "Max" if side == "Min" else "Min", name, bound, node.outputs[0] * (position == len(bounds))
        )


def _activation(draft: Draft, node: Node) -> None:
    source, output = node.inputs[0], node.outputs[0]
    if not draft.shape(source):
        return
    if node.op == "Selu":
        curve = draft.add("Elu", [source], alpha=float(node.attributes.get("alpha", _SELU_ALPHA)))
        draft.add_with("Mul", curve, node.attributes.get("gamma", _SELU_GAMMA), output)
    else:  # Softplus. The Exp of -|x| stays below 1, where that of x would take the whole range of 8 bits.
        small = draft.add("Exp", [draft.add_with("Mul", draft.add("Abs", [source]), -1)])
        draft.add("Add", [draft.add("Relu", [source]), draft.add("Log", [draft.add_with("Add", small, 1)])], output)


def _log_softmax(draft: Draft, node: Node) -> None:
    """Subtract the logarithm of the sum. The Log of a quantized Softmax would be infinite for most classes."""
    source, shape = node.inputs[0], draft.shape(node.inputs[0])
    is_old = draft.graph.opset < _SOFTMAX_ON_ONE_AXIS
    axis = node.attributes.get("axis", 1 if is_old else -1) % max(len(shape), 1)
    if not shape or (is_old and axis != len(shape) - 1):
        return
    shifted = draft.add("Sub", [source, draft.reduce("ReduceMax", source, [axis], keepdims=1)])
    total = draft.reduce("ReduceSum", draft.add("Exp", [shifted]), [axis], keepdims=1)
    logarithm = draft.add("Log", [draft.reshape(total, [*shape[:axis], 1, *shape[axis + 1 :]])])
    draft.add("Sub", [shifted, logarithm], node.outputs[0])


def _in_pairs(draft: Draft, node: Node) -> None:
    op, output = "Add" if node.op in ("Sum", "Mean") else node.op, node.outputs[0]
    if len(node.inputs) < (2 if node.op == "Mean" else 3) or not draft.shape(output):
        return
    most = functools.reduce(lambda first, second: draft.add(op, [first, second]), node.inputs[:-1])
    whole = draft.add(op, [most, node.inputs[-1]], "" if node.op == "Mean" else output)
    if node.op == "Mean":
        draft.add_with("Mul", whole, 1 / len(node.inputs), output)


def _tile(draft: Draft, node: Node) -> None:
    name, shape, repeats = node.inputs[0], draft.shape(node.outputs[0]), draft.setting(node, "", 1)
    if not shape or not repeats or max(repeats) > _MOST_CONCAT_INPUTS:
        return
    for axis, count in enumerate(repeats):
        name = draft.add("Concat", [name] * count, axis=axis) if count > 1 else name
    draft.reshape(name, shape, node.outputs[0])


TILE = NodeRewrite("tile-to-concat", ("Tile",), "replaced a Tile with a Concat for each axis that it repeats", _tile)
NORM = NodeRewrite(
    "norm-to-sum",
    (*_NORMS, "Div"),
    "wrote a vector norm with a ReduceSum, and a division by it with Pow and Mul nodes",
    _norm,
    refused=_norm_of,
)
CLIP = NodeRewrite("clip-to-max-min", ("Clip",), "replaced a Clip with a Max or a Min for each bound", _clip)
ACTIVATION = NodeRewrite(
    "write-out-activation", ("Softplus", "Selu"), "wrote a Softplus or Selu with other operators", _activation
)
LOG_SOFTMAX = NodeRewrite(
    "write-out-log-softmax", ("LogSoftmax",), "wrote a LogSoftmax with other operators", _log_softmax
)
IN_PAIRS = NodeRewrite(
    "pair-operands", ("Sum", "Mean", "Max", "Min"), "wrote a Sum, Mean, Max or Min with two inputs at a time", _in_pairs
)

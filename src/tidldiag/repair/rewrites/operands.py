"""Gives a node its constant operands in the place and the type in which TIDL reads them."""

from __future__ import annotations

import itertools
from dataclasses import replace

import numpy as np

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.window import add_conv, conv_of


def _move_constant_last(draft: Draft, node: Node) -> None:
    constant, (_, name), output = draft.array(node.inputs[0]), node.inputs, node.outputs[0]
    if constant is None or not draft.shape(name) or not draft.shape(output):
        return
    if node.op == "Sub":
        draft.add_with("Add", draft.add_with("Mul", name, -1), constant, output)
    elif node.op == "Div":
        draft.add_with("Mul", draft.add_with("Pow", name, -1), constant, output)
    elif constant.min() > 0:
        draft.add("Exp", [draft.add_with("Mul", name, np.log(constant))], output)


def _float_exponent(draft: Draft, node: Node) -> None:
    exponent = draft.array(node.inputs[1])
    if exponent is not None and exponent.dtype != np.float32 and draft.shape(node.inputs[0]):
        draft.add_with("Pow", node.inputs[0], exponent, node.outputs[0])


def _join_constants(draft: Draft, node: Node) -> None:
    axis, inputs = node.attributes.get("axis", 1), list[str]()
    for is_constant, group in itertools.groupby(node.inputs, lambda name: draft.array(name) is not None):
        names = list(group)
        if is_constant and names[1:]:
            names = [draft.constant(np.concatenate([np.asarray(draft.array(name)) for name in names], axis), "float32")]
        inputs += names
    if len(inputs) < len(node.inputs) and draft.shape(node.outputs[0]):
        draft.add("Concat", inputs, node.outputs[0], axis=axis)


def _add_zero_bias(draft: Draft, node: Node) -> None:
    conv = conv_of(draft, node)
    if conv and not conv.bias:
        add_conv(draft, replace(conv, bias=draft.constant(np.zeros(len(conv.weights)), "float32")), node.outputs[0])


MOVE_CONSTANT_LAST = NodeRewrite(
    "move-constant-last",
    ("Sub", "Div", "Pow"),
    "wrote a Sub, Div or Pow whose first operand is a constant with other operators",
    _move_constant_last,
    refused=None,
)
FLOAT_EXPONENT = NodeRewrite(
    "float-exponent", ("Pow",), "stored the exponent of a Pow as a float", _float_exponent, refused=None
)
JOIN_CONSTANTS = NodeRewrite(
    "join-constants", ("Concat",), "joined neighbouring constants of a Concat into one", _join_constants
)
ADD_ZERO_BIAS = NodeRewrite("add-zero-bias", ("Conv",), "gave a Conv a bias of zeros", _add_zero_bias, refused=None)

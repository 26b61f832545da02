"""Joins axes with Reshape nodes, so that a Concat or a product has the axes on which TIDL computes it."""

from __future__ import annotations

import math

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite


def _concat_over_height(draft: Draft, node: Node) -> None:
    shape = draft.shape(node.outputs[0])
    if len(shape) < 4 or (axis := node.attributes.get("axis", 1) % len(shape)) >= len(shape) - 3:
        return
    outer, width = math.prod(shape[:axis]), shape[-1]
    heights = [math.prod(draft.graph.tensor(name).dims[axis:-1]) for name in node.inputs]
    if all(heights):
        parts = [draft.reshape(name, [1, outer, rows, width]) for name, rows in zip(node.inputs, heights, strict=True)]
        draft.reshape(draft.add("Concat", parts, axis=2), shape, node.outputs[0])


def _join_batch_axes(draft: Draft, node: Node) -> None:
    first, second, result = (draft.shape(name) for name in (*node.inputs, node.outputs[0]))
    if len(result) <= 4 or not all(len(shape) == 2 or shape[:-2] == result[:-2] for shape in (first, second)):
        return
    operands = [
        name if len(shape) == 2 else draft.reshape(name, [1, math.prod(shape[:-2]), *shape[-2:]])
        for name, shape in zip(node.inputs, (first, second), strict=True)
    ]
    draft.reshape(draft.add("MatMul", operands), result, node.outputs[0])


def _einsum_to_matmul(draft: Draft, node: Node) -> None:
    """Rewrite a product of two tensors in which each letter stands in at least two of the three terms."""
    terms, arrow, result = node.attributes.get("equation", "").replace(" ", "").partition("->")
    first, _, second = terms.partition(",")
    letters, shapes = first + second + result, [draft.shape(name) for name in node.inputs]
    if not (arrow and result and letters.isalpha()) or list(map(len, shapes)) != [len(first), len(second)]:
        return
    axes = set(zip(first + second, shapes[0] + shapes[1], strict=True))
    sizes, repeats = dict(axes), any(len(set(term)) < len(term) for term in (first, second))
    if repeats or len(sizes) < len(axes) or min(map(letters.count, letters)) < 2:
        return
    batch = [letter for letter in result if letter in first and letter in second]
    rows, columns = ([each for each in term if each not in other] for term, other in ((first, second), (second, first)))
    summed = [letter for letter in first if letter not in result]

    def as_matrices(name: str, term: str, *groups: list[str]) -> str:
        order = [term.index(letter) for group in groups for letter in group]
        arranged = name if order == sorted(order) else draft.add("Transpose", [name], perm=order)
        return draft.reshape(arranged, [1, *(math.prod(sizes[letter] for letter in group) for group in groups)])

    left = as_matrices(node.inputs[0], first, batch, rows, summed)
    product = draft.add("MatMul", [left, as_matrices(node.inputs[1], second, batch, summed, columns)])
    computed = batch + rows + columns
    is_in_order = computed == list(result)
    whole = draft.reshape(product, [sizes[letter] for letter in computed], node.outputs[0] * is_in_order)
    if not is_in_order:
        draft.add("Transpose", [whole], node.outputs[0], perm=[computed.index(letter) for letter in result])


CONCAT = NodeRewrite(
    "reshape-concat", ("Concat",), "moved a Concat onto the height, between Reshape nodes", _concat_over_height
)
MATMUL = NodeRewrite(
    "reshape-matmul", ("MatMul",), "joined the batch axes of a MatMul, between Reshape nodes", _join_batch_axes
)
EINSUM = NodeRewrite(
    "einsum-to-matmul", ("Einsum",), "replaced an Einsum with Transpose, Reshape and MatMul nodes", _einsum_to_matmul
)

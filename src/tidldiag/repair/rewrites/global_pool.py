"""Splits a large GlobalAveragePool into a ReduceMean for each axis."""

from __future__ import annotations

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.rewrites.reduce_mean import add_means


def _write(draft: Draft, node: Node) -> None:
    add_means(draft, node, range(2, draft.graph.tensor(node.inputs[0]).rank), keepdims=1)


REWRITE = NodeRewrite(
    "split-global-pool",
    "GlobalAveragePool",
    "replaced a large GlobalAveragePool with a ReduceMean for each axis",
    _write,
)

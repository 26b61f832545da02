"""Checks a TFLite node against the user's lists, TFLite's own limits, and the limits that it shares with ONNX."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.limit_table import LimitTable, limit_table
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.operator_limits import Checker, Refusal
from tidldiag.evidence.model.shapes import Gap
from tidldiag.evidence.model.tflite.tables import TFLITE_LIMITS


class TfliteView(NodeView):
    """A node as TIDL's limits see it: `shape` is in NCHW order if it has four axes, and `data` is as stored."""

    def __init__(self, node: Node, graph: Graph, gap: Gap | None = None) -> None:
        super().__init__(node, graph, gap)
        if self.rank == 4:
            self.shape = [self.shape[axis] for axis in (0, 3, 1, 2)]
        if self.op == "DEPTHWISE_CONV_2D":
            self.attr = {**self.attr, "group": sum(self.output.dims[-1:]) // (self.attr.get("depth_multiplier") or 1)}

    @property
    def is_depthwise(self) -> bool:
        if self.op == "DEPTHWISE_CONV_2D":
            return bool(self.attr["group"] == self.output.dims[-1])
        return self.input(1).dims[0] == self.input(1).dims[-1] == 1

    @cached_property
    def pads(self) -> list[int]:
        """The pads that TIDL takes SAME to mean, whatever the stride."""
        return [(span - 1) // 2 if self.attr["padding"] == "SAME" else 0 for span in self.spans] * 2

    @cached_property
    def scales(self) -> list[float]:
        sizes = self.input(1).values or self.output.dims[1:3]
        return [1, 1, *(round(new / old, 6) for new, old in zip(sizes, self.shape[2:], strict=True))]

    @property
    def sliced_axes(self) -> list[int]:
        """The axes after the batch whose begin or end a STRIDED_SLICE gives as anything but 0 and their size."""
        begins, ends = (self.input(position).values or [] for position in (1, 2))
        return [
            axis
            for axis in (1, 2, 3)
            if (begins[axis] and not self.attr.get("begin_mask", 0) >> axis & 1)
            or (ends[axis] != self.data.dims[axis] and not self.attr.get("end_mask", 0) >> axis & 1)
        ]


class TfliteChecker(Checker):
    view = TfliteView

    def listed(self, node: Node) -> Refusal | None:
        """A list of types holds operator numbers."""
        return super().listed(replace(node, op=str(node.attributes["code"])))


def tflite_limits() -> LimitTable:
    """Return TFLite's own rows, and after them each row of `operator-limits` that has the key `tflite`."""
    own, shared = limit_table(TFLITE_LIMITS), limit_table()
    rows = [
        replace(row, ops=gate.ops, advice=gate.advice or row.advice, optimizer={}, fixable=False)
        for row in shared.rows
        if (gate := row.tflite)
    ]
    return own._replace(rows=[*own.rows, *rows], from_pack=own.from_pack | shared.from_pack)

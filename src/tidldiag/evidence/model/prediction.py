"""How TIDL is predicted to divide a model, whatever the model's format."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.partition import Partition
from tidldiag.evidence.model.target import Target

Obstacle = Literal["absent", "unsuited", "refused", "failed"]


class NotOptimized(Exception):
    """ONNX Runtime is absent, unsuited to this model, refused it as invalid, or failed for reasons of its own."""

    def __init__(self, obstacle: Obstacle, detail: str) -> None:
        super().__init__(detail)
        self.obstacle = obstacle


@dataclass(frozen=True)
class Prediction:
    target: Target
    stored: Graph  # As the file has it.
    graph: Graph  # As TIDL receives it.
    partition: Partition
    ir_version: int
    missing_files: tuple[str, ...]
    not_optimized: NotOptimized | None  # Why `graph` is the stored one although the optimizations are on.
    heads: list[str] | None  # Those of a detector's prototxt; None if it could not be read.

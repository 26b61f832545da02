"""How TIDL is predicted to divide a model, whatever the model's format."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.partition import Partition
from tidldiag.evidence.model.tables import WRONG_FORMS, Form
from tidldiag.evidence.model.target import Target
from tidldiag.evidence.model.wrong_forms import WrongForm, find_wrong_forms
from tidldiag.knowledge.tables import Table

Obstacle = Literal["absent", "unsuited", "refused", "failed"]


class NotOptimized(Exception):
    """The runtime is absent, unsuited to this model, refused it as invalid, or failed for reasons of its own."""

    def __init__(self, obstacle: Obstacle, detail: str) -> None:
        super().__init__(detail)
        self.obstacle = obstacle


@dataclass(frozen=True)
class Prediction:
    target: Target
    stored: Graph  # As the file has it.
    graph: Graph  # As TIDL receives it.
    partition: Partition
    caveats: tuple[str, ...] = ()  # Notices on what makes this prediction less sure.
    not_optimized: NotOptimized | None = None  # Why `graph` is the stored one although the runtime would change it.
    forms: Table[dict[str, Form]] = WRONG_FORMS  # The table that is about the model's format.

    @cached_property
    def wrong_forms(self) -> list[WrongForm]:
        """The offloaded nodes of `graph` that TIDL accepts and then computes wrongly, or never finishes."""
        return find_wrong_forms(self.graph, self.partition, self.target, self.forms())

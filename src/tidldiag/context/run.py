"""A run's events, before any rule has looked at them."""

from __future__ import annotations

from tidldiag.core.events import Event
from tidldiag.core.results import Accuracy, Detail, Fact, Layer, MemoryPool, MemoryRecord, Offload, PlacedNode, Timing


class RunLog:
    def __init__(self, source: str, first_line: int) -> None:
        self.source = source
        self.first_line = first_line
        self.last_line = first_line
        self.has_other_logs = False  # Then a line's number alone does not say where it is.
        self.events: list[Event] = []
        self.followed_by = "end"
        self.layer_types: dict[tuple[int, int], int] = {}  # By the next cycle table's position, and layer.
        self.facts: dict[str, Fact] = {}
        self.phases: tuple[str, ...] = ()
        self.options: dict[str, str] = {}
        self.offload: Offload | None = None
        self.memory_records: tuple[MemoryRecord, ...] = ()
        self.memory_pools: tuple[MemoryPool, ...] = ()
        self.layers: tuple[Layer, ...] = ()
        self.timings: tuple[Timing, ...] = ()
        self.partition: tuple[PlacedNode, ...] = ()
        self.accuracy: Accuracy | None = None
        self.details: list[Detail] = []

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def having(self, kind: str, *fields: str) -> list[Event]:
        """Return the events of a kind that have these fields, which a line that was cut short may lack."""
        return [event for event in self.of_kind(kind) if all(field in event.fields for field in fields)]

    def fact(self, name: str) -> str | None:
        """Return a fact that has exactly one value."""
        values = self.values(name)
        return values[0] if len(values) == 1 else None

    def values(self, name: str) -> tuple[str, ...]:
        return self.facts[name].values if name in self.facts else ()

"""Remembers, for one log, which route each shape of line takes and how often that route has been parsed."""

from __future__ import annotations

from dataclasses import dataclass, field

from tidldiag.core import limits
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.router import Router, Signature

_FRESH_LINES = limits.TABLES_PER_RUN
_FRESH_LAYER_LINES = 1600  # One pass over the largest network.
_REFRESHES = 4 * limits.RUNS  # A run has several opening lines.
_GENEROUS_PARSES = 100_000  # After so many, a new run gets only a few more for each route.
_TOP_UP = 4
_SHAPE_CACHE_BYTES = 8 * limits.MIB
_ROUTES = 5000
_VARIANTS = 60_000


@dataclass(slots=True, eq=False)
class Route:
    """The lines that have the same keywords. It is fresh until it has used its allowance of parses in this run."""

    triggers: list[Trigger]
    allowance: float
    only_progress: bool
    may_be_trouble: bool
    parsed: float = 0
    variants: set[int] = field(default_factory=set)
    has_given_events: bool = False


class Routes:
    def __init__(self, router: Router, exhaustive: bool) -> None:
        self._router = router
        self._exhaustive = exhaustive
        self._by_signature: dict[Signature, Route] = {}
        self._dead: set[bytes] = set()
        self._shape_bytes = self._variant_count = self._refreshes = self._parsed = 0
        self.live: dict[bytes, Route] = {}
        self.tails: dict[bytes, slice] = {}  # The part of a line of each shape that its events depend on.
        self.progress: set[bytes] = set()  # The shapes that hold nothing but progress.
        # The shapes of the chunk in hand that have a route, and those whose route is fresh.
        self.present: set[bytes] = set()
        self.fresh: set[bytes] = set()

    def classify(self, shapes: set[bytes]) -> None:
        if self._shape_bytes > _SHAPE_CACHE_BYTES or len(self._by_signature) > _ROUTES:
            self.live, self._dead, self.tails, self.progress, self._shape_bytes = {}, set(), {}, set(), 0
        if len(self._by_signature) > _ROUTES:
            self._by_signature = {}
        shapes = shapes - self._dead
        for shape in shapes.difference(self.live):
            self._shape_bytes += len(shape) + 100
            if signature := self._router.signature(shape):
                self.live[shape] = self._by_signature.get(signature) or self._new_route(signature)
                if self.live[shape].only_progress:
                    self.progress.add(shape)
            else:
                self._dead.add(shape)
        self.present = shapes - self._dead
        self.fresh = {shape for shape in self.present if self.live[shape].parsed < self.live[shape].allowance}

    def wear(self, shape: bytes) -> None:
        route = self.live[shape]
        route.parsed = min(route.parsed + 1, route.allowance)
        self._parsed += 1
        if route.parsed >= route.allowance:
            self.fresh.discard(shape)

    def refresh(self) -> None:
        """A new run may be starting, so its lines are wanted one by one again."""
        if self._refreshes < _REFRESHES:
            self._refreshes += 1
            for route in self._by_signature.values():
                route.parsed = 0 if self._parsed < _GENEROUS_PARSES else max(0, route.parsed - _TOP_UP)
            self.fresh |= self.present

    def forget(self, shape: bytes) -> None:
        """Drop a shape that only the masking made look as if it held a keyword."""
        if not self._exhaustive:
            self._dead.add(shape)
            self.present.discard(shape)
            self.fresh.discard(shape)

    def admits(self, route: Route, variant: int) -> bool:
        """Say whether a worn route may spend a parse on this form of its message."""
        if variant not in route.variants:
            if len(route.variants) >= (
                limits.VARIANTS_PER_MESSAGE if self._variant_count < _VARIANTS else _FRESH_LINES
            ):
                return False
            route.variants.add(variant)
            self._variant_count += 1
        return True

    def _new_route(self, signature: Signature) -> Route:
        triggers = self._router.triggers(signature)
        messages = [trigger.message for trigger in triggers]
        allowance = _FRESH_LAYER_LINES if any("latest" in message.flags for message in messages) else _FRESH_LINES
        only_progress = all(message.level == "progress" for message in messages)
        may_be_trouble = any(message.level in ("error", "warning") for message in messages)
        route = Route(triggers, float("inf") if self._exhaustive else allowance, only_progress, may_be_trouble)
        self._by_signature[signature] = route
        return route

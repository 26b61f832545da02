"""Remembers, for one log, which route each shape of line takes and how often that route has been parsed."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import compress, filterfalse

from tidldiag.core import limits
from tidldiag.core.events import Event
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.router import Router, Signature

_IN_TURN_LINES = limits.TABLES_PER_RUN
_IN_TURN_LAYER_LINES = 1600  # One pass over the largest network.
_RESTARTS = 4 * limits.RUNS  # A run has several opening lines.
_GENEROUS_PARSES = 100_000  # After so many, a new run gets only a few more for each route.
_TOP_UP = 4
_SHAPE_CACHE_BYTES = 8 * limits.MIB
_ROUTES = 5000
_VARIANTS = 20_000  # After so many in all, each route gets only a few.
_EXTRA_SHAPES = 300
_FEW = 4
_REPEAT_COST = 8  # Lines without a tail are slow to judge and tell nothing new, so they use an allowance up sooner.
NO_TAIL = slice(0)  # Whatever their numbers, such lines are repeats.
_TROUBLE = ("error", "warning")


@dataclass(slots=True, eq=False)
class Route:
    """The lines that have the same keywords. In each run, its first `allowance` lines are parsed in turn."""

    triggers: list[Trigger]
    allowance: float
    signature: Signature
    parsed: float = 0
    error_shapes: int = 0
    variants: set[int] = field(default_factory=set)
    is_like_closed: bool = False  # It has all the keywords of a closed route, so it is likely to be more of the same.

    @property
    def is_parsed_in_turn(self) -> bool:
        return self.parsed < self.allowance


class Routes:
    def __init__(self, router: Router, exhaustive: bool, on_skipped: Callable[[bool], None]) -> None:
        """`on_skipped` is told whether the lines that go unparsed may show trouble."""
        self._router = router
        self._exhaustive = exhaustive
        self._on_skipped = on_skipped
        self._by_signature: dict[Signature, Route] = {}
        self._closed: set[Signature] = set()  # The routes that came in so many shapes that no new one is looked at.
        self._variant_count = self._restarts = self._parsed = 0
        self._forget_shapes()
        # The shapes of the chunk in hand that have a route, and those whose lines are still parsed in turn.
        self.present: set[bytes] = set()
        self.in_turn: set[bytes] = set()

    def _forget_shapes(self) -> None:
        self._shape_bytes = 0
        self._without_keyword: set[bytes] = set()
        self._levels: dict[bytes, set[str]] = {}  # Of the events that each shape has given.
        self.by_shape: dict[bytes, Route] = {}
        self.tails: dict[bytes, slice] = {}  # The part of a line of each shape that its events depend on.
        self.progress: set[bytes] = set()  # The shapes that hold nothing but progress.
        self.skipped: set[bytes] = set()  # Those that came in too many forms, and are no longer skimmed.

    def classify(self, shapes: Collection[bytes]) -> None:
        if self._shape_bytes > _SHAPE_CACHE_BYTES or len(self._by_signature) > _ROUTES:
            self._forget_shapes()
        if len(self._by_signature) > _ROUTES:
            self._by_signature, self._closed = {}, set()
        wanted = set(filterfalse(self._without_keyword.__contains__, shapes))
        new = list(wanted.difference(self.by_shape))
        signatures = list(self._router.signatures(new))
        is_looked_at = [signature not in self._closed for signature in signatures]
        for shape, signature in compress(zip(new, signatures, strict=True), is_looked_at):
            self._shape_bytes += len(shape) + 100
            route = self._by_signature.get(signature) or self._new_route(signature)
            if not route.triggers:
                self._without_keyword.add(shape)
            else:
                self.by_shape[shape] = route
                if all(trigger.message.level == "progress" for trigger in route.triggers):
                    self.progress.add(shape)
        self.present = self.by_shape.keys() & wanted - self._without_keyword
        self.in_turn = {shape for shape in self.present if self.by_shape[shape].is_parsed_in_turn}

    def learn(self, shape: bytes, events: list[Event]) -> None:
        """Take in what a line of this shape gave."""
        levels = {event.level for event in events}
        if shape not in self._levels and levels == {"progress"}:
            self.progress.add(shape)
        if shape not in self._levels and "error" in levels:
            self.by_shape[shape].error_shapes += 1
            if self.by_shape[shape].error_shapes > limits.WORDINGS_PER_ERROR:
                self._close(self.by_shape[shape])
        self._levels.setdefault(shape, set()).update(levels)

    def count_parse(self, shape: bytes) -> None:
        route = self.by_shape[shape]
        route.parsed = min(route.parsed + (_REPEAT_COST if self.tails.get(shape) == NO_TAIL else 1), route.allowance)
        self._parsed += 1
        if not route.is_parsed_in_turn:
            self.in_turn.discard(shape)

    def restart(self) -> None:
        """A new run may be starting, so its lines are wanted one by one again."""
        if self._restarts < _RESTARTS:
            self._restarts += 1
            for route in self._by_signature.values():
                route.parsed = 0 if self._parsed < _GENEROUS_PARSES else max(0, route.parsed - _TOP_UP)
            self.in_turn |= self.present

    def forget(self, shape: bytes, variant: int) -> None:
        """Drop a shape that only the masking made look as if it held a keyword."""
        self.by_shape[shape].variants.discard(variant)
        self._variant_count -= 1
        self._without_keyword.add(shape)
        self.present.discard(shape)

    def admits(self, shape: bytes, variant: int) -> bool:
        """Say whether a skimmed route may parse this form. A shape never parsed may go past the limit."""
        route, levels = self.by_shape[shape], self._levels.get(shape)
        if variant in route.variants:
            return True
        limit = limits.VARIANTS_PER_MESSAGE if self._variant_count < _VARIANTS else _IN_TURN_LINES
        limit, extra = (_FEW, _FEW) if route.is_like_closed else (limit, min(limit, _EXTRA_SHAPES))
        if len(route.variants) < limit + extra * (levels is None):
            route.variants.add(variant)
            self._variant_count += 1
            return True
        self.skipped.add(shape)
        if levels is None:
            self._close(route)
        elif levels:
            self._on_skipped(not levels.isdisjoint(_TROUBLE))
        return False

    def _close(self, route: Route) -> None:
        if route.signature not in self._closed:
            self._closed.add(route.signature)
            self._on_skipped(any(trigger.message.level in _TROUBLE for trigger in route.triggers))
            for other in self._by_signature.values():
                if route.signature <= other.signature:
                    other.is_like_closed, other.allowance = True, min(other.allowance, _FEW)
            self.in_turn -= {shape for shape in self.in_turn if not self.by_shape[shape].is_parsed_in_turn}

    def _new_route(self, signature: Signature) -> Route:
        triggers = self._router.triggers(signature)
        is_per_layer = any("per_layer" in trigger.message.flags for trigger in triggers)
        is_like_closed = any(closed <= signature for closed in self._closed)
        allowance = _IN_TURN_LAYER_LINES if is_per_layer else _FEW if is_like_closed else _IN_TURN_LINES
        route = Route(
            triggers, float("inf") if self._exhaustive else allowance, signature, is_like_closed=is_like_closed
        )
        self._by_signature[signature] = route
        return route

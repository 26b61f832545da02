"""Turns chunks of lines into events, at a cost that follows the log's variety and not its size.

Lines with the same keywords share a route. While a route is fresh, each of its lines is parsed in turn. Once it is
worn, the lines between two fresh ones are skimmed: of progress lines only the last is parsed, and other lines are
grouped by their exact text less its prefix, so that one parse serves a group.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, count, repeat
from operator import getitem

from tidldiag import limits
from tidldiag.parsing.events import Event
from tidldiag.parsing.grammar import Grammar
from tidldiag.parsing.grammar_model import Trigger
from tidldiag.parsing.line import LineParser
from tidldiag.parsing.router import MASKED, Signature
from tidldiag.parsing.tables import Table
from tidldiag.parsing.unwrap import Unwrapper
from tidldiag.reading.clean import decode_line
from tidldiag.reading.excerpt import Excerpt

_FRESH_LINES = limits.TABLES_PER_RUN
_FRESH_LAYER_LINES = 1600  # One pass over the largest network.
_REFRESHES = 4 * limits.RUNS  # A run has several opening lines.
_SHAPE_CACHE_BYTES = 8 * limits.MIB
_ROUTES = 5000
_VARIANTS = 60_000
_WHOLE_LINE = slice(None)
_ORDER_STEP = 1e-6


@dataclass(slots=True, eq=False)
class _Route:
    triggers: list[Trigger]
    allowance: float
    only_progress: bool
    parsed: int = 0
    variants: set[int] = field(default_factory=set)
    matters: bool = False


class Scanner:
    """Scans one log. `exhaustive` parses every line, as a check on the fast path."""

    def __init__(self, grammar: Grammar, excerpt: Excerpt, notices: limits.Notices, exhaustive: bool = False) -> None:
        self._grammar = grammar
        self._parser = LineParser(grammar)
        self._excerpt = excerpt
        self._notices = notices
        self._exhaustive = exhaustive
        self._routes: dict[Signature, _Route] = {}
        self._live: dict[bytes, _Route] = {}
        self._dead: set[bytes] = set()
        self._tails: dict[bytes, slice] = {}
        self._shape_bytes = self._variant_count = self._refreshes = self._table_count = 0
        self._table: Table | None = None
        self._excerpted: set[int] = set()
        # The chunk in hand.
        self._first_number = 1
        self._lines: list[bytes] = []
        self._shapes: list[bytes] = []
        self._present: set[bytes] = set()
        self._fresh: set[bytes] = set()

    def events(self, chunks: Iterable[bytes]) -> Iterator[Event]:
        unwrapper = Unwrapper(self._grammar)
        for chunk in chunks:
            data = unwrapper.unwrap(chunk)
            self._shapes = data.translate(None, MASKED).split(b"\n")
            self._excerpt.add_chunk(chunk, len(self._shapes))
            self._classify(set(self._shapes))
            if self._present or self._table:
                self._lines = data.split(b"\n")
                yield from self._scan_chunk()
            self._first_number += len(self._shapes)

    def _classify(self, shapes: set[bytes]) -> None:
        if self._shape_bytes > _SHAPE_CACHE_BYTES:
            self._live, self._dead, self._tails, self._shape_bytes = {}, set(), {}, 0
        if len(self._routes) > _ROUTES:
            self._routes = {}
        shapes -= self._dead
        for shape in shapes.difference(self._live):
            self._shape_bytes += len(shape) + 100
            if signature := self._grammar.router.signature(shape):
                self._live[shape] = self._routes.get(signature) or self._new_route(signature)
            else:
                self._dead.add(shape)
        self._present = shapes - self._dead
        self._fresh = {shape for shape in self._present if self._is_fresh(shape)}

    def _new_route(self, signature: Signature) -> _Route:
        triggers = self._grammar.router.triggers(signature)
        messages = [trigger.message for trigger in triggers]
        allowance: float = _FRESH_LAYER_LINES if any("latest" in m.flags for m in messages) else _FRESH_LINES
        only_progress = all(message.level == "progress" for message in messages)
        route = self._routes[signature] = _Route(
            triggers, float("inf") if self._exhaustive else allowance, only_progress
        )
        return route

    def _is_fresh(self, shape: bytes) -> bool:
        route = self._live[shape]
        return route.parsed < route.allowance

    def _scan_chunk(self) -> Iterator[Event]:
        cursor = 0
        end = len(self._shapes)
        # This reads `_fresh` lazily, so it sees routes wear out and come back as the chunk goes by.
        fresh_lines = compress(count(), map(self._fresh.__contains__, self._shapes)) if self._fresh else iter(())
        while True:
            while self._table and cursor < end:
                yield from self._parse(cursor)
                cursor += 1
            index = next((index for index in fresh_lines if index >= cursor), end)
            if index > cursor and len(self._fresh) < len(self._present):
                yield from self._skim(cursor, index)
            if index == end:
                return
            yield from self._parse(index)
            cursor = index + 1

    def _parse(self, index: int) -> list[Event]:
        """Parse one line in its turn."""
        shape = self._shapes[index]
        events = self._events_at(index, in_turn=True)
        if shape in self._present:
            route = self._live[shape]
            if events or self._has_keyword(index, route):
                route.parsed += 1
                if not self._is_fresh(shape):
                    self._fresh.discard(shape)
            elif not self._exhaustive:  # Only the masking made it look like a keyword.
                self._forget(shape)
        if self._refreshes < _REFRESHES and any(event.note("opens") and not event.is_remote for event in events):
            self._refreshes += 1
            for route in self._routes.values():
                route.parsed = 0
            self._fresh |= self._present
        return events

    def _has_keyword(self, index: int, route: _Route) -> bool:
        text = " ".join(decode_line(self._lines[index]).split())
        return any(trigger.keyword in text for trigger in route.triggers)

    def _forget(self, shape: bytes) -> None:
        self._dead.add(shape)
        self._present.discard(shape)
        self._fresh.discard(shape)

    def _skim(self, start: int, stop: int) -> list[Event]:
        shapes = self._shapes[start:stop]
        last = dict(zip(shapes, count(start)))
        present = self._present.intersection(last)
        progress = {shape for shape in present if self._live[shape].only_progress}
        events = self._skim_groups(shapes, start, present - progress) if len(progress) < len(present) else []
        if progress:
            counts = Counter(shapes)
            latest: dict[_Route, tuple[int, int]] = {}
            for shape in progress:
                index, total = latest.get(self._live[shape], (0, 0))
                latest[self._live[shape]] = max(index, last[shape]), total + counts[shape]
            for index, total in latest.values():
                events += self._repeated(index, index, total)
        return sorted(events, key=lambda event: event.order)

    def _skim_groups(self, shapes: list[bytes], start: int, wanted: set[bytes]) -> list[Event]:
        chosen = list(map(wanted.__contains__, shapes))
        indexes = list(compress(count(start), chosen))
        shapes = list(compress(shapes, chosen))
        lines = map(self._lines.__getitem__, indexes)
        keys = list(zip(shapes, map(getitem, lines, map(self._tails.get, shapes, repeat(_WHOLE_LINE))), strict=True))
        last = dict(zip(keys, indexes, strict=True))
        events = []
        position = 0
        for key, total in Counter(keys).items():  # In the order of their first lines.
            position = keys.index(key, position)
            index = indexes[position]
            route = self._live[key[0]]
            if self._admit(route, hash(key)):
                found = self._repeated(index, last[key], total)
                events += found
                if not found and not self._has_keyword(index, route):
                    self._forget(key[0])
                    route.variants.discard(hash(key))
            elif route.matters:
                self._notices.add(
                    f"{self._excerpt.source}: a message came in over {limits.VARIANTS_PER_MESSAGE:,} different forms, "
                    "and the later forms were skipped"
                )
        return events

    def _admit(self, route: _Route, variant: int) -> bool:
        if variant not in route.variants:
            allowed = limits.VARIANTS_PER_MESSAGE if self._variant_count < _VARIANTS else _FRESH_LINES
            if len(route.variants) >= allowed:
                return False
            route.variants.add(variant)
            self._variant_count += 1
        return True

    def _repeated(self, first: int, last: int, total: int) -> list[Event]:
        events = self._events_at(first, in_turn=False)
        for event in events:
            event.count = total
            event.last_order += last - first
        return events

    def _events_at(self, index: int, in_turn: bool) -> list[Event]:
        raw = self._lines[index]
        shape = self._shapes[index]
        route = self._live.get(shape)
        if b"\r" in raw.strip():  # Each text that a carriage return wrote over is a line of its own.
            parts = [(part, self._grammar.router.triggers_for(part)) for part in raw.split(b"\r")]
        else:
            parts = [(raw, route.triggers if route else [])]
        events = [event for part, triggers in parts for event in self._events_in(part, triggers, in_turn)]
        number = self._first_number + index
        for offset, event in enumerate(events):
            event.source, event.line = self._excerpt.source, number
            event.order = event.last_order = number + offset * _ORDER_STEP
        if events and route:
            route.matters |= not route.only_progress
            if shape not in self._tails:
                self._tails[shape] = _tail(raw, route.triggers)
            if id(route) not in self._excerpted and any(event.level in ("error", "warning") for event in events):
                self._excerpted.add(id(route))
                self._excerpt.keep_around(self._lines, index, self._first_number)
        return events

    def _events_in(self, raw: bytes, triggers: list[Trigger], in_turn: bool) -> list[Event]:
        if not triggers and not self._table:
            return []
        line = decode_line(raw)
        if self._table and in_turn:
            if row := self._table.row(line):
                self._parser.stamp(*row)
                return [row[0]]
            self._table = self._table if self._table.is_open else None
        events = self._parser.events(line, triggers)
        if events and (rows := self._grammar.rows.get(events[-1].kind)):
            if in_turn:
                self._table_count += 1
                self._table = Table(self._grammar, rows, line, self._table_count)
            else:
                name = events[-1].kind.replace("_", " ")
                self._notices.add(f"{self._excerpt.source}: of each run, the first {_FRESH_LINES} {name}s were read")
        return events


def _tail(raw: bytes, triggers: list[Trigger]) -> slice:
    """Return the part of such a line that its events depend on: from the first message to the end."""
    starts = []
    for trigger in triggers:
        start = raw.find(trigger.head.partition(" ")[0].encode())
        if start >= 0:
            starts.append(raw.rfind(b" ", 0, max(0, start - (trigger.lead == "field"))) + 1 if trigger.lead else start)
    return slice(min(starts) - len(raw), None) if starts else _WHOLE_LINE

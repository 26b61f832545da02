"""Counts the lines of worn routes without parsing them, until a fresh line needs them put in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count, repeat
from operator import getitem
from typing import TypeVar, cast

from tidldiag.core.events import Event
from tidldiag.evidence.log.routes import Route, Routes

T = TypeVar("T", bound=Hashable)
# Parses a line, given with its number and shape, out of turn. None means that it holds no keyword after all.
Parse = Callable[[bytes, int, bytes], list[Event] | None]
_WHOLE_LINE = slice(None)
_FEW = 24
_PENDING_BYTES = 2_000_000


@dataclass(slots=True)
class _Repeats:
    events: list[Event]  # Of the first line; none for progress, where only the last line is parsed.
    total: int
    last_raw: bytes
    last_number: int
    shape: bytes


class RepeatCounter:
    """Progress lines are grouped by route, and other lines by their exact text less its prefix."""

    def __init__(self, routes: Routes, parse: Parse, on_skipped: Callable[[bool], None]) -> None:
        self._routes = routes
        self._parse = parse
        self._on_skipped = on_skipped
        self._pending: dict[Route | tuple[bytes, bytes], _Repeats] = {}
        self._pending_bytes = 0

    @property
    def is_full(self) -> bool:
        return self._pending_bytes > _PENDING_BYTES

    def skim(self, lines: list[bytes], shapes: list[bytes], counts: Counter[bytes], first_number: int) -> None:
        """Take in consecutive lines, with their shapes and the count of each shape."""
        present = self._routes.present.intersection(counts)
        progress = present & self._routes.progress
        for shape, index in _last_positions(shapes, progress).items():
            route = self._routes.live[shape]
            repeats = self._pending.get(route) or self._start(route, [], lines[index], shape)
            _add(repeats, counts[shape], lines[index], first_number + index, shape)
        if others := present - progress:
            numbers: Sequence[int] = range(first_number, first_number + len(lines))
            if len(others) < len(counts):
                chosen = list(compress(count(), map(others.__contains__, shapes)))
                lines, shapes = [lines[index] for index in chosen], [shapes[index] for index in chosen]
                numbers = [first_number + index for index in chosen]
            self._skim_groups(lines, shapes, numbers)

    def flush(self) -> list[Event]:
        if not self._pending:
            return []
        events = [event for repeats in self._pending.values() for event in self._events_of(repeats)]
        self._pending, self._pending_bytes = {}, 0
        return sorted(events, key=lambda event: event.order)

    def _skim_groups(self, lines: list[bytes], shapes: list[bytes], numbers: Sequence[int]) -> None:
        slices = map(self._routes.tails.get, shapes, repeat(_WHOLE_LINE))
        tails = cast("Iterator[bytes]", map(getitem, lines, slices))
        keys = list(zip(shapes, tails, strict=True))
        totals = Counter(keys)
        last = _last_positions(keys, totals)
        first, skipped = 0, set()
        for key, total in totals.items():  # In the order of their first lines.
            repeats = self._pending.get(key)
            if repeats is None:
                route = self._routes.live[key[0]]
                if key[0] not in self._routes.present:
                    continue
                if not self._routes.admits(route, hash(key)):
                    if route.has_given_events or key[0] not in self._routes.tails:
                        skipped.add(route)
                    continue
                first = keys.index(key, first)
                events = self._parse(lines[first], numbers[first], key[0])
                if events is None:
                    route.variants.discard(hash(key))
                    continue
                repeats = self._start(key, events, lines[first], key[0])
            _add(repeats, total, lines[last[key]], numbers[last[key]], key[0])
        if skipped:
            self._on_skipped(any(route.may_be_trouble for route in skipped))

    def _start(self, key: Route | tuple[bytes, bytes], events: list[Event], raw: bytes, shape: bytes) -> _Repeats:
        self._pending_bytes += 4 * len(raw) + 1000
        repeats = self._pending[key] = _Repeats(events, 0, raw, 0, shape)
        return repeats

    def _events_of(self, repeats: _Repeats) -> list[Event]:
        events, total, extra = repeats.events, repeats.total, []
        if not events:
            events = self._parse(repeats.last_raw, repeats.last_number, repeats.shape) or []
        elif total > 1 and events[0].is_remote:  # The clock of its last repeat says whether it is current.
            extra, total = self._parse(repeats.last_raw, repeats.last_number, repeats.shape) or [], total - 1
        for event in events:
            event.count = total
            event.last_order += repeats.last_number - event.line
        return events + extra


def _add(repeats: _Repeats, total: int, raw: bytes, number: int, shape: bytes) -> None:
    repeats.total += total
    if number > repeats.last_number:
        repeats.last_raw, repeats.last_number, repeats.shape = raw, number, shape


def _last_positions(items: list[T], wanted: Collection[T]) -> dict[T, int]:
    if len(wanted) > _FEW:
        positions = dict(zip(items, count()))
        return {item: positions[item] for item in wanted}
    backwards = items[::-1] if wanted else []
    return {item: len(items) - 1 - backwards.index(item) for item in wanted}

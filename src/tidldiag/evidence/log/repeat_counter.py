"""Counts skimmed lines without parsing them, until a line that is parsed in turn needs them put in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress, count, repeat
from operator import getitem
from typing import TypeVar, cast

from tidldiag.core.events import Event
from tidldiag.evidence.log.routes import Route, Routes

T = TypeVar("T", bound=Hashable)
# Parses a line, given with its number and shape, out of turn. None means that it holds no keyword after all.
Parse = Callable[[bytes, int, bytes], list[Event] | None]
Lines = Callable[[], list[bytes]]
_WHOLE_LINE = slice(None)
_FEW = 24
_PENDING_BYTES = 2_000_000


@dataclass(slots=True)
class _Repeats:
    events: list[Event]  # Of the first line; none for progress, where only the last line is parsed.
    total: int
    last_line: Callable[[], bytes]  # Most chunks of a long trace are then never split into lines.
    last_number: int
    shape: bytes


class RepeatCounter:
    """Progress lines are grouped by route, and other lines by their exact text less its prefix."""

    def __init__(self, routes: Routes, parse: Parse) -> None:
        self._routes = routes
        self._parse = parse
        self._pending: dict[Route | tuple[bytes, bytes], _Repeats] = {}
        self._pending_bytes = 0

    @property
    def is_full(self) -> bool:
        return self._pending_bytes > _PENDING_BYTES

    def skim(self, get_lines: Lines, shapes: list[bytes], distinct: Collection[bytes], first_number: int) -> None:
        """Take in consecutive lines, with their shapes. `distinct` has each shape once, and may have their counts."""
        present = self._routes.present.intersection(distinct)
        progress = present & self._routes.progress
        counts = distinct if isinstance(distinct, Counter) else Counter(shapes if progress else ())
        for shape, index in _last_positions(shapes, progress).items():
            route = self._routes.by_shape[shape]
            repeats = self._pending.get(route) or self._start(route, [], 0, shape)
            _add(repeats, counts[shape], partial(_line_at, get_lines, index), first_number + index, shape)
        if others := present - progress - self._routes.skipped:
            lines = get_lines()
            numbers: Sequence[int] = range(first_number, first_number + len(lines))
            if len(others) < len(distinct):
                chosen = list(compress(count(), map(others.__contains__, shapes)))
                lines, shapes = [lines[index] for index in chosen], [shapes[index] for index in chosen]
                numbers = [first_number + index for index in chosen]
            self._skim_groups(lines, shapes, numbers)

    def flush(self, unless_only_progress: bool = False) -> list[Event]:
        if not self._pending or (unless_only_progress and all(isinstance(key, Route) for key in self._pending)):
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
        first = 0
        for key, total in totals.items():  # In the order of their first lines.
            repeats = self._pending.get(key)
            if repeats is None:
                if key[0] not in self._routes.present or not self._routes.admits(key[0], hash(key)):
                    continue
                first = keys.index(key, first)
                events = self._parse(lines[first], numbers[first], key[0])
                if events is None:
                    self._routes.forget(key[0], hash(key))
                    continue
                repeats = self._start(key, events, len(lines[first]), key[0])
            _add(repeats, total, partial(bytes, lines[last[key]]), numbers[last[key]], key[0])

    def _start(self, key: Route | tuple[bytes, bytes], events: list[Event], size: int, shape: bytes) -> _Repeats:
        self._pending_bytes += 4 * size + 1000
        repeats = self._pending[key] = _Repeats(events, 0, bytes, 0, shape)
        return repeats

    def _events_of(self, repeats: _Repeats) -> list[Event]:
        events, total, extra = repeats.events, repeats.total, []
        if not events:
            events = self._parse(repeats.last_line(), repeats.last_number, repeats.shape) or []
        elif total > 1 and events[0].is_remote:  # The clock of its last repeat says whether it is current.
            extra, total = self._parse(repeats.last_line(), repeats.last_number, repeats.shape) or [], total - 1
        for event in events:
            event.count = total
            event.last_order += repeats.last_number - event.line
        return events + extra


def _add(repeats: _Repeats, total: int, line: Callable[[], bytes], number: int, shape: bytes) -> None:
    repeats.total += total
    if number > repeats.last_number:
        repeats.last_line, repeats.last_number, repeats.shape = line, number, shape


def _line_at(get_lines: Lines, index: int) -> bytes:
    return get_lines()[index]


def _last_positions(items: list[T], wanted: Collection[T]) -> dict[T, int]:
    if len(wanted) > _FEW:
        positions = dict(zip(items, count()))
        return {item: positions[item] for item in wanted}
    backwards = items[::-1] if wanted else []
    return {item: len(items) - 1 - backwards.index(item) for item in wanted}

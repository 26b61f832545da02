"""Turns chunks of lines into events, at a cost that follows the log's variety and not its size.

Lines with the same keywords share a route. A route's first lines in each run are parsed in turn, and the later ones
are only skimmed.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import compress, count

from tidldiag.core.events import Event
from tidldiag.core.notices import Notices
from tidldiag.core.text import straight_quotes
from tidldiag.evidence.log.excerpt import Excerpt
from tidldiag.evidence.log.line_parser import present_in
from tidldiag.evidence.log.line_reader import LineReader
from tidldiag.evidence.log.repeat_counter import Lines, RepeatCounter
from tidldiag.evidence.log.routes import NO_TAIL, Routes
from tidldiag.evidence.log.text.clean import decode_line
from tidldiag.evidence.log.unwrap import Unwrapper
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.messages import Grammar

_ORDER_STEP = 1e-6
_COUNT_BEFORE = re.compile(rb"(?<!\S)\d{1,6} (?:\w+ )?\Z")


class Scanner:
    """Scans one log. `exhaustive` parses every line, as a check on the fast path."""

    def __init__(self, grammar: Grammar, excerpt: Excerpt, notices: Notices, exhaustive: bool = False) -> None:
        self._grammar = grammar
        self._reader = LineReader(grammar, self._note)
        self._excerpt = excerpt
        self._notices = notices
        self._routes = Routes(grammar.router, exhaustive, self._note_skipped)
        self._repeats = RepeatCounter(self._routes, self._parse_out_of_turn)
        self._excerpted: set[str] = set()
        # The chunk in hand.
        self._first_number = 1
        self._lines: Lines = list
        self._shapes: list[bytes] = []

    def events(self, chunks: Iterable[bytes]) -> Iterator[Event]:
        unwrapper, routes = Unwrapper(self._grammar), self._routes
        for chunk in chunks:
            data = unwrapper.unwrap(chunk)
            self._shapes = self._grammar.router.shape(data).split(b"\n")
            self._lines = cache(partial(data.split, b"\n"))
            self._excerpt.add_chunk(chunk, len(self._shapes))
            # Progress lines are counted by shape, and where the last chunk had some, this one will too.
            distinct = set(self._shapes) if routes.progress.isdisjoint(routes.present) else Counter(self._shapes)
            routes.classify(distinct)
            if routes.in_turn or self._reader.wants_next_line:
                yield from self._scan_chunk()
            elif routes.present - routes.skipped:
                self._repeats.skim(self._lines, self._shapes, distinct, self._first_number)
            if self._repeats.is_full:
                yield from self._repeats.flush()
            self._first_number += len(self._shapes)
        yield from self._repeats.flush()
        yield from self._reader.finish()

    def _scan_chunk(self) -> Iterator[Event]:
        routes, cursor, end = self._routes, 0, len(self._shapes)
        # This reads `in_turn` lazily, so it sees routes leave that set and return as the chunk goes by.
        lines_in_turn = compress(count(), map(routes.in_turn.__contains__, self._shapes))
        while True:
            while self._reader.wants_next_line and cursor < end:
                yield from self._parse_in_turn(cursor)
                cursor += 1
            index = next((index for index in lines_in_turn if index >= cursor), end)
            if index > cursor and len(routes.in_turn) < len(routes.present):
                lines, shapes = self._lines()[cursor:index], self._shapes[cursor:index]
                self._repeats.skim(lines.copy, shapes, set(shapes), self._first_number + cursor)
            if index == end:
                return
            yield from self._parse_in_turn(index)
            cursor = index + 1

    def _parse_in_turn(self, index: int) -> list[Event]:
        shape = self._shapes[index]
        events = self._parse(self._lines()[index], self._first_number + index, shape, in_turn=True)
        if shape in self._routes.present:
            self._routes.count_parse(shape)
        if not events:
            return []
        if any("opens" in event.messages[-1].notes and not event.is_remote for event in events):
            self._routes.restart()
        if all(event.has_flag("per_layer") and event.level == "progress" for event in events):
            return self._repeats.flush(unless_only_progress=True) + events
        return self._repeats.flush() + events

    def _parse_out_of_turn(self, raw: bytes, number: int, shape: bytes) -> list[Event] | None:
        route = self._routes.by_shape.get(shape)
        if route and shape not in self._routes.tails and not _has_keyword(raw, route.triggers):
            return None
        return self._parse(raw, number, shape, in_turn=False)

    def _parse(self, raw: bytes, number: int, shape: bytes, in_turn: bool) -> list[Event]:
        router, route = self._grammar.router, self._routes.by_shape.get(shape)
        triggers = route.triggers if route else router.triggers_for(raw)
        events = self._reader.events(raw, triggers, in_turn)
        for offset, event in enumerate(event for event in events if not event.line):
            event.source, event.line = self._excerpt.source, number
            event.order = event.last_order = number + offset * _ORDER_STEP
            if event.level in ("error", "warning") and event.kind not in self._excerpted:
                self._excerpted.add(event.kind)
                self._excerpt.keep_around(self._lines(), number - self._first_number, self._first_number)
        if route and (events or _has_keyword(raw, triggers)):
            self._routes.learn(shape, events)
            if events and all(event.kind == "other_error" and event.has_flag("fallback") for event in events):
                self._routes.tails.setdefault(shape, NO_TAIL)
            elif shape not in self._routes.tails:
                self._routes.tails[shape] = _tail(raw, triggers)
        return events

    def _note_skipped(self, may_be_trouble: bool) -> None:
        self._note("a message came in too many forms, and the later forms were skipped", incomplete=may_be_trouble)

    def _note(self, text: str, incomplete: bool = False) -> None:
        self._notices.add(f"{self._excerpt.source}: {text}", incomplete=incomplete)


def _has_keyword(raw: bytes, triggers: list[Trigger]) -> bool:
    return bool(present_in(straight_quotes(" ".join(decode_line(raw).split())), triggers))


def _tail(raw: bytes, triggers: list[Trigger]) -> slice:
    """Return the part of such a line that its events depend on: from the first message to the end."""
    starts = []
    heads = {(t.head, t.lead, "fallback" in t.message.flags, t.message.level) for t in triggers}
    for head, lead, is_fallback, level in heads:
        if is_fallback and level == "progress":  # Such as a core's name, after which comes the clock.
            continue
        word = head.partition(" ")[0].encode()
        start = raw.lower().find(word.lower()) if is_fallback else raw.find(word)
        if start >= 0 and lead:
            start = raw.rfind(b" ", 0, len(raw[:start].rstrip()) if lead == "field" else start) + 1
        if start >= 0 and is_fallback:  # "0 tests failed" is not "3 tests failed".
            start = number.start() if (number := _COUNT_BEFORE.search(raw, max(0, start - 40), start)) else start
        if start >= 0:
            starts.append(start)
    return slice(min(starts) - len(raw), None) if starts else slice(None)

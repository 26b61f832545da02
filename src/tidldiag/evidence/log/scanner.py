"""Turns chunks of lines into events, at a cost that follows the log's variety and not its size.

Lines with the same keywords share a route. While a route is fresh, each of its lines is parsed in turn. Once it is
worn, its lines are only skimmed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import compress, count

from tidldiag.core import limits
from tidldiag.core.events import Event
from tidldiag.core.notices import Notices
from tidldiag.evidence.log.blocks import Block
from tidldiag.evidence.log.excerpt import Excerpt
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.evidence.log.repeat_counter import RepeatCounter
from tidldiag.evidence.log.routes import Routes
from tidldiag.evidence.log.tables import Table
from tidldiag.evidence.log.text.clean import decode_line
from tidldiag.evidence.log.unwrap import Unwrapper
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.messages import Grammar

_ORDER_STEP = 1e-6
_BLOCK_LINES = 100_000  # After so many in one log, the end of a block is no longer looked for.


class Scanner:
    """Scans one log. `exhaustive` parses every line, as a check on the fast path."""

    def __init__(self, grammar: Grammar, excerpt: Excerpt, notices: Notices, exhaustive: bool = False) -> None:
        self._grammar = grammar
        self._parser = LineParser(grammar)
        self._excerpt = excerpt
        self._notices = notices
        self._routes = Routes(grammar.router, exhaustive)
        self._repeats = RepeatCounter(self._routes, self._parse_out_of_turn, self._note_skipped)
        self._table: Table | None = None
        self._block: Block | None = None
        self._table_count = self._row_count = self._block_lines = 0
        self._excerpted: set[str] = set()
        # The chunk in hand.
        self._first_number = 1
        self._lines: list[bytes] = []
        self._shapes: list[bytes] = []

    def events(self, chunks: Iterable[bytes]) -> Iterator[Event]:
        unwrapper = Unwrapper(self._grammar)
        for chunk in chunks:
            data = unwrapper.unwrap(chunk)
            self._shapes = self._grammar.router.shape(data).split(b"\n")
            self._excerpt.add_chunk(chunk, len(self._shapes))
            counts = Counter(self._shapes)
            self._routes.classify(set(counts))
            if self._routes.present or self._table or self._block:
                self._lines = data.split(b"\n")
                if self._routes.fresh or self._table or self._block:
                    yield from self._scan_chunk()
                else:
                    self._repeats.skim(self._lines, self._shapes, counts, self._first_number)
            if self._repeats.is_full:
                yield from self._repeats.flush()
            self._first_number += len(self._shapes)
        yield from self._repeats.flush()
        if self._block:
            yield self._block.missing_end()

    def _scan_chunk(self) -> Iterator[Event]:
        routes, cursor, end = self._routes, 0, len(self._shapes)
        # This reads `fresh` lazily, so it sees routes wear out and come back as the chunk goes by.
        fresh_lines = compress(count(), map(routes.fresh.__contains__, self._shapes))
        while True:
            while (self._table or self._block) and cursor < end:
                yield from self._parse_in_turn(cursor)
                cursor += 1
            index = next((index for index in fresh_lines if index >= cursor), end)
            if index > cursor and len(routes.fresh) < len(routes.present):
                shapes = self._shapes[cursor:index]
                self._repeats.skim(self._lines[cursor:index], shapes, Counter(shapes), self._first_number + cursor)
            if index == end:
                return
            yield from self._parse_in_turn(index)
            cursor = index + 1

    def _parse_in_turn(self, index: int) -> list[Event]:
        shape = self._shapes[index]
        events = self._parse(self._lines[index], self._first_number + index, shape, in_turn=True)
        if shape in self._routes.present:
            self._routes.wear(shape)
        if not events:
            return []
        if any("opens" in event.messages[-1].notes and not event.is_remote for event in events):
            self._routes.refresh()
        return self._repeats.flush() + events

    def _parse_out_of_turn(self, raw: bytes, number: int, shape: bytes) -> list[Event] | None:
        return self._parse(raw, number, shape, in_turn=False)

    def _parse(self, raw: bytes, number: int, shape: bytes, in_turn: bool) -> list[Event] | None:
        router, route = self._grammar.router, self._routes.live.get(shape)
        triggers = route.triggers if route else router.triggers_for(raw)
        if b"\r" in raw.strip():  # Each text that a carriage return wrote over is a line of its own.
            parts = (self._events_in(part, router.triggers_for(part), in_turn) for part in raw.split(b"\r"))
            events = [event for part in parts for event in part]
        else:
            events = self._events_in(raw, triggers, in_turn)
        if not events and route and not _has_keyword(raw, triggers):
            self._routes.forget(shape)
            return None
        for offset, event in enumerate(event for event in events if not event.line):
            event.source, event.line = self._excerpt.source, number
            event.order = event.last_order = number + offset * _ORDER_STEP
            if event.level in ("error", "warning") and event.kind not in self._excerpted:
                self._excerpted.add(event.kind)
                self._excerpt.keep_around(self._lines, number - self._first_number, self._first_number)
        if route:
            route.has_given_events |= bool(events)
            if shape not in self._routes.tails:
                self._routes.tails[shape] = _tail(raw, triggers)
                if events and all(event.level == "progress" for event in events):
                    self._routes.progress.add(shape)
        return events

    def _events_in(self, raw: bytes, triggers: list[Trigger], in_turn: bool) -> list[Event]:
        if not (triggers or self._table or self._block):
            return []
        line = decode_line(raw)
        if self._table and self._row_count >= limits.TABLE_ROWS:
            self._table = None
            self._note(f"only the first {limits.TABLE_ROWS:,} rows of tables were read")
        if self._table and in_turn:
            if row := self._table.row(line):
                self._row_count += 1
                self._parser.stamp(*row)
                return [row[0]]
            self._table = self._table if self._table.is_open else None
        events = self._events_in_turn(line, triggers) if in_turn else self._parser.events(line, triggers)
        if events and (rows := self._grammar.rows.get(events[-1].kind)):
            if in_turn:
                self._table_count += 1
                self._table = Table(self._grammar, rows, line, self._table_count)
            else:
                name = events[-1].kind.replace("_", " ")
                self._note(f"of each run, only the first {limits.TABLES_PER_RUN} {name}s were read")
        return events

    def _events_in_turn(self, line: str, triggers: list[Trigger]) -> list[Event]:
        block = self._block
        events = block.events(line, triggers) if block else self._parser.events(line, triggers)
        self._block_lines += block is not None
        for index, event in enumerate(events):
            if ending := self._grammar.block_ends.get(event.kind):
                block = Block(self._grammar, self._parser, ending, event, line)
                block.follow(events[index + 1 :])
        if block and block.is_open and self._block_lines > _BLOCK_LINES:
            events.append(block.missing_end())
        self._block = block if block and block.is_open else None
        return events

    def _note_skipped(self, may_be_trouble: bool) -> None:
        text = f"a message came in over {limits.VARIANTS_PER_MESSAGE:,} forms, and the later forms were skipped"
        self._note(text, incomplete=may_be_trouble)

    def _note(self, text: str, incomplete: bool = False) -> None:
        self._notices.add(f"{self._excerpt.source}: {text}", incomplete=incomplete)


def _has_keyword(raw: bytes, triggers: list[Trigger]) -> bool:
    text = " ".join(decode_line(raw).split())
    return any(trigger.keyword in text for trigger in triggers)


def _tail(raw: bytes, triggers: list[Trigger]) -> slice:
    """Return the part of such a line that its events depend on: from the first message to the end."""
    starts = []
    for trigger in triggers:
        start = raw.find(trigger.head.partition(" ")[0].encode())
        if start >= 0 and trigger.lead:
            start = raw.rfind(b" ", 0, len(raw[:start].rstrip()) if trigger.lead == "field" else start) + 1
        if start >= 0:
            starts.append(start)
    return slice(min(starts) - len(raw), None) if starts else slice(None)

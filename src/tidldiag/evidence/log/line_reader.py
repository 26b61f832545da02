"""Gives the events of one line of the file, in the light of the table or block that the lines before it opened."""

from __future__ import annotations

import re
from collections.abc import Callable

from tidldiag.core import limits
from tidldiag.core.events import Event
from tidldiag.evidence.log.indented_block import IndentedBlock
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.evidence.log.tables import Table
from tidldiag.evidence.log.text.clean import decode_line
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.messages import Grammar

_BLOCK_LINES = 100_000  # After so many in one log, the end of a block is no longer looked for.
_BAR = re.compile(rb"%\||\[[=#]*>")
_BAR_SHAPES = 5000
_BAR_BYTES = 400


class LineReader:
    def __init__(self, grammar: Grammar, note: Callable[[str], None]) -> None:
        self._grammar = grammar
        self._parser = LineParser(grammar)
        self._note = note
        self._tables: dict[str, Table] = {}  # The open table of each core. Arm's has no name.
        self._block: IndentedBlock | None = None
        self._table_count = self._row_count = self._block_lines = 0
        self._silent_bars: set[bytes] = set()

    @property
    def wants_next_line(self) -> bool:
        return bool(self._tables) or self._block is not None

    def events(self, raw: bytes, triggers: list[Trigger], in_turn: bool) -> list[Event]:
        """A line is `in_turn` unless it is parsed to stand for its repeats."""
        if b"\r" not in raw.strip():
            return self._events_in(raw, triggers, in_turn)
        # Each text that a carriage return wrote over is a line of its own.
        router, events = self._grammar.router, []
        *parts, last = raw.rstrip().split(b"\r")
        for part, shape in zip(parts, router.shape(b"\n".join(parts)).split(b"\n"), strict=True):
            if shape not in self._silent_bars:
                events += (found := self._events_in(part, router.triggers_for(part), in_turn))
                if (
                    not found
                    and len(self._silent_bars) < _BAR_SHAPES
                    and len(shape) < _BAR_BYTES
                    and _BAR.search(shape)
                ):
                    self._silent_bars.add(shape)
        return events + self._events_in(last, router.triggers_for(last), in_turn)

    def finish(self) -> list[Event]:
        return [self._block.missing_end()] if self._block else []

    def _events_in(self, raw: bytes, triggers: list[Trigger], in_turn: bool) -> list[Event]:
        if not (triggers or self.wants_next_line):
            return []
        line = decode_line(raw)
        if self._tables and in_turn and (row := self._table_row(line)):
            return [row]
        events = self._events_in_turn(line, triggers) if in_turn else self._parser.events(line, triggers)
        if events and (rows := self._grammar.rows.get(events[-1].kind)):
            if in_turn:
                self._table_count += 1
                self._tables[self._core_of(line)] = Table(self._grammar, rows, line, self._table_count)
            else:
                name = events[-1].kind.replace("_", " ")
                self._note(f"of each run, only the first {limits.TABLES_PER_RUN} {name}s were read")
        return events

    def _table_row(self, line: str) -> Event | None:
        """Return the row on a line. Cores print at the same time, so one core's lines never end another's table."""
        if self._row_count >= limits.TABLE_ROWS:
            self._tables.clear()
            self._note(f"only the first {limits.TABLE_ROWS:,} rows of tables were read")
        core = self._core_of(line)
        row = self._tables[core].row(line) if core in self._tables else None
        for other, table in list(self._tables.items()):
            if other != core:
                table.pass_over()
            if not table.is_open:
                del self._tables[other]
        if row:
            self._row_count += 1
            self._parser.stamp(*row)
        return row and row[0]

    def _core_of(self, line: str) -> str:
        found = self._grammar.core.search(line) if "[" in line else None
        return found[0] if found else ""

    def _events_in_turn(self, line: str, triggers: list[Trigger]) -> list[Event]:
        block = self._block
        events = block.events(line, triggers) if block else self._parser.events(line, triggers)
        self._block_lines += block is not None
        for index, event in enumerate(events):
            if ending := self._grammar.block_ends.get(event.kind):
                block = IndentedBlock(self._grammar, self._parser, ending, event, line)
                block.follow(events[index + 1 :])
        if block and block.is_open and self._block_lines > _BLOCK_LINES:
            events.append(block.missing_end())
        self._block = block if block and block.is_open else None
        return events

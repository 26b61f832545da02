"""Reads the rows under a table's header, by the names of the columns."""

from __future__ import annotations

import re

from tidldiag.core.events import Event, Message
from tidldiag.knowledge.grammar.messages import Grammar

_STRAY_LINES = 3  # Another process may print between two rows.
_BLANK_LINES = 8
_OTHER_CORES_LINES = 2000  # A board prints a remote core's lines late, and many at once.
_ROW_CHARS = 4000
_BEFORE_NUMBER = re.compile(r"^.*\D(?=\d+$)")


class Table:
    """An open table. Its rows are taken to have the same prefix as its header, and anything may trail them."""

    def __init__(self, grammar: Grammar, row: Message, header: str, number: int) -> None:
        self._grammar = grammar
        self._row = row
        self._number = number
        wanted = row.notes["columns"].split(",")
        self._separator = "|" if header.count("|") > len(wanted) else ","
        names = self._cells(header)
        first = next((index for index, name in enumerate(names) if name.endswith(wanted[0])), 0)
        others = (next((i for i in range(first + 1, len(names)) if names[i].startswith(w)), None) for w in wanted[1:])
        self._columns = [first, *(index for index in others if index is not None)]
        # Numbers between commas could be anything, so there the count of cells must fit too.
        self._least_cells = max(self._columns) + 1 if self._separator == "|" else len(names) - 1
        self._patience = _STRAY_LINES * _BLANK_LINES
        self._passed_over = 0

    @property
    def is_open(self) -> bool:
        return self._patience > 0 and self._passed_over < _OTHER_CORES_LINES

    def pass_over(self) -> None:
        """Count a line of another core."""
        self._passed_over += 1

    def row(self, line: str) -> tuple[Event, str] | None:
        """Return the row on this line with its prefix, or None if the line is not a row."""
        cells = self._cells(line) if len(line) <= _ROW_CHARS else []
        if len(cells) >= max(self._least_cells, self._columns[0] + 2):
            chosen = [cells[column] for column in self._columns if column < len(cells)]
            prefix = self._separator.join(cells[: self._columns[0] + 1])
            if self._separator == ",":
                chosen[0] = _BEFORE_NUMBER.sub("", chosen[0])
            if event := self._event(" | ".join(chosen), line):
                self._patience = _STRAY_LINES * _BLANK_LINES
                return event, prefix
        self._patience -= _BLANK_LINES if any(map(str.isalpha, line)) else _STRAY_LINES
        return None

    def _event(self, cells: str, line: str) -> Event | None:
        row, cells = self._row, " ".join(cells.split())
        match = self._grammar.matcher.match(row, cells)
        if not (match and match.complete):
            return None
        fields = {**match.fields, "table": self._number}
        if match.open_field:
            fields[match.open_field] = cells[match.end :].strip()
        return Event(row.kind, row.level, row.origin, fields, (row,), line.strip())

    def _cells(self, line: str) -> list[str]:
        return [cell.strip() for cell in " ".join(line.split()).split(self._separator)]

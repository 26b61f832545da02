"""Reads the rows under a table's header, by the names of the columns."""

from __future__ import annotations

from tidldiag.parsing.events import Event
from tidldiag.parsing.grammar import Grammar
from tidldiag.parsing.grammar_model import Message

_STRAY_LINES = 3  # Another process may print between two rows.
_BLANK_LINES = 8
_ROW_CHARS = 4000


class Table:
    """An open table. Cells are counted from the right, so that any prefix may stand before a row."""

    def __init__(self, grammar: Grammar, row: Message, header: str, number: int) -> None:
        self._grammar = grammar
        self._row = row
        self._number = number
        self._separator = "|" if header.rstrip().endswith("|") else ","
        wanted = row.notes["columns"].split(",")
        names = self._cells(header)
        first = next((i for i, name in enumerate(names) if name.endswith(wanted[0])), 0)
        names = [wanted[0], *names[first + 1 :]]
        self._width = len(names)
        self._columns = [names.index(name) for name in wanted if name in names]
        self._patience = _STRAY_LINES * _BLANK_LINES

    @property
    def is_open(self) -> bool:
        return self._patience > 0

    def row(self, line: str) -> tuple[Event, str] | None:
        """Return the row on this line with its prefix, or None if the line is not a row."""
        cells = self._cells(line) if len(line) <= _ROW_CHARS else []
        if len(cells) >= self._width:
            before, cells = cells[: -self._width], cells[-self._width :]
            prefix = self._separator.join(before)
            if self._separator == ",":
                prefix, _, cells[0] = cells[0].rpartition(" ")
            chosen = " ".join(" | ".join(cells[column] for column in self._columns).split())
            match = self._grammar.matcher.match(self._row, chosen)
            if match and match.complete:
                fields = {**match.fields, "table": self._number}
                if match.open_field:
                    fields[match.open_field] = chosen[match.end :].strip()
                self._patience = _STRAY_LINES * _BLANK_LINES
                return Event(
                    self._row.kind, self._row.level, self._row.origin, fields, (self._row,), line.strip()
                ), prefix
        self._patience -= _BLANK_LINES if any(map(str.isalpha, line)) else _STRAY_LINES
        return None

    def _cells(self, line: str) -> list[str]:
        line = " ".join(line.split())
        if self._separator == "|" and not line.endswith("|"):
            return []
        return [cell.strip() for cell in line.removesuffix(self._separator).split(self._separator)]

"""One machine's `doctor` output: its decoded lines, and whether they are all there."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal
from urllib.parse import unquote

from tidldiag.context.derived import derive
from tidldiag.core.events import Event, Value
from tidldiag.core.results import Detail, Fact
from tidldiag.core.text import printable

_FORMAT = 1
_NO_VALUE = "-"
# Its own lines and the command, a bare prompt, a code fence, and what ssh says as it logs in.
_PART_OF_A_PASTE = re.compile(r"doctor|[$#>]\s*$|^\W*$|^```|password:|^Warning: Permanently added|^Pseudo-terminal")


class Inspection:
    def __init__(self, role: str, lines: list[Event]) -> None:
        self.role = role
        self.machine: Literal["pc", "board"] = "pc" if role == "host" else "board"
        self.lines = lines
        self.derived: list[Event] = []
        self.facts: dict[str, Fact] = {}
        self.details: list[Detail] = []
        self._numbers = {line.fields["index"] for line in lines}
        for line in lines:
            line.fields = {name: _decoded(value) for name, value in line.fields.items() if value != _NO_VALUE}
        if problem := self._problem():
            self.derive("doctor_incomplete", lines[-1], problem=problem)

    def all(self, kind: str, **wanted: Value) -> list[Event]:
        return [line for line in self.lines if line.kind == kind and wanted.items() <= line.fields.items()]

    def first(self, kind: str, **wanted: Value) -> Event | None:
        return next(iter(self.all(kind, **wanted)), None)

    def text(self, kind: str, field: str, **wanted: Value) -> str:
        """Return a field of the first line that fits, or nothing."""
        line = self.first(kind, **wanted)
        return str(line.fields.get(field, "")) if line else ""

    def listing_end(self, subject: str) -> Event | None:
        """Return the line that ends a listing, if no line before it was lost. Only then does absence mean anything."""
        end = self.first("doctor_listed", subject=subject)
        return end if end and self._is_whole_to(end) else None

    def derive(self, kind: str, basis: Event, **fields: Value | None) -> Event:
        known = {name: value for name, value in fields.items() if value is not None and value != ""}
        event = derive(kind, basis, role=self.role, **known)
        self.derived.append(event)
        return event

    def state(self, name: str, value: str | None, basis: Event) -> None:
        if value:
            self.facts[name] = Fact((value,), "stated", basis.source, basis.line, self.machine)

    def show(self, name: str, text: str | None) -> None:
        self.details.append(Detail("PC" if self.role == "host" else "board", name, text or "not checked"))

    def _is_whole_to(self, line: Event) -> bool:
        last = int(line.fields["index"])
        return sum(int(number) <= last for number in self._numbers) == last

    def _problem(self) -> str | None:
        begin, end = self.first("doctor_began"), self.first("doctor_ended")
        if begin and begin.fields["format"] != _FORMAT:
            return "format"
        if begin and begin.count > 1:
            return "repeated"
        return None if end and self._is_whole_to(end) else "cut"


def inspections_of(lines: Iterable[Event]) -> list[Inspection]:
    """Group `doctor` lines by machine. A line that was cut may hold half a value, and counts as lost."""
    found: dict[tuple[str, str], list[Event]] = {}
    for line in lines:
        if line.wording.endswith("]"):
            found.setdefault((line.source, str(line.fields["role"])), []).append(line)
    return [Inspection(role, lines) for (_, role), lines in found.items()]


def is_only_doctor_output(lines: Iterable[str]) -> bool:
    """A terminal or a mail program may have wrapped a line, which then goes on up to its closing bracket."""
    is_open = False
    for line in lines:
        if not is_open and not _PART_OF_A_PASTE.search(line):
            return False
        is_open = (is_open or "tidldiag-doctor:" in line) and not line.rstrip().endswith("]")
    return True


def _decoded(value: Value) -> Value:
    return printable(unquote(value)) if isinstance(value, str) else value

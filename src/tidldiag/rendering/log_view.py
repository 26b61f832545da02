"""Chooses the lines of a log that the HTML report shows, within a budget of bytes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from markupsafe import escape

from tidldiag.core.report import ReportData, log_lines
from tidldiag.core.results import LogLine

_NEAR = 2
_WINDOW = 12
_ROW_BYTES = 90
_PRINTED_CITED = 60
_PRINTED_TAIL = 8
_CLOCK = re.compile(r"\b\d{1,10}\.\d{1,9}(?= ?s\b|\])|\b\d\d?:\d\d:[\d.,]{2,12}")


class Mark(NamedTuple):
    role: str  # evidence, consequence or unrecognized
    finding: int  # From 1; 0 for none.
    is_repeat: bool = False


class Row(NamedTuple):
    number: int
    text: str
    mark: Mark | None
    is_near: bool
    is_printed: bool
    skipped_before: int


class LogView(NamedTuple):
    name: str
    total: int
    rows: list[Row]
    skipped_after: int
    is_cited: bool


def log_views(report: ReportData, budget: int) -> list[LogView]:
    logs = log_lines(report)
    totals = {source.name: source.lines for source in report.sources}
    cited = _cited(report)
    views = []
    for name, lines in logs.items():
        own = [(line, mark) for line, mark in cited if line.source == name and line.line]
        marks = _marks(own, lines)
        near = _around(marks)
        printed = _around(list(marks)[:_PRINTED_CITED]) or set(sorted(lines)[-_PRINTED_TAIL:])
        rows, previous = [], 0
        for number in _chosen(lines, list(marks), budget // len(logs)):
            skipped = number - previous - 1
            rows.append(Row(number, lines[number], marks.get(number), number in near, number in printed, skipped))
            previous = number
        total = max(totals.get(name, 0), previous)
        if rows:
            views.append(LogView(name, total, rows, total - previous, bool(marks)))
    return views


def _around(numbers: Iterable[int]) -> set[int]:
    return {number + step for number in numbers for step in range(-_NEAR, _NEAR + 1)}


def _cited(report: ReportData) -> list[tuple[LogLine, Mark]]:
    """In the order of importance: every finding's first line comes before any finding's second."""
    numbered = list(enumerate(report.findings, 1))
    cited = [(line, Mark("evidence", n)) for n, finding in numbered for line in finding.evidence[:1]]
    cited += [(line, Mark("evidence", n)) for n, finding in numbered for line in finding.evidence[1:]]
    cited += [(line, Mark("consequence", n)) for n, finding in numbered for line in finding.consequences]
    cited += [(line, Mark("unrecognized", 0)) for line in report.unrecognized]
    return cited


def _marks(cited: list[tuple[LogLine, Mark]], lines: dict[int, str]) -> dict[int, Mark]:
    """Mark the cited lines, and after them their repeats: the later lines that differ from one only by the clock."""
    marks: dict[int, Mark] = {}
    for line, mark in cited:
        marks.setdefault(line.line, mark)
    alike: dict[str, list[int]] = {}
    for number in sorted(lines) if any(line.count > 1 for line, _ in cited) else ():
        alike.setdefault(_timeless(lines[number]), []).append(number)
    for line, mark in cited:
        numbers = alike.get(_timeless(lines[line.line]), []) if line.count > 1 else []
        for number in islice((n for n in numbers if n > line.line and n not in marks), line.count - 1):
            marks[number] = mark._replace(is_repeat=True)
    return marks


def _timeless(text: str) -> str:
    return "".join(_CLOCK.sub("", text).split())


def _chosen(lines: dict[int, str], cited: list[int], budget: int) -> list[int]:
    """Spend the budget on the first cited lines and their surroundings, and then inwards from both ends."""
    ordered = sorted(lines)
    from_the_ends = [number for pair in zip(ordered, reversed(ordered), strict=True) for number in pair]
    windows = [number + step for number in cited[:40] for step in range(-_WINDOW, _WINDOW + 1)]
    chosen = []
    for number in dict.fromkeys([*cited[:300], *from_the_ends[:100], *windows, *cited, *from_the_ends]):
        if number in lines:
            budget -= len(escape(lines[number]).encode()) + _ROW_BYTES
            if budget < 0:
                break
            chosen.append(number)
    return sorted(chosen)

"""Chooses the lines of a log that the HTML report shows, within a budget of bytes."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import escape

from tidldiag.core.report import ReportData, log_lines

_NEAR = 2
_WINDOW = 12
_ROW_BYTES = 90


class Mark(NamedTuple):
    role: str  # evidence, consequence or unrecognized
    finding: int  # From 1; 0 for none.


class Row(NamedTuple):
    number: int
    text: str
    mark: Mark | None
    is_near: bool
    skipped_before: int


class LogView(NamedTuple):
    name: str
    total: int
    rows: list[Row]
    skipped_after: int


def log_views(report: ReportData, budget: int) -> list[LogView]:
    logs = log_lines(report)
    totals = {source.name: source.lines for source in report.sources}
    marks = _marks(report)
    views = []
    for name, lines in logs.items():
        own = {number: mark for (source, number), mark in marks.items() if source == name}
        near = {number + step for number in own for step in range(-_NEAR, _NEAR + 1)}
        rows, previous = [], 0
        for number in _chosen(lines, list(own), budget // len(logs)):
            rows.append(Row(number, lines[number], own.get(number), number in near, number - previous - 1))
            previous = number
        total = max(totals.get(name, 0), previous)
        if rows:
            views.append(LogView(name, total, rows, total - previous))
    return views


def _marks(report: ReportData) -> dict[tuple[str, int], Mark]:
    """In the order of importance: every finding's first line comes before any finding's second."""
    numbered = list(enumerate(report.findings, 1))
    cited = [(line, Mark("evidence", n)) for n, finding in numbered for line in finding.evidence[:1]]
    cited += [(line, Mark("evidence", n)) for n, finding in numbered for line in finding.evidence[1:]]
    cited += [(line, Mark("consequence", n)) for n, finding in numbered for line in finding.consequences]
    cited += [(line, Mark("unrecognized", 0)) for line in report.unrecognized]
    marks: dict[tuple[str, int], Mark] = {}
    for line, mark in cited:
        marks.setdefault((line.source, line.line), mark)
    return marks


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

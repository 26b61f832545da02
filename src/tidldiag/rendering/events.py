"""The parsed events as rows."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from tidldiag.core.events import Event
from tidldiag.core.results import LogLine
from tidldiag.rendering.spreadsheet import to_csv
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import place

_COLUMNS = ("run", "source", "line", "kind", "level", "count", "fields", "text")


def event_rows(runs: Iterable[Iterable[Event]]) -> Iterator[dict[str, Any]]:
    """Give a row for each event. The rows end with `location` only if some event has one, which no log's has."""
    events = [(number, event) for number, run in enumerate(runs, 1) for event in run]
    has_locations = any(event.location is not None for _, event in events)
    for number, event in events:
        values = (number, event.source, event.line, event.kind, event.level, event.count)
        row = dict(zip(_COLUMNS, (*values, dict(event.fields), event.text), strict=True))
        yield {**row, "location": event.location} if has_locations else row


def events_page(rows: Iterable[dict[str, Any]]) -> TerminalText:
    rows = list(rows)
    several = len({row["source"] for row in rows}) > 1
    page = TerminalText()
    page.table(
        ("run", "place" if rows and "location" in rows[0] else "line", "level", "count", "kind", "fields"),
        (
            (
                row["run"],
                _place(row, several),
                row["level"],
                row["count"],
                row["kind"],
                " ".join(f"{name}={value!r}" for name, value in row["fields"].items()),
            )
            for row in rows
        ),
    )
    return page


def events_jsonl(rows: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def events_csv(rows: Iterable[dict[str, Any]]) -> str:
    cells = [{**row, "fields": json.dumps(row["fields"])} for row in rows]
    return to_csv(cells[0] if cells else _COLUMNS, (row.values() for row in cells))


def _place(row: dict[str, Any], with_source: bool) -> str:
    if with_source or not (row["line"] or row.get("location")):
        return place(LogLine(row["source"], row["line"], "", location=row.get("location")))
    return str(row["line"] or row["location"])

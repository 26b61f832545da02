"""The parsed events as rows."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from tidldiag.core.events import Event
from tidldiag.rendering.spreadsheet import to_csv
from tidldiag.rendering.terminal_text import TerminalText

COLUMNS = ("run", "source", "line", "kind", "level", "count", "fields", "text")


def event_rows(runs: Iterable[Iterable[Event]]) -> Iterator[dict[str, Any]]:
    for number, events in enumerate(runs, 1):
        for event in events:
            values = (number, event.source, event.line, event.kind, event.level, event.count)
            yield dict(zip(COLUMNS, (*values, dict(event.fields), event.text), strict=True))


def events_page(rows: Iterable[dict[str, Any]]) -> TerminalText:
    rows = list(rows)
    several = len({row["source"] for row in rows}) > 1
    page = TerminalText()
    page.table(
        ("run", "line", "level", "count", "kind", "fields"),
        (
            (
                row["run"],
                f"{row['source']}:{row['line']}" if several else row["line"],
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
    return to_csv(COLUMNS, ({**row, "fields": json.dumps(row["fields"])}.values() for row in rows))

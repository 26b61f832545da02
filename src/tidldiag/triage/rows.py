"""A triage as one row for each log, for CSV and for a frame."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tidldiag.rendering.spreadsheet import to_csv
from tidldiag.triage.results import Triage
from tidldiag.triage.wording import regressions_text

# With each column's type in a frame.
COLUMNS = {
    **dict.fromkeys(("name", "path", "verdict", "rule", "summary", "title", "subjects"), "string"),
    "line": "Int64",
    **dict.fromkeys(("text", "first_step", "change"), "string"),
    **dict.fromkeys(("offloaded", "total_nodes", "subgraphs", "cycles"), "Int64"),
    "memory_kb": "Float64",
    "regressions": "string",
}


def log_rows(triage: Triage) -> Iterator[dict[str, Any]]:
    for log in triage.logs:
        lists = {"subjects": ", ".join(log.subjects), "regressions": regressions_text(log)}
        yield {name: getattr(log, name) for name in COLUMNS} | lists


def triage_csv(triage: Triage) -> str:
    return to_csv(COLUMNS, (row.values() for row in log_rows(triage)))

"""Says of an error that no grammar rule knows who printed it, what it states, and to which family it belongs."""

from __future__ import annotations

import functools
import re
import textwrap
from collections.abc import Mapping
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event

_STATEMENT_CHARS = 110
_SUBJECT_CHARS = 200
_BODY_CHARS = 500
_FRAME_LINES = 12
_ENDLESS_WORD = re.compile(rf"(?<!\S)(\S{{30}})\S{{{_SUBJECT_CHARS},}}")  # It would crowd out the words after it.


@functools.cache
def _expression(pattern: str) -> re.Pattern[str]:
    """The tables write long expressions over several lines, with a space where a line breaks after a bar."""
    return re.compile(pattern.replace("| ", "|"))


def describe(event: Event, run: RunLog, tables: Mapping[str, Any]) -> None:
    """Name the speaker. Text that no grammar rule knows gives `printer`, `statement`, `family` and `subject`."""
    knowledge = tables["unknown_errors"]
    printer, row = next((name, row) for name, row in knowledge["printers"].items() if _printed(row, event, run))
    event.speaker = row["name"]
    if event.body or event.has_flag("envelope"):
        event.fields["printer"] = printer
    if event.origin == "other" and (row.get("background") or _is_harmless(event, run, knowledge)):
        event.fields["sign"] = "background"
    statement = _ENDLESS_WORD.sub(r"\1...", event.body)[:_BODY_CHARS]
    for pattern in knowledge["not_stated"] if statement else ():
        statement = _expression(pattern).sub("", statement).strip()
    if not statement:
        return
    event.fields["statement"] = textwrap.shorten(statement.replace("`", "'"), _STATEMENT_CHARS, placeholder=" ...")
    said = f"{event.fields['exception']}: {statement}" if "exception" in event.fields else statement
    for family in tables["message_families"]:
        if printer in family.get("printed_by", [printer]) and _expression(f"(?i){family['states']}").search(said):
            event.fields["family"] = family["family"]
            if "names" in family and (found := _expression(knowledge["subjects"][family["names"]]).search(statement)):
                event.fields["subject"] = found[found.lastindex or 0].rstrip(".:")[:_SUBJECT_CHARS]
            return


def _is_harmless(event: Event, run: RunLog, knowledge: Mapping[str, Any]) -> bool:
    if event.kind == "complaint" and _expression(knowledge["ordinary"]).search(event.text):
        return True
    return event.last_order < run.last_line and _expression(knowledge["carries_on"]).search(event.text) is not None


def _printed(row: Mapping[str, Any], event: Event, run: RunLog) -> bool:
    """A row fits when all that it asks for holds."""
    return (
        ("within" not in row or event.is_within(*row["within"]))
        and ("line" not in row or _expression(row["line"]).search(event.text) is not None)
        and ("frame" not in row or any(_expression(row["frame"]).search(file) for file in _frames(event, run)))
        and ("command" not in row or any(_expression(row["command"]).search(e.text) for e in run.of_kind("command")))
        and ("origin" not in row or event.origin == row["origin"])
        and ("mode" not in row or run.fact("mode") == row["mode"])
    )


def _frames(event: Event, run: RunLog) -> list[str]:
    """Return the file in which an exception was raised, if the log shows it."""
    near = (frame for frame in run.of_kind("traceback_frame") if frame.order < event.order)
    last = max(near, key=lambda frame: min(frame.last_order, event.order), default=None)
    is_own = last and event.order - last.last_order <= _FRAME_LINES
    return [str(last.fields.get("file", ""))] if last and is_own else []

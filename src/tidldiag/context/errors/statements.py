"""Says of an error that no grammar rule knows who printed it, what it states, and to which family it belongs."""

from __future__ import annotations

import re
import textwrap

from tidldiag.context.run import RunLog
from tidldiag.context.tables import MESSAGE_FAMILIES, UNKNOWN_ERRORS, Printer
from tidldiag.core.events import Event
from tidldiag.knowledge.tables import table_pattern

_STATEMENT_CHARS = 110
_SUBJECT_CHARS = 200
_BODY_CHARS = 500
_FRAME_LINES = 12
_ENDLESS_WORD = re.compile(rf"(?<!\S)(\S{{30}})\S{{{_SUBJECT_CHARS},}}")  # It would crowd out the words after it.


def describe(event: Event, run: RunLog) -> None:
    """Name the speaker. Text that no grammar rule knows gives `printer`, `statement`, `family` and `subject`."""
    table = UNKNOWN_ERRORS()
    printer, row = next((name, row) for name, row in table.printers.items() if _printed(row, event, run))
    event.speaker = row.name
    if event.body or event.has_flag("envelope"):
        event.fields["printer"] = printer
    statement = _ENDLESS_WORD.sub(r"\1...", event.body)[:_BODY_CHARS]
    for pattern in table.not_stated if statement else ():
        statement = table_pattern(pattern).sub("", statement).strip()
    if not statement:
        return
    event.fields["statement"] = textwrap.shorten(statement.replace("`", "'"), _STATEMENT_CHARS, placeholder=" ...")
    said = f"{event.fields['exception']}: {statement}" if "exception" in event.fields else statement
    for family in MESSAGE_FAMILIES():
        if printer in (family.printed_by or [printer]) and table_pattern(family.states, re.IGNORECASE).search(said):
            event.fields["family"] = family.family
            if family.names and (found := table_pattern(table.subjects[family.names]).search(statement)):
                event.fields["subject"] = found[found.lastindex or 0].rstrip(".:")[:_SUBJECT_CHARS]
            return


def _printed(row: Printer, event: Event, run: RunLog) -> bool:
    """Tell whether all that a row asks for holds."""
    return (
        (not row.within or event.is_within(*row.within))
        and row.origin in ("", event.origin)
        and row.mode in ("", run.fact("mode"))
        and (not row.line or table_pattern(row.line).search(event.text) is not None)
        and (not row.frame or any(table_pattern(row.frame).search(file) for file in _frames(event, run)))
        and (not row.command or any(table_pattern(row.command).search(e.text) for e in run.of_kind("command")))
    )


def _frames(event: Event, run: RunLog) -> list[str]:
    """Return the file in which an exception was raised, if the log shows it."""
    near = (frame for frame in run.of_kind("traceback_frame") if frame.order < event.order)
    last = max(near, key=lambda frame: min(frame.last_order, event.order), default=None)
    is_own = last and event.order - last.last_order <= _FRAME_LINES
    return [str(last.fields.get("file", ""))] if last and is_own else []

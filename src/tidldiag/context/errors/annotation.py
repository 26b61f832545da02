"""Gives each error-like line of a log its printer, its statement, the message that it resembles, and its place."""

from __future__ import annotations

import functools
from itertools import islice

from tidldiag.context.errors.likeness import KnownWordings
from tidldiag.context.errors.place import course_of, place_of, shows_tidl
from tidldiag.context.errors.statements import describe
from tidldiag.context.run import RunLog
from tidldiag.context.status import wait_status
from tidldiag.context.tables import UNKNOWN_ERRORS
from tidldiag.core.events import Event
from tidldiag.knowledge.grammar.messages import Grammar
from tidldiag.knowledge.resources import GRAMMARS

_DESCRIBED = 200  # From each end of a run.
_COMPARED = 20
_PASTE_LINES = 60


def annotate_errors(runs: list[RunLog], grammar: Grammar) -> None:
    known_wordings = functools.cache(lambda: KnownWordings(grammar.messages, UNKNOWN_ERRORS()))
    lines = {run: [e for e in run.events if e.level == "error" or e.strength != "none"] for run in runs}
    involved = {run for run in runs if shows_tidl(run, lines[run][-_DESCRIBED:])}
    is_paste = not involved and all(run.last_line <= _PASTE_LINES for run in runs)
    for run in runs:
        _complete_endings(run)
        heard = [e for e in lines[run] if (run in involved or is_paste or e.origin != "other") and _is_built_in(e)]
        for event in dict.fromkeys([*heard[:_DESCRIBED], *heard[-_DESCRIBED:]]):
            describe(event, run)
        for event in islice(filter(_may_be_reworded, heard), _COMPARED):
            event.likeness = known_wordings().closest(event, run)
        course = course_of(run, run in involved, is_paste)
        for event in lines[run]:
            event.place = place_of(event, course)
            if event.place.role != "aside":  # Only its place makes a weak line an error for the rules.
                event.level = "error"


def _is_built_in(event: Event) -> bool:
    """A message from a pack's own grammar is that pack's to answer, and advice about TIDL would not fit it."""
    return not event.messages or not event.messages[-1].file or event.messages[-1].file.startswith(str(GRAMMARS))


def _may_be_reworded(event: Event) -> bool:
    is_unknown = event.has_flag("envelope") or event.has_flag("fallback")
    return is_unknown and event.strength not in ("none", "hint") and "statement" in event.fields


def _complete_endings(run: RunLog) -> None:
    """Name signals, read gdb's octal status, and mark the exceptions that Python says it ignored."""
    for crash in run.having("crash", "signal_number"):
        crash.fields["signal"] = wait_status(crash.fields["signal_number"])["signal"] or "a signal"
    for ending in run.having("run_exited", "octal_status"):
        ending.fields["status"] = int(str(ending.fields["octal_status"]), 8)
    raised = {event: 0 for event in run.events if event.is_within("python_exception")}
    for notice in run.of_kind("exception_ignored"):
        later = (event for event in raised if event.last_order > notice.order)
        if event := min(later, key=lambda e: e.order if e.order > notice.order else e.last_order, default=None):
            raised[event] += notice.count
    for event, notices in raised.items():
        if notices >= event.count:  # The same exception may be ignored in one place and uncaught in another.
            event.fields["ignored"] = 1

"""Completes what a log says of how a process ended."""

from __future__ import annotations

from tidldiag.context.run import RunLog
from tidldiag.context.status import wait_status


def add_endings(run: RunLog) -> None:
    for crash in run.having("crash", "signal_number"):
        crash.fields["signal"] = wait_status(crash.fields["signal_number"])["signal"] or "a signal"
    for ending in run.having("run_exited", "octal_status"):
        ending.fields["status"] = int(str(ending.fields["octal_status"]), 8)
    _mark_ignored_exceptions(run)


def _mark_ignored_exceptions(run: RunLog) -> None:
    """The same exception may be ignored in one place and uncaught in another, which its count shows."""
    raised = [event for event in run.events if event.is_within("python_exception")]
    for notice in run.of_kind("exception_ignored"):
        later = (event for event in raised if event.last_order > notice.order)
        event = min(later, key=lambda e: e.order if e.order > notice.order else e.last_order, default=None)
        if event:
            event.fields["notices"] = int(event.fields.get("notices", 0)) + notice.count
    for event in raised:
        if int(event.fields.pop("notices", 0)) >= event.count:
            event.fields["ignored"] = 1

"""Decides what each error-like line means for its run: a `failure`, a `suspect`, or an `aside`.

What TIDL, OpenVX or the runtime reports is a failure. Any other line is judged by its structure and its place.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event

_LAST_LINES = 6
_LEADS_BY_LINES = 4
_OWN = ("tidl", "openvx")


def names_tidl(event: Event, table: Mapping[str, Any]) -> bool:
    return event.fields.get("sign") != "hint" and re.search(table["names_tidl"], event.text) is not None


class Standing:
    def __init__(self, run: RunLog, table: Mapping[str, Any], involves_tidl: bool) -> None:
        self._run = run
        self._table = table
        self._involves_tidl = involves_tidl
        work = [event for event in run.events if event.origin in _OWN and event.level != "error" and event.messages]
        self._started = min((event.order for event in work), default=float("-inf"))
        self._worked = max((e.last_order for e in work if e.kind not in table["tear_down"]), default=float("-inf"))
        finished = [event for event in run.of_kind(*table["finished"]) if not event.fields.get("errors")]
        self._finished = max((event.last_order for event in finished), default=float("-inf"))
        self._traced = min((e.order for e in run.of_kind("traceback", "traceback_frame")), default=float("inf"))

    def judge(self) -> None:
        lines = [event for event in self._run.events if event.level == "error" or event.kind == "complaint"]
        failures = [event for event in lines if self._is_definite(event)]
        definite = set(failures)
        for event in (event for event in lines if event not in definite):
            event.standing = self._of(event, failures) if self._involves_tidl else "aside"
            if event.standing != "aside":
                event.level = "error"

    def _is_definite(self, event: Event) -> bool:
        if event.origin != "other":
            return True
        is_only_printed = event.kind == "python_exception" and event.order < self._traced
        ends_process = event.has_flag("fatal") or event.kind in self._table["fatal_too"]
        return self._involves_tidl and ends_process and not is_only_printed and not event.fields.get("ignored")

    def _of(self, event: Event, failures: list[Event]) -> str:
        sign = event.fields.get("sign", "complaint" if event.kind == "complaint" else "record")
        if sign in ("background", "hint") or event.fields.get("ignored") or self._is_outlived(event):
            return "aside"
        if failures and failures[0].order < event.order:
            return "failure" if sign != "complaint" and self._only_follows(event) else "aside"
        if failures:
            return "failure" if self._leads_to(event, failures[0], str(sign)) else "aside"
        if event.is_remote:  # Its lines are placed by their clock, and the C7x's own errors are definite.
            return "suspect" if sign != "complaint" or event.fields.get("printer") == "c7x" else "aside"
        if event.last_order < self._started:
            return "aside"
        is_last = event.last_order >= self._worked
        if sign == "complaint":
            is_last &= event.source == self._run.source and self._run.last_line - event.last_order < _LAST_LINES
            if not is_last:
                return "aside"
        return "failure" if is_last and (sign == "record" or self._has_second_sign(event)) else "suspect"

    def _has_second_sign(self, event: Event) -> bool:
        """Besides its wording, the line resembles a known error, names TIDL, or ends an unfinished compile."""
        if event.likeness:
            return True
        is_complaint = event.kind == "complaint"
        if re.search(self._table["played_down"], event.text) or (is_complaint and "family" not in event.fields):
            return False
        if not is_complaint and names_tidl(event, self._table):
            return True
        is_unfinished = self._run.fact("mode") == "compile" and self._finished == float("-inf") < self._started
        return is_unfinished and event.source == self._run.source and event.last_order >= self._run.last_line - 1

    def _is_outlived(self, event: Event) -> bool:
        return event.last_order < self._finished and not event.is_remote

    def _leads_to(self, event: Event, failure: Event, sign: str) -> bool:
        """A line that states something is the reason for a failure that comes next and states nothing."""
        if failure.is_within("python_exception") and failure.body and not self._only_follows(failure):
            return False
        gap = failure.order - event.last_order
        states_cause = "family" in event.fields and not self._only_follows(event)
        is_near = gap <= _LEADS_BY_LINES and (states_cause or sign == "record")
        is_reason = is_near or (sign == "record" and states_cause and event.order > self._started)
        return is_reason and (failure.is_in_group("aftermath") or self._only_follows(failure))

    def _only_follows(self, event: Event) -> bool:
        return event.kind == "run_exited" or event.fields.get("family") in self._table["consequences"]

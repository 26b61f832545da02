"""Redacts a whole report, with the text of its logs."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from tidldiag.core.report import ReportData, log_lines

R = TypeVar("R", bound=ReportData)


class _Lines(NamedTuple):
    source: str
    texts: dict[int, str]

    def lines(self) -> dict[int, str]:
        return dict(self.texts)


def shown(report: R, redact: bool, terms: Iterable[str]) -> R:
    """Return the report as it may be shown. Terms are hidden even when nothing else is."""
    if not redact and not terms:
        return report
    from tidldiag.redaction.redactor import Redactor
    from tidldiag.redaction.vocabulary import listed

    redactor = Redactor(terms, automatic=redact)
    logs, teaching = log_lines(report), listed("teaching_events")
    redactor.learn(text for lines in logs.values() for text in lines.values())
    redactor.learn(event.text for run in report._details.events for event in run if event.kind in teaching)
    redactor.learn_from(report)
    hidden = redactor.within(report)
    excerpts = [
        _Lines(redactor.text(name), {number: redactor.text(text) for number, text in lines.items()})
        for name, lines in logs.items()
    ]
    kinds = tuple(dict.fromkeys([*report.redacted, *redactor.hidden_kinds()]))
    details = report._details._replace(events=(), excerpts=excerpts, is_redacted=redact)
    return dataclasses.replace(hidden, redacted=kinds, _details=details)

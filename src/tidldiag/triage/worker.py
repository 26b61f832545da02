"""Diagnoses one log of a triage, and keeps only the little that the overview needs."""

from __future__ import annotations

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.api.diagnoser import Diagnoser, open_logs
from tidldiag.api.report import Report
from tidldiag.core import conclusion
from tidldiag.core.errors import InputError
from tidldiag.core.files import write_atomically
from tidldiag.core.results import LogLine
from tidldiag.core.text import printable
from tidldiag.rendering import wording
from tidldiag.triage.discovery import Candidate
from tidldiag.triage.results import TriagedLog

_TEXT_CHARS = 300
_SUBJECTS = 30
_VARYING = re.compile(r"""0x[0-9a-fA-F]+|(?<!\w)'[^']*'|"[^"]*"|\S*/\S+|-?\d+(?:[.:]\d+)*""")
_PREFIX = re.compile(r"^(?:[\W\d]|(?<=\d)[TZs]\b|(?<=\d)T)+")


class Settings(NamedTuple):
    sdk: str | None
    soc: str | None
    rules: tuple[Path, ...]
    report_folder: Path | None = None
    redact: bool = True
    redact_terms: tuple[str, ...] = ()


def examine(batch: Sequence[Candidate], settings: Settings) -> list[TriagedLog | None]:
    """Return an entry for each log, and None for each file that proves not to be one."""
    diagnoser = Diagnoser(settings.sdk, settings.soc, settings.rules)
    entries: list[TriagedLog | None] = []
    for candidate in batch:
        try:
            report = diagnoser.report(open_logs([candidate.path]))
            is_log = candidate.is_surely_log or report.runs
            entries.append(_entry(candidate, report, diagnoser, settings) if is_log else None)
        except InputError as error:
            entries.append(unreadable(candidate, str(error)) if candidate.is_surely_log else None)
        except Exception as error:  # One bad file must not stop the night's triage.
            entries.append(unreadable(candidate, f"{type(error).__name__}: {error}"))
    return entries


def unreadable(candidate: Candidate, reason: str) -> TriagedLog:
    name, path = printable(candidate.name), printable(candidate.path)
    return TriagedLog(name, path, "unknown", "unreadable", summary="could not be read", title=printable(reason))


def shape_of(text: str) -> str:
    """Return a line without what differs from one log to the next: its stamp, numbers, paths and quoted names."""
    return " ".join(_VARYING.sub("#", _PREFIX.sub("", text)).split())[:160]


def _entry(candidate: Candidate, report: Report, diagnoser: Diagnoser, settings: Settings) -> TriagedLog:
    finding = conclusion.leading_finding(report)
    title = wording.headline(report)
    line: LogLine | None = None
    group = summary = ""
    subjects: tuple[str, ...] = ()
    if finding:
        line, group, summary = finding.evidence[0], finding.rule, finding.summary
        rule = diagnoser.knowledge.rule_named(finding.rule)
        subjects = finding.subjects[:_SUBJECTS]
        if rule and rule.general and not rule.tells_cause and not subjects:  # Caught, but not really known.
            group, summary = f"{group}: {_message_shape(report, line)}", f"{summary}: {_message_shape(report, line)}"
    elif report.verdict != "ok" and report.unrecognized:
        line = _first_unrecognized(report)
        group = summary = f"no rule knows: {_message_shape(report, line)}"
    elif report.verdict != "ok":
        group = summary = title
    step = conclusion.first_step(finding) if finding else None
    return TriagedLog(
        name=printable(candidate.name),
        path=printable(candidate.path),
        verdict=report.verdict,
        group=group,
        rule=finding.rule if finding else "",
        summary=summary,
        title=title,
        subjects=subjects,
        line=line.line if line else None,
        text=_cut(line.text) if line else "",
        first_step=step.action if step else "",
        identities=tuple(map(sys.intern, report.sources[0].identities)),
        report=_write_report(candidate, report, settings),
    )


def _cut(text: str) -> str:
    return text if len(text) <= _TEXT_CHARS else "[...] " + text[-_TEXT_CHARS:].partition(" ")[2]


def _first_unrecognized(report: Report) -> LogLine:
    """A failure rests on what TIDL or the runtime printed, not on another program's error before it."""
    own = {event.line for run in report._details.events for event in run if event.origin != "other"}
    return next((line for line in report.unrecognized if line.line in own), report.unrecognized[0])


def _message_shape(report: Report, line: LogLine) -> str:
    events = (event for run in report._details.events for event in run if event.line == line.line)
    return shape_of(next((str(event.fields["message"]) for event in events if event.fields.get("message")), line.text))


def _write_report(candidate: Candidate, report: Report, settings: Settings) -> str:
    if settings.report_folder is None:
        return ""
    name = f"{hashlib.sha256(os.fsencode(candidate.name)).hexdigest()[:16]}.html"  # A log's own name may be private.
    page = report.to_html(redact=settings.redact, redact_terms=settings.redact_terms)
    write_atomically(settings.report_folder / name, page.encode())
    return name

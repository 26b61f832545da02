"""Diagnoses one log of a triage, and keeps only the little that the overview needs."""

from __future__ import annotations

import dataclasses
import hashlib
import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.api.pipeline import report_on
from tidldiag.api.report import Report
from tidldiag.core.errors import InputError, NotALogError
from tidldiag.core.files import open_input
from tidldiag.core.results import LogLine
from tidldiag.core.text import printable
from tidldiag.diagnosis import conclusion
from tidldiag.evidence.kind import Input
from tidldiag.evidence.log.text.streams import BlockStream, blocks_of
from tidldiag.rendering import wording
from tidldiag.triage.discovery import Candidate
from tidldiag.triage.figures import figures_of, worst_figures
from tidldiag.triage.line_shape import shape_of
from tidldiag.triage.report_folder import ReportFolder
from tidldiag.triage.results import UNREADABLE, SkippedFile, TriagedLog

_TEXT_CHARS = 300
_SUBJECTS = 30


class Settings(NamedTuple):
    sdk: str | None
    soc: str | None
    rules: tuple[Path, ...]
    reports: ReportFolder | None = None
    regressions: str = ""  # What the reports say got worse.


def examine(batch: Sequence[Candidate], settings: Settings) -> list[TriagedLog | SkippedFile]:
    """Diagnose each file, and say why of those that prove not to be logs."""
    diagnoser = Diagnoser(settings.sdk, settings.soc, settings.rules)
    entries = []
    for candidate in batch:
        try:
            entries.append(_examined(candidate, diagnoser, settings))
        except InputError as error:
            entries.append(unreadable(candidate, str(error)))
        except Exception as error:  # One bad file must not stop the night's triage.
            entries.append(unreadable(candidate, f"{type(error).__name__}: {error}"))
    return entries


def _examined(candidate: Candidate, diagnoser: Diagnoser, settings: Settings) -> TriagedLog | SkippedFile:
    if candidate.fault:
        return unreadable(candidate, candidate.fault)
    digest, is_surely_log = hashlib.sha256(), candidate.named_as == "log"

    def digested(block: bytes) -> bytes:
        digest.update(block)
        return block

    with open_input(candidate.file) as file:
        blocks = map(digested, blocks_of(file, candidate.path))
        try:
            incident = diagnoser.read([Input(candidate.path, BlockStream(blocks))])
        except NotALogError as error:
            if is_surely_log:
                raise
            return SkippedFile(printable(candidate.name), str(error).rpartition(" is not a log: ")[2].partition(";")[0])
        deque(blocks, maxlen=0)  # The digest covers what lies past a limit too.
    report = report_on(incident)
    if is_surely_log or incident.notices.incomplete or _holds_a_log(candidate, report):
        with diagnoser.knowledge.tables.in_force():
            return dataclasses.replace(_entry(candidate, report, diagnoser, settings), digest=digest.hexdigest())
    return SkippedFile(printable(candidate.name), "nothing in it was recognised")


def rewrite_regressed_reports(candidates: Sequence[Candidate], logs: Sequence[TriagedLog], settings: Settings) -> None:
    """Write the report of each regressed log again, now that it can say what got worse."""
    regressions = {log.name: log.regressions_text() for log in logs if log.regressions}
    for candidate in candidates if settings.reports else ():
        if text := regressions.get(printable(candidate.name)):
            examine([candidate], settings._replace(regressions=text))


def unreadable(candidate: Candidate, reason: str) -> TriagedLog:
    name, path = printable(candidate.name), printable(candidate.path)
    return TriagedLog(name, path, "unknown", UNREADABLE, summary="could not be read", title=printable(reason))


def _holds_a_log(candidate: Candidate, report: Report) -> bool:
    """Any JSON or web page may have the word "error" in it, so such a document needs a message that is known."""
    if candidate.named_as != "document" or report.verdict != "unknown":
        return bool(report.runs)
    return any(event.origin != "other" or event.has_flag("fatal") for run in report._details.events for event in run)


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
    run_figures = figures_of(report.runs)
    worst = worst_figures(run_figures)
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
        report=settings.reports.write(candidate.name, report, settings.regressions) if settings.reports else "",
        offloaded=worst.offloaded,
        total_nodes=worst.total_nodes,
        subgraphs=worst.subgraphs,
        cycles=worst.cycles,
        memory_kb=worst.memory_kb,
        latency_ms=worst.latency_ms,
        fps=worst.fps,
        run_figures=run_figures,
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

"""Which of the things that support asks for a report holds. The reference table `support` gives each test."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tidldiag.core.report import ReportData
from tidldiag.core.results import Run
from tidldiag.diagnosis import conclusion
from tidldiag.diagnosis.tables import SupportTest


class Answer(NamedTuple):
    """What answers a request: a fact of a run, lines of a log, or a file that was read."""

    run: Run | None = None
    fact: str = ""
    source: str = ""
    lines: Sequence[int] = ()
    is_file: bool = False


def answer_in(report: ReportData, test: SupportTest, logs: Mapping[str, Mapping[int, str]]) -> Answer | None:
    if test.input:
        return next((Answer(source=s.name, is_file=True) for s in report.sources if s.sort == test.input), None)
    if test.words:
        return _mention(test.words, logs)
    main = conclusion.main_run(report)
    runs = [main] if test.main_run else sorted(report.runs, key=lambda run: run is not main)
    return next(filter(None, (_in_run(report, run, test, logs) for run in runs if run)), None)


def _in_run(report: ReportData, run: Run, test: SupportTest, logs: Mapping[str, Mapping[int, str]]) -> Answer | None:
    if not all(conclusion.fact_is(run, name, value) for name, value in test.where.items()):
        return None
    if test.fact:
        fact = run.context.get(test.fact)
        # What a folder was compiled for does not say what the board is.
        files = [] if test.from_files else [source.name for source in report.sources if not source.lines]
        if not fact or len(fact.values) != 1 or fact.source in files or test.basis not in ("", fact.basis):
            return None
        return Answer(run, test.fact)
    if test.option:
        return Answer(run) if any(name in run.options for name in test.option) else None
    if test.core:
        cores = [core for core in run.remote_cores if core.lower().startswith(test.core)]
        return (_mention(cores[:1], logs) or Answer(source=run.source, lines=(0,))) if cores else None
    if test.table:
        lines = [row.line for row in getattr(run, test.table)]
        return Answer(source=run.source, lines=lines) if lines else None
    is_whole = (
        run.verdict != "unknown"
        and set(test.phases) <= set(run.phases)
        and set(test.facts) <= set(run.context)
        and (run.verdict == "failed" or test.unless_failed in run.phases)
    )
    return Answer(source=run.source, lines=range(run.first_line, run.last_line + 1)) if is_whole else None


def _mention(words: Sequence[str], logs: Mapping[str, Mapping[int, str]]) -> Answer | None:
    for source, lines in logs.items():
        found = [next((number for number, text in lines.items() if word in text), 0) for word in words]
        if all(found):
            return Answer(source=source, lines=sorted(set(found)))
    return None

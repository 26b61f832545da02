"""How far a run got. It claims no more than the log shows, and never more than the verdict allows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from tidldiag.core.report import ReportData
from tidldiag.core.results import LogLine
from tidldiag.diagnosis.conclusion import fact_is, is_within

State = Literal["passed", "reached", "stopped", "stopped_later", "ended", "ahead", "unseen", "skipped"]


def phase_states(report: ReportData, number: int, modes: Mapping[str, str | None]) -> dict[str, State]:
    """Give each phase of a run its state. `modes` has the phases in order, each with the task that it belongs to."""
    run = report.runs[number - 1]
    fact = run.context.get("phase")
    if fact is None or not fact.values or fact.values[0] not in modes:
        return {}
    last = fact.values[0]
    errors = _error_lines(report, number)
    final: State = "ended" if run.verdict == "unknown" else "reached"
    if run.verdict == "failed":
        if not errors:  # The fault is in a model or a folder, and the log does not show where it struck.
            return {}
        is_placed = any((line.source, line.line) == (fact.source, fact.line) for line in errors)
        final = "stopped" if is_placed else "stopped_later"
    states: dict[str, State] = {}
    for phase, mode in modes.items():
        is_later = last in states
        if phase == last:
            states[phase] = final
        elif phase in run.phases:
            states[phase] = "reached" if is_later or run.verdict in ("degraded", "unknown") else "passed"
        elif mode and "mode" in run.context and not fact_is(run, "mode", mode):
            states[phase] = "skipped"
        else:
            states[phase] = "ahead" if is_later and final == "stopped" else "unseen"
    return states


def _error_lines(report: ReportData, number: int) -> list[LogLine]:
    run = report.runs[number - 1]
    errors = [finding for finding in report.findings if finding.severity == "error" and number in finding.runs]
    lines = [line for finding in errors for line in (*finding.evidence, *finding.consequences)]
    return [line for line in (*lines, *report.unrecognized) if is_within(line, run)]

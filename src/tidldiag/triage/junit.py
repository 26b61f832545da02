"""A triage as JUnit XML, with one test case for each log."""

from __future__ import annotations

from tidldiag.core.results import Verdict
from tidldiag.rendering.junit import Case, junit
from tidldiag.triage import wording
from tidldiag.triage.gate import Gate
from tidldiag.triage.results import Triage, TriagedLog


def triage_junit(triage: Triage, fail_on: Gate) -> str:
    cases = [_case(log, fail_on) for log in triage.logs] or [
        Case("triage", "unknown", "", wording.headline(triage), "")
    ]
    if fail_on == "new" and triage.baseline:
        cases += [Case(name, "unknown", "missing", wording.MISSING, "") for name in triage.baseline.missing]
    return junit(cases, "error" if fail_on == "new" else fail_on)


def _case(log: TriagedLog, fail_on: Gate) -> Case:
    """Whatever makes the command fail is a failure. So is a known failure, which is still not a pass."""
    worse = log.regressions_text()
    verdict: Verdict = "degraded" if worse and log.verdict == "ok" else log.verdict
    if fail_on == "new" and verdict == "degraded" and (worse or log.change == "new"):
        verdict = "failed"
    if log.verdict == "ok" and worse:
        return Case(log.name, verdict, "regressed", worse, worse)
    parts = (log.title, f"{wording.place(log)}: {log.text}" if log.text else "", log.first_step, worse)
    return Case(log.name, verdict, log.rule, log.title, "\n".join(filter(None, parts)))

"""Reads from a report what its verdict rests on, and what to do first, so that every format says the same."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator, Mapping

from tidldiag.context.tables import WORK_STEPS
from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding, LogLine, Run, Step
from tidldiag.diagnosis.advice import GUESS
from tidldiag.diagnosis.tables import CONCLUSIONS, Conclusion


def leading_finding(report: ReportData) -> Finding | None:
    """Return the finding that the verdict rests on. A failure may rest on an unrecognised line instead."""
    if report.verdict == "unknown":  # A warning does not say why the result is not known.
        asking = (finding for finding in report.findings if finding.collect or finding.condition == GUESS)
        return min(asking, key=lambda finding: finding.severity != "info", default=None)
    severity = {"failed": "error", "degraded": "warning"}.get(report.verdict)
    return report.top if report.top and report.top.severity == severity else None


def main_run(report: ReportData) -> Run | None:
    """Return the run that the verdict rests on."""
    finding = leading_finding(report)
    troubled = (number for number, run in enumerate(report.runs, 1) if run.verdict == report.verdict)
    number = finding.runs[0] if finding and finding.runs else next(troubled, len(report.runs))
    return report.runs[number - 1] if 0 < number <= len(report.runs) else None


def further_errors(report: ReportData) -> list[Finding]:
    """Return the errors after the leading one, in the order in which to fix them."""
    leading = leading_finding(report)
    return [finding for finding in report.findings if finding.severity == "error" and finding is not leading]


def faults_to_fix(report: ReportData) -> list[Finding]:
    """Return the errors and warnings of a check without a log, if there are several. Each of them needs its own fix."""
    faults = [finding for finding in report.findings if finding.severity != "info"]
    return faults if len(faults) > 1 and not has_input(report, "log") else []


def runs_with_figures(report: ReportData) -> list[tuple[int, Run]]:
    """Return the numbered runs that show any figure, the one that the verdict rests on first."""
    main = main_run(report)
    runs = [
        (n, run)
        for n, run in enumerate(report.runs, 1)
        if run.offload or run.memory_pools or run.layers or run.timings or run.accuracy
    ]
    return sorted(runs, key=lambda pair: pair[1] is not main)


def option_sets(report: ReportData) -> list[tuple[int, Mapping[str, str]]]:
    """Return the options of the run that the verdict rests on, and those of the run that has the most, by number."""
    main = main_run(report)
    runs = [(number, run) for number, run in enumerate(report.runs, 1) if run.options]
    fullest = max(runs, key=lambda pair: (len(pair[1].options), pair[1] is main), default=None)
    return [(pair[0], pair[1].options) for pair in runs if pair is fullest or pair[1] is main]


def fact_is(run: Run, name: str, value: str) -> bool:
    return name in run.context and run.context[name].values == (value,)


def has_input(report: ReportData, kind: str) -> bool:
    return any(source.sort == kind for source in report.sources)


def is_partition_predicted(report: ReportData, run: Run) -> bool:
    """Only an artifacts folder records where each node went. A log's counts leave the drawing a prediction."""
    return not has_input(report, "artifacts") or run.offload is None or run.offload.basis == "predicted"


def may_hide_trouble(report: ReportData) -> bool:
    """Tell whether the user may have come with trouble that prints no error, such as a slow model."""
    return report.verdict in ("ok", "unknown")


def first_step(finding: Finding) -> Step | None:
    fixes = [fix for cause in finding.causes for fix in cause.fixes]
    steps = [*finding.collect, *fixes] if collects_first(finding) else [*fixes, *finding.collect]
    return steps[0] if steps else None


def collects_first(finding: Finding) -> bool:
    """When the causes are only guesses, evidence comes before any fix."""
    return not finding.causes or finding.causes[0].confidence == "possible" or not finding.causes[0].fixes


def conclusion_of(report: ReportData) -> Conclusion:
    """Return the headline of a verdict that stands without a finding, and what to collect."""
    table = CONCLUSIONS()
    if report.verdict in ("ok", "degraded"):
        return Conclusion(_healthy_headline(report))
    if report.verdict == "failed":
        return table["unexplained_failure"]
    if report.unread:
        return table["partly_read"]
    if not any(source.lines for source in report.sources):
        return table["empty"]
    if report.unrecognized:
        is_near = any(re.search(table["unplaced_errors"].words, line.text) for line in report.unrecognized)
        return table["unplaced_errors" if is_near else "other_errors"]
    return table["partly_read" if any(run.verdict == "ok" for run in report.runs) else "nothing_recognised"]


def _healthy_headline(report: ReportData) -> str:
    """Say what was seen to finish, what was checked, and what was not."""
    table = CONCLUSIONS()
    kinds = list(dict.fromkeys(source.sort for source in report.sources))
    rows = [table.get(f"healthy_{kind}", Conclusion(checked=f"the {kind}")) for kind in kinds]
    finished = _finished_work(report)
    checked = [row.checked for row in rows if not (finished and row.headline)]
    claims = [row.headline.replace("{work}", finished) for row in rows if finished and row.headline]
    if checked or not claims:
        claims.append(table["healthy"].headline.replace("{inputs}", _listed(checked) or "these inputs"))
    ranked = (row for row in table.values() if row in rows)
    limit = next((row.not_checked for row in ranked if row.not_checked), table["healthy"].not_checked)
    return f"{', and '.join(claims)}; {limit}"


def _finished_work(report: ReportData) -> str:
    """Name the innermost step of a compile that ended, and the innermost of any other work."""
    names: dict[bool, str] = {}
    for key, step in WORK_STEPS().items():
        times = sum(run.finished.get(key, 0) for run in report.runs if run.verdict != "unknown")
        if times and not step.is_minor:
            names[step.compiles] = (times > 1 and step.plural.replace("{count}", str(times))) or step.name
    return _listed([names[compiles] for compiles in (True, False) if compiles in names])


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def run_reports(report: ReportData) -> Iterator[tuple[int, ReportData]]:
    """Give the report on each run that says anything. No run passes if the verdict is unknown."""
    main = main_run(report)
    for number, run in enumerate(report.runs, 1):
        findings = tuple(finding for finding in report.findings if number in finding.runs)
        unrecognized = tuple(
            line for line in report.unrecognized if is_within(line, run) or (not line.line and run is main)
        )
        part = dataclasses.replace(
            report, verdict=run.verdict, runs=(run,), findings=findings, unrecognized=unrecognized
        )
        if report.verdict == "unknown":
            is_told = run.verdict == "unknown"
        else:  # A run that is unknown only because it has no TIDL output says nothing.
            is_told = run.verdict != "unknown" or (report.verdict != "ok" and leading_finding(part) is not None)
        if is_told:
            yield number, part


def is_within(line: LogLine, run: Run) -> bool:
    return line.source == run.source and 0 < run.first_line <= line.line <= run.last_line

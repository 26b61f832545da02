"""What a report's verdict rests on, and what to do first. Every format shows the same judgement."""

from __future__ import annotations

from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding, Run, Step


def leading_finding(report: ReportData) -> Finding | None:
    """Return the finding that the verdict rests on. A failure may rest on an unrecognised line instead."""
    if report.verdict == "unknown":
        return next((finding for finding in report.findings if finding.collect), None)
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


def runs_with_figures(report: ReportData) -> list[tuple[int, Run]]:
    """Return the numbered runs that show offload, memory or cycles, the one that the verdict rests on first."""
    main = main_run(report)
    runs = [(n, run) for n, run in enumerate(report.runs, 1) if run.offload or run.memory_pools or run.layers]
    return sorted(runs, key=lambda pair: pair[1] is not main)


def fact_is(run: Run, name: str, value: str) -> bool:
    return name in run.context and run.context[name].values == (value,)


def has_input(report: ReportData, sort: str) -> bool:
    return any(source.sort == sort for source in report.sources)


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


def situation(report: ReportData) -> str:
    """Name why a verdict stands without a finding. The reference table `conclusions` words each name."""
    if report.verdict in ("ok", "degraded"):
        return "healthy" if has_input(report, "log") else "healthy_files"
    if report.verdict == "failed":
        return "unexplained_failure"
    if not any(source.lines for source in report.sources):
        return "empty"
    if report.unrecognized:
        return "other_errors"
    return "partly_read" if any(run.verdict == "ok" for run in report.runs) else "nothing_recognised"

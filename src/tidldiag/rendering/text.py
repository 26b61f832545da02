"""The report for a terminal."""

from __future__ import annotations

from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding
from tidldiag.diagnosis import conclusion
from tidldiag.rendering import wording
from tidldiag.rendering.figures import figures_of
from tidldiag.rendering.finding_text import best_answer, finding_line, finding_with_step, quote, step, whole_finding
from tidldiag.rendering.terminal_text import DEFAULT_WIDTH, TerminalText

VERDICT_STYLES = {"ok": "bold green", "degraded": "bold yellow", "failed": "bold red", "unknown": "bold magenta"}
_ERRORS_SHOWN = 25
_FINDINGS_SHOWN = 6
_UNRECOGNIZED_SHOWN = 3
_DETAILS_SHOWN = 10


def report_page(report: ReportData, verbose: bool = False, width: int = DEFAULT_WIDTH) -> TerminalText:
    """Return the answer in about one screen, or with `verbose` all that the report holds."""
    page = TerminalText(width)
    leading = conclusion.leading_finding(report)
    _header(page, report)
    rests_on_lines = not leading and report.verdict != "ok"
    if rests_on_lines:
        _unrecognized(page, report, verbose)
    (_every_finding if verbose else _main_findings)(page, report)
    if not rests_on_lines:
        _unrecognized(page, report, verbose)
    page.gap()
    if (run := conclusion.main_run(report)) and wording.environment(run):
        page.paragraph(wording.environment(run), ("run: ", "bold"))
    _figures(page, report, verbose)
    if verbose or not (leading and conclusion.has_input(report, "log")):
        _details(page, report, verbose)
    for notice in report.notices:
        page.paragraph(notice, ("notice: ", "bold yellow"))
    if report.redacted:
        page.paragraph(", ".join(report.redacted), ("hidden: ", "bold"))
    if (top := leading or report.top) and not verbose:
        page.paragraph(f"more: -v, or `tidldiag explain {top.rule}`", style="dim")
    if hint := wording.topics_hint(report):
        page.paragraph(hint, style="dim")
    return page


def brief(report: ReportData, finding: Finding | None = None) -> str:
    """The verdict, the cause and the first fix, for an exception or a test's failure.

    Unless a finding is named, the other errors follow, each with its first fix.
    """
    page = TerminalText()
    further = [] if finding else conclusion.further_errors(report)
    finding = finding or conclusion.leading_finding(report)
    page.line(f"{report.verdict}: {finding.title if finding else wording.headline(report)}")
    quote(page, (finding.evidence if finding else report.unrecognized)[:1])
    if finding and finding.causes:
        page.paragraph(finding.causes[0].summary, (f"cause ({finding.causes[0].confidence}): ", ""))
    for item in [conclusion.first_step(finding)] if finding else wording.next_steps(report):
        if item:
            step(page, item, 0)
    for index, error in enumerate(further[:_ERRORS_SHOWN], 1):
        page.gap()
        finding_with_step(page, error, report.findings[:index])
    if further[_ERRORS_SHOWN:]:
        page.line(f"and {wording.counted(len(further) - _ERRORS_SHOWN, 'more error')}")
    for notice in report.unread:
        page.paragraph(notice, ("notice: ", ""))
    return page.plain().rstrip()


def _header(page: TerminalText, report: ReportData) -> None:
    is_titled = conclusion.leading_finding(report)
    text = wording.tally(report) if is_titled else wording.headline(report)
    if len(report.runs) > 1:
        text += f" in {len(report.runs)} runs" if is_titled else f" ({len(report.runs)} runs)"
    page.paragraph(text, (f"{report.verdict}: ", VERDICT_STYLES[report.verdict]))


def _in_order(report: ReportData) -> list[Finding]:
    leading = conclusion.leading_finding(report)
    return sorted(report.findings, key=lambda finding: finding is not leading)


def _every_finding(page: TerminalText, report: ReportData) -> None:
    for finding in _in_order(report):
        page.gap()
        whole_finding(page, finding)


def _main_findings(page: TerminalText, report: ReportData) -> None:
    """Add the best answer, and a line for each other finding. The faults of a check each keep their own step."""
    findings, done = _in_order(report), 0
    if findings and (conclusion.leading_finding(report) or (report.verdict == "ok" and findings[0].causes)):
        best_answer(page, findings[0])
        done = max(1, len(conclusion.faults_to_fix(report)[:_ERRORS_SHOWN]))
    for index in range(1, done):
        page.gap()
        finding_with_step(page, findings[index], findings[:index])
    page.gap()
    main_source = findings[0].evidence[0].source if findings and findings[0].evidence else ""
    for finding in findings[done : done + _FINDINGS_SHOWN]:
        finding_line(page, finding, main_source)
    if left_out := len(findings[done + _FINDINGS_SHOWN :]):
        page.line((f"({wording.counted(left_out, 'more finding')} with -v)", "dim"))


def _unrecognized(page: TerminalText, report: ReportData, verbose: bool) -> None:
    if report.unrecognized:
        page.gap()
        page.paragraph("no rule accounts for these lines", ("unrecognised: ", "bold magenta"))
        quote(page, report.unrecognized, None if verbose else _UNRECOGNIZED_SHOWN)
    for item in wording.next_steps(report):
        page.gap()
        step(page, item, 0)


def _figures(page: TerminalText, report: ReportData, verbose: bool) -> None:
    runs = conclusion.runs_with_figures(report)
    for number, run in sorted(runs, key=lambda pair: pair[0]) if verbose else runs[:1]:
        if len(report.runs) > 1:
            others = f" (-v has those of {wording.counted(len(runs) - 1, 'more run')})"
            page.line((f"figures of run {number}", "bold"), ("" if verbose or len(runs) == 1 else others, "dim"))
        for figure in figures_of(run, verbose):
            page.paragraph(figure.text, (f"{figure.label}: ", "bold"))
            for item in (item for item in figure.items if verbose or not page.has_said(item.partition(": ")[2])):
                page.paragraph(item, ("- ", ""), indent=2)


def _details(page: TerminalText, report: ReportData, verbose: bool) -> None:
    for section, details in wording.detail_sections(report).items():
        page.line((f"{section}:", "bold"))
        shown = details if verbose or len(details) == _DETAILS_SHOWN + 1 else details[:_DETAILS_SHOWN]
        for detail in shown:
            page.paragraph(detail.text, (f"{detail.name}: " if detail.name else "", ""), indent=2)
        if len(shown) < len(details):
            page.line((f"  ({len(details) - len(shown):,} more with -v)", "dim"))

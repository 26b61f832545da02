"""The report for a terminal."""

from __future__ import annotations

from tidldiag.core import conclusion
from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding
from tidldiag.rendering import wording
from tidldiag.rendering.figures import figures_of
from tidldiag.rendering.finding_text import SEVERITY_STYLES, full_finding, quote, short_finding, step
from tidldiag.rendering.terminal_text import DEFAULT_WIDTH, TerminalText

VERDICT_STYLES = {"ok": "bold green", "degraded": "bold yellow", "failed": "bold red", "unknown": "bold magenta"}
_ERRORS_SHOWN = 25
_FINDINGS_SHOWN = 8
_UNRECOGNIZED_SHOWN = 5
_DETAILS_SHOWN = 10


def report_page(report: ReportData, verbose: bool = False, width: int = DEFAULT_WIDTH) -> TerminalText:
    page = TerminalText(width)
    _header(page, report)
    leading = conclusion.leading_finding(report)
    _fault_list(page, report)
    figures_lead = not leading or all(source.sort == "model" for source in report.sources)
    if figures_lead:
        _figures(page, report, verbose)
    if leading:
        page.gap()
        full_finding(page, leading, verbose)
    else:
        _unrecognized(page, report, verbose)
    left_out = _other_findings(page, report, verbose)
    if leading:
        _unrecognized(page, report, verbose)
    if not figures_lead:
        _figures(page, report, verbose)
    _details(page, report, verbose)
    page.gap()
    for notice in report.notices:
        page.paragraph(notice, ("notice: ", "bold yellow"))
    if report.redacted:
        page.paragraph(", ".join(report.redacted), ("hidden: ", "bold"))
    page.gap()
    if report.top and not verbose:
        more = f"{wording.counted(left_out, 'more finding')} not shown. " if left_out else ""
        rule = (leading or report.top).rule
        page.paragraph(f"{more}-v shows everything; `tidldiag explain {rule}` has the background", style="dim")
    if hint := wording.topics_hint(report):
        page.line((hint, "dim"))
    return page


def brief(report: ReportData, finding: Finding | None = None) -> str:
    """The verdict, the cause and the first fix, for an exception or a test's failure.

    Unless a finding is named, the other errors follow, each with its first fix.
    """
    page = TerminalText()
    further = [] if finding else conclusion.further_errors(report)
    finding = finding or conclusion.leading_finding(report)
    page.line(f"{report.verdict}: {finding.title if finding else wording.headline(report)}")
    quote(page, (finding.evidence if finding else report.unrecognized)[:1], None)
    if finding and finding.causes:
        page.paragraph(finding.causes[0].summary, (f"cause ({finding.causes[0].confidence}): ", ""))
    for item in [conclusion.first_step(finding)] if finding else wording.next_steps(report):
        if item:
            step(page, item, 0)
    for index, error in enumerate(further[:_ERRORS_SHOWN], 1):
        page.gap()
        short_finding(page, error, report.findings[:index], with_code=True)
    if further[_ERRORS_SHOWN:]:
        page.line(f"and {wording.counted(len(further) - _ERRORS_SHOWN, 'more error')}")
    for notice in report.unread:
        page.paragraph(notice, ("notice: ", ""))
    return page.plain().rstrip()


def _header(page: TerminalText, report: ReportData) -> None:
    run = conclusion.main_run(report)
    is_titled = conclusion.leading_finding(report)
    parts = [wording.tally(report) if is_titled else wording.headline(report)]
    if len(report.runs) > 1:
        parts[0] += f" in {len(report.runs)} runs" if is_titled else f" ({len(report.runs)} runs)"
    if run and wording.environment(run):
        parts.append(wording.environment(run))
    page.paragraph("; ".join(parts), (f"{report.verdict}: ", VERDICT_STYLES[report.verdict]))


def _fault_list(page: TerminalText, report: ReportData) -> None:
    if faults := conclusion.faults_to_fix(report)[: _ERRORS_SHOWN + 1]:
        page.gap()
        page.line(("fix these in this order:", "bold"))
        for number, fault in enumerate(faults, 1):
            page.paragraph(fault.title, (f"{number}. ", SEVERITY_STYLES[fault.severity]), indent=2)


def _other_findings(page: TerminalText, report: ReportData, verbose: bool) -> int:
    """Add the findings but the leading one, and return how many were left out."""
    leading = conclusion.leading_finding(report)
    others = [finding for finding in report.findings if finding is not leading]
    faults = conclusion.faults_to_fix(report)[1:] or conclusion.further_errors(report)
    most = max(_FINDINGS_SHOWN, min(_ERRORS_SHOWN, len(faults)))
    shown = others if verbose else others[:most]
    for index, finding in enumerate(shown):
        page.gap()
        if verbose or (report.verdict == "ok" and finding is report.top and conclusion.first_step(finding)):
            full_finding(page, finding, verbose)
        else:
            short_finding(page, finding, report.findings[: index + bool(leading)], with_code=index < len(faults))
    return len(others) - len(shown)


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
        page.gap()
        if len(report.runs) > 1:
            others = f" (-v has those of {wording.counted(len(runs) - 1, 'more run')})"
            page.line((f"figures of run {number}", "bold"), ("" if verbose or len(runs) == 1 else others, "dim"))
        for figure in figures_of(run, verbose):
            page.paragraph(figure.text, (f"{figure.label}: ", "bold"))
            for item in figure.items:
                page.paragraph(item, ("- ", ""), indent=2)


def _details(page: TerminalText, report: ReportData, verbose: bool) -> None:
    for section, details in wording.detail_sections(report).items():
        page.gap()
        page.line((f"{section}:", "bold"))
        shown = details if verbose or len(details) == _DETAILS_SHOWN + 1 else details[:_DETAILS_SHOWN]
        for detail in shown:
            page.paragraph(detail.text, (f"{detail.name}: " if detail.name else "", ""), indent=2)
        if len(shown) < len(details):
            page.line((f"  ({len(details) - len(shown):,} more with -v)", "dim"))

"""The report for a terminal, in the manner of rustc's diagnostics."""

from __future__ import annotations

from collections.abc import Sequence

from tidldiag.core import conclusion
from tidldiag.core.report import ReportData
from tidldiag.core.results import Cause, Finding, Fix, LogLine, Step
from tidldiag.rendering import wording
from tidldiag.rendering.terminal_text import DEFAULT_WIDTH, TerminalText

VERDICT_STYLES = {"ok": "bold green", "degraded": "bold yellow", "failed": "bold red", "unknown": "bold magenta"}
SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "info": "bold blue"}
_GUTTER = "bold blue"
_LINES_SHOWN = 2
_LESSER_SHOWN = 8
_UNRECOGNIZED_SHOWN = 5
_FIXES_SHOWN = 2
_OVERHANG = 40  # Cutting a line that is only a little too long costs more than it saves.


def report_page(report: ReportData, verbose: bool = False, width: int = DEFAULT_WIDTH) -> TerminalText:
    page = TerminalText(width)
    _header(page, report)
    leading = conclusion.leading_finding(report)
    others = [finding for finding in report.findings if finding is not leading]
    if leading:
        page.gap()
        full_finding(page, leading, verbose)
    else:
        _unrecognized(page, report, verbose)
    for finding in others if verbose else others[:_LESSER_SHOWN]:
        page.gap()
        if verbose or (report.verdict == "ok" and finding is report.top and conclusion.first_step(finding)):
            full_finding(page, finding, verbose)
        else:
            _lesser_finding(page, finding)
    if leading:
        _unrecognized(page, report, verbose)
    page.gap()
    for notice in report.notices:
        page.paragraph(notice, ("notice: ", "bold yellow"))
    if report.redacted:
        page.paragraph(", ".join(report.redacted), ("hidden: ", "bold"))
    if report.top and not verbose:
        page.gap()
        rest = len(others) - _LESSER_SHOWN
        more = f"{wording.counted(rest, 'more finding')} not shown. " if rest > 0 else ""
        page.paragraph(
            f"{more}-v shows everything; `tidldiag explain {(leading or report.top).rule}` has the background",
            style="dim",
        )
    return page


def brief(report: ReportData, finding: Finding | None = None) -> str:
    """The verdict, the cause and the first fix, for an exception or a test's failure."""
    page = TerminalText()
    finding = finding or conclusion.leading_finding(report)
    page.line(f"{report.verdict}: {finding.title if finding else wording.headline(report)}")
    _quote(page, (finding.evidence if finding else report.unrecognized)[:1], None)
    if finding and finding.causes:
        page.paragraph(finding.causes[0].summary, (f"cause ({finding.causes[0].confidence}): ", ""))
    for step in [conclusion.first_step(finding)] if finding else wording.next_steps(report):
        if step:
            _step(page, step, 0)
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


def _unrecognized(page: TerminalText, report: ReportData, verbose: bool) -> None:
    if report.unrecognized:
        page.gap()
        page.paragraph("no rule accounts for these lines", ("unrecognised: ", "bold magenta"))
        _quote(page, report.unrecognized, None if verbose else _UNRECOGNIZED_SHOWN)
    for step in wording.next_steps(report):
        page.gap()
        _step(page, step, 0)


def _title(page: TerminalText, finding: Finding) -> None:
    label = f"{wording.SEVERITY_WORDS[finding.severity]}[{finding.rule}]: "
    title = wording.with_condition(finding.title, finding.condition)
    page.paragraph(title, (label, SEVERITY_STYLES[finding.severity]), style="bold")


def full_finding(page: TerminalText, finding: Finding, verbose: bool) -> None:
    _title(page, finding)
    _quote(page, finding.evidence, None if verbose else _LINES_SHOWN, cut_after_first=not verbose)
    if finding.consequences:
        page.paragraph(wording.cascade(finding) + (":" if verbose else ""), ("= ", _GUTTER), indent=2)
        _quote(page, finding.consequences if verbose else (), None)
    if verbose:
        runs = ", ".join(map(str, finding.runs))
        page.paragraph(f"seen in run {runs}; rank: {finding.rank_reason}", ("= ", _GUTTER), indent=2)
    leading = int(conclusion.collects_first(finding))
    for step in finding.collect[:leading]:
        page.gap()
        _step(page, step, 0)
    for index, cause in enumerate(finding.causes):
        page.gap()
        number = f" {index + 1} of {len(finding.causes)}" if len(finding.causes) > 1 else ""
        _cause(page, cause, f"cause{number}", None if verbose else 1 if index else _FIXES_SHOWN)
    for step in finding.collect[leading:]:
        page.gap()
        _step(page, step, 0)


def _cause(page: TerminalText, cause: Cause, label: str, most: int | None) -> None:
    summary = wording.with_condition(cause.summary, cause.condition)
    page.paragraph(summary, (f"{label} ({cause.confidence}): ", "bold"))
    for reason in cause.because:
        page.paragraph(reason, ("- ", ""), indent=2)
    for fix in cause.fixes[:most]:
        _step(page, fix, 2)
    if most and len(cause.fixes) > most:
        page.line((f"  ({len(cause.fixes) - most} more to try with -v)", "dim"))


def _lesser_finding(page: TerminalText, finding: Finding) -> None:
    _title(page, finding)
    _quote(page, finding.evidence[:1], None, cut_after_first=True, cut_first=finding.severity != "error")
    step = conclusion.first_step(finding)
    if step and finding.severity != "info":
        is_short = (step.snippet or "").count("\n") < 2
        _step(page, step if is_short else type(step)(f"{step.action} (-v has the code)"), 2, with_basis=False)


def _step(page: TerminalText, step: Step, indent: int, with_basis: bool = True) -> None:
    label = "fix: " if isinstance(step, Fix) else "collect: "
    page.paragraph(wording.with_condition(step.action, step.condition), (label, "bold green"), indent)
    if with_basis and isinstance(step, Fix):
        page.line((" " * (indent + len(label)) + f"[{wording.basis_text(step)}]", "dim"))
    if step.snippet:
        page.snippet(step.snippet)


def _quote(
    page: TerminalText,
    lines: Sequence[LogLine],
    most: int | None,
    cut_after_first: bool = False,
    cut_first: bool = False,
) -> None:
    shown = lines[:most]
    digits = max((len(str(line.line)) for line in shown), default=0)
    source = None
    for index, line in enumerate(shown):
        if line.source != source:
            source = line.source
            page.line((" " * digits + "--> ", _GUTTER), wording.place(line))
        text, room = line.text, page.width - digits - 3
        if (cut_after_first if index else cut_first) and len(text) > room + _OVERHANG:
            text = f"{text[: room // 3]}...{text[-(room - room // 3 - 3) :]}"
        repeats = f"  ({line.count:,} times)" if line.count > 1 else ""
        page.line((f"{line.line:>{digits}} | ", _GUTTER), text, (repeats, "dim"))
    if len(shown) < len(lines):
        page.line(
            (" " * digits + " | ", _GUTTER), (f"and {wording.counted(len(lines) - len(shown), 'more line')}", "dim")
        )

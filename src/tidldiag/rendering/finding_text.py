"""One finding for a terminal, in the manner of rustc's diagnostics."""

from __future__ import annotations

import dataclasses
import textwrap
from collections.abc import Sequence

from tidldiag.core.results import Cause, Finding, Fix, LogLine, Step
from tidldiag.diagnosis import conclusion
from tidldiag.rendering import wording
from tidldiag.rendering.terminal_text import TerminalText

SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "info": "bold blue"}
_GUTTER = "bold blue"
_STEP = "bold green"
_OVERHANG = 40  # Cutting a line that is only a little too long costs more than it saves.
_REASONS_SHOWN = 2
_CAUSES_SHOWN = 4


def best_answer(page: TerminalText, finding: Finding) -> None:
    """Add the title, the decisive line, the best cause and its first step, and then a line for each other cause."""
    _title(page, finding)
    quote(page, wording.key_lines(finding), rows=3)
    best = next(iter(finding.causes), None)
    if best and not (best.confidence == "certain" and not best.condition and page.has_said(best.summary)):
        _cause_summary(page, best, "cause")
    first = conclusion.first_step(finding)
    for item in dict.fromkeys([*filter(None, [first]), *(best.fixes[:1] if best else ())]):
        if item is first or not _has_long_code(item):
            step(page, item, 0)
    # A rule gives its general reasons first, and then those that this evidence adds.
    for reason in [reason for reason in best.because if not page.has_said(reason)][-_REASONS_SHOWN:] if best else ():
        page.paragraph(reason, ("why: ", "bold"))
    for cause in finding.causes[1:_CAUSES_SHOWN]:
        _cause_summary(page, cause, "or")


def whole_finding(page: TerminalText, finding: Finding) -> None:
    _title(page, finding)
    quote(page, finding.evidence)
    if finding.consequences:
        page.paragraph(f"{wording.cascade(finding)}:", ("= ", _GUTTER), indent=2)
        quote(page, finding.consequences)
    runs = ", ".join(map(str, finding.runs))
    page.paragraph(f"seen in run {runs}; rank: {finding.rank_reason}", ("= ", _GUTTER), indent=2)
    leading = int(conclusion.collects_first(finding))
    for item in finding.collect[:leading]:
        page.gap()
        step(page, item, 0)
    given: dict[Fix, int] = {}
    for number, cause in enumerate(finding.causes, 1):
        page.gap()
        _cause_summary(page, cause, f"cause {number} of {len(finding.causes)}" if finding.causes[1:] else "cause")
        for reason in cause.because:
            page.paragraph(reason, ("- ", ""), indent=2)
        for fix in cause.fixes:
            if fix in given:
                page.line((f"  {wording.step_label(fix)}: ", _STEP), f"the same as the first for cause {given[fix]}")
            else:
                step(page, fix, 2, with_source=True)
        given = dict.fromkeys(cause.fixes[:1], number) | given
    for item in finding.collect[leading:]:
        page.gap()
        step(page, item, 0)


def finding_line(page: TerminalText, finding: Finding, main_source: str) -> None:
    """Add a finding's title, and where its evidence is."""
    title = wording.with_condition(finding.title, finding.condition)
    for line in (line for line in finding.evidence[:1] if line.line):
        title += f" (line {line.line})" if line.source == main_source else f" ({wording.place(line)})"
    page.paragraph(title, (f"{wording.SEVERITY_WORDS[finding.severity]}: ", SEVERITY_STYLES[finding.severity]))


def finding_with_step(page: TerminalText, finding: Finding, earlier: Sequence[Finding]) -> None:
    """Add the title, the decisive line and the first step. Long code is given only once."""
    _title(page, finding)
    quote(page, finding.evidence[:1], rows=1)
    if first := conclusion.first_step(finding):
        earlier_code = (other.snippet for other in map(conclusion.first_step, earlier) if other)
        if _has_long_code(first) and first.snippet in earlier_code:
            first = dataclasses.replace(first, action=f"{first.action} (the code is above)", snippet=None)
        step(page, first, 0)


def step(page: TerminalText, item: Step, indent: int, with_source: bool = False) -> None:
    text = wording.with_condition(item.action, item.condition)
    if isinstance(item, Fix):
        text += f" [{wording.basis_text(item) if with_source else wording.BASIS_WORDS[item.basis]}]"
    page.paragraph(text, (f"{wording.step_label(item)}: ", _STEP), indent)
    if item.snippet:
        page.snippet(item.snippet)


def quote(page: TerminalText, lines: Sequence[LogLine], most: int | None = None, rows: int | None = None) -> None:
    """Add lines of evidence. With `rows`, a longer line loses its middle, and our own words are not repeated."""
    shown = lines[:most]
    digits = max((len(str(line.line)) for line in shown), default=0)
    origin = None
    for line in shown:
        if (line.source, line.location) != origin:
            origin = line.source, line.location
            page.line((" " * digits + "--> ", _GUTTER), wording.place(line))
        text, room = line.text, page.width - digits - 3
        if not line.line:  # What a file shows is a sentence of ours, which may be wrapped.
            parts = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)
            for part in () if rows and page.has_said(text) else parts:
                page.line((" " * digits + " | ", _GUTTER), part)
            continue
        if rows and len(text) > (room := room * rows) + _OVERHANG:
            text = f"{text[: room // 3]}...{text[-(room - room // 3 - 3) :]}"
        repeats = f"  ({line.count:,} times)" if line.count > 1 else ""
        page.line((f"{line.line:>{digits}} | ", _GUTTER), text, (repeats, "dim"))
        if line.place and most is None and rows is None:
            page.paragraph(f"this line is {line.place}", (" " * digits + " = ", _GUTTER), style="dim")
    if len(shown) < len(lines):
        page.line((" " * digits + " | ", _GUTTER), (wording.and_more(lines[len(shown) :]), "dim"))


def _title(page: TerminalText, finding: Finding) -> None:
    label = f"{wording.SEVERITY_WORDS[finding.severity]}[{finding.rule}]: "
    title = wording.with_condition(finding.title, finding.condition)
    page.paragraph(title, (label, SEVERITY_STYLES[finding.severity]), style="bold")


def _cause_summary(page: TerminalText, cause: Cause, label: str) -> None:
    page.paragraph(wording.with_condition(cause.summary, cause.condition), (f"{label} ({cause.confidence}): ", "bold"))


def _has_long_code(item: Step) -> bool:
    return (item.snippet or "").count("\n") >= 2

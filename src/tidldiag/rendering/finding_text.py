"""One finding for a terminal, in the manner of rustc's diagnostics."""

from __future__ import annotations

import dataclasses
import textwrap
from collections.abc import Sequence

from tidldiag.core import conclusion
from tidldiag.core.results import Cause, Finding, Fix, LogLine, Step
from tidldiag.rendering import wording
from tidldiag.rendering.terminal_text import TerminalText

SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "info": "bold blue"}
_GUTTER = "bold blue"
_LINES_SHOWN = 2
_FIXES_SHOWN = 2
_OVERHANG = 40  # Cutting a line that is only a little too long costs more than it saves.


def full_finding(page: TerminalText, finding: Finding, verbose: bool) -> None:
    _title(page, finding)
    quote(page, finding.evidence, None if verbose else _LINES_SHOWN, cut_after_first=not verbose)
    if finding.consequences:
        page.paragraph(wording.cascade(finding) + (":" if verbose else ""), ("= ", _GUTTER), indent=2)
        quote(page, finding.consequences if verbose else (), None)
    if verbose:
        runs = ", ".join(map(str, finding.runs))
        page.paragraph(f"seen in run {runs}; rank: {finding.rank_reason}", ("= ", _GUTTER), indent=2)
    leading = int(conclusion.collects_first(finding))
    for item in finding.collect[:leading]:
        page.gap()
        step(page, item, 0)
    given: dict[Fix, str] = {}
    for index, cause in enumerate(finding.causes):
        page.gap()
        number = f" {index + 1} of {len(finding.causes)}" if len(finding.causes) > 1 else ""
        _cause(page, cause, f"cause{number}", None if verbose else 1 if index else _FIXES_SHOWN, given)
    for item in finding.collect[leading:]:
        page.gap()
        step(page, item, 0)


def short_finding(page: TerminalText, finding: Finding, earlier: Sequence[Finding], with_code: bool) -> None:
    """Add the title, the decisive line and the first step. Long code needs `with_code`, and is given only once."""
    _title(page, finding)
    quote(page, finding.evidence[:1], None, cut_after_first=True, cut_first=finding.severity != "error")
    first = conclusion.first_step(finding)
    if first is None or finding.severity == "info":
        return
    if first.snippet and first.snippet.count("\n") >= 2:
        if not with_code:
            first = dataclasses.replace(first, action=f"{first.action} (-v has the code)", snippet=None)
        elif any(other and other.snippet == first.snippet for other in map(conclusion.first_step, earlier)):
            first = dataclasses.replace(first, action=f"{first.action} (the code is above)", snippet=None)
    step(page, first, 2, with_basis=False)


def step(page: TerminalText, item: Step, indent: int, with_basis: bool = True) -> None:
    label = "fix: " if isinstance(item, Fix) else "collect: "
    page.paragraph(wording.with_condition(item.action, item.condition), (label, "bold green"), indent)
    if with_basis and isinstance(item, Fix):
        page.line((" " * (indent + len(label)) + f"[{wording.basis_text(item)}]", "dim"))
    if item.snippet:
        page.snippet(item.snippet)


def quote(
    page: TerminalText,
    lines: Sequence[LogLine],
    most: int | None,
    cut_after_first: bool = False,
    cut_first: bool = False,
) -> None:
    shown = lines[:most]
    digits = max((len(str(line.line)) for line in shown), default=0)
    origin = None
    for index, line in enumerate(shown):
        if (line.source, line.location) != origin:
            origin = line.source, line.location
            page.line((" " * digits + "--> ", _GUTTER), wording.place(line))
        text, room = line.text, page.width - digits - 3
        if not line.line:  # What a file shows is a sentence of ours, which may be wrapped.
            for part in textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False):
                page.line((" " * digits + " | ", _GUTTER), part)
            continue
        if (cut_after_first if index else cut_first) and len(text) > room + _OVERHANG:
            text = f"{text[: room // 3]}...{text[-(room - room // 3 - 3) :]}"
        repeats = f"  ({line.count:,} times)" if line.count > 1 else ""
        page.line((f"{line.line:>{digits}} | ", _GUTTER), text, (repeats, "dim"))
    if len(shown) < len(lines):
        page.line((" " * digits + " | ", _GUTTER), (wording.and_more(lines[len(shown) :]), "dim"))


def _title(page: TerminalText, finding: Finding) -> None:
    label = f"{wording.SEVERITY_WORDS[finding.severity]}[{finding.rule}]: "
    title = wording.with_condition(finding.title, finding.condition)
    page.paragraph(title, (label, SEVERITY_STYLES[finding.severity]), style="bold")


def _cause(page: TerminalText, cause: Cause, label: str, most: int | None, given: dict[Fix, str]) -> None:
    """`given` has the first fix of each earlier cause, with that cause's label."""
    summary = wording.with_condition(cause.summary, cause.condition)
    page.paragraph(summary, (f"{label} ({cause.confidence}): ", "bold"))
    for reason in cause.because:
        page.paragraph(reason, ("- ", ""), indent=2)
    for fix in cause.fixes[:most]:
        if fix in given:
            page.line(("  fix: ", "bold green"), f"the same as the first fix for {given[fix]}")
        else:
            step(page, fix, 2)
    if cause.fixes:
        given.setdefault(cause.fixes[0], label.partition(" of ")[0])
    if most and len(cause.fixes) > most:
        page.line((f"  ({len(cause.fixes) - most} more to try with -v)", "dim"))

"""The short form of a report, for a forum post or an issue."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tidldiag.core import conclusion
from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding, Fix, LogLine, Step
from tidldiag.core.text import printable
from tidldiag.rendering import wording

_LINES_SHOWN = 4
_CAUSES_SHOWN = 3
_OTHERS_SHOWN = 8
_LANGUAGES = {"shell": "sh", "python": "python"}


def report_markdown(report: ReportData) -> str:
    blocks = [f"## TIDL run {report.verdict}: {_inline(wording.headline(report))}"]
    if (run := conclusion.main_run(report)) and wording.environment(run):
        blocks.append(f"**Environment:** {_inline(wording.environment(run))}")
    leading = conclusion.leading_finding(report)
    if leading:
        blocks += _finding(leading)
    others = [finding for finding in report.findings if finding is not leading]
    if others:
        items = [f"- {wording.SEVERITY_WORDS[f.severity]}: {_inline(f.title)} ({_places(f)})" for f in others]
        more = [f"- and {len(items) - _OTHERS_SHOWN} more"] if len(items) > _OTHERS_SHOWN else []
        blocks += ["**Also found**", "\n".join(items[:_OTHERS_SHOWN] + more)]
    if report.unrecognized:
        blocks += ["**Lines that no rule accounts for**", _quote(report.unrecognized)]
    blocks += [block for step in wording.next_steps(report) for block in _step(step)]
    blocks += [f"**Notice:** {_inline(notice)}" for notice in report.notices]
    hidden = f" Hidden: {', '.join(report.redacted)}." if report.redacted else ""
    blocks.append(f"_{_inline(f'Made by tidldiag {report.tidldiag_version}.{hidden}')}_")
    return "\n\n".join(blocks) + "\n"


def _finding(finding: Finding) -> Iterator[str]:
    cascade = f"; {wording.cascade(finding)}" if finding.consequences else ""
    yield f"Rule {_inline(f'`{finding.rule}`')}, at {_places(finding)}{cascade}:"
    yield _quote(finding.evidence)
    for index, cause in enumerate(finding.causes[:_CAUSES_SHOWN]):
        yield f"**Cause ({cause.confidence}):** {_inline(wording.with_condition(cause.summary, cause.condition))}"
        if cause.because:
            yield "\n".join(f"- {_inline(reason)}" for reason in cause.because)
        for fix in cause.fixes[: 0 if index else 1]:
            yield from _step(fix)
    for step in finding.collect[:2]:
        yield from _step(step)


def _step(step: Step) -> Iterator[str]:
    action = _inline(wording.with_condition(step.action, step.condition))
    if isinstance(step, Fix):
        basis = wording.BASIS_WORDS[step.basis]
        link = wording.safe_link(step.source)
        yield f"**Fix:** {action} ({f'[{basis}](<{link}>)' if link else basis})"
    else:
        yield f"**Collect:** {action}"
    if step.snippet:
        yield _fenced(step.snippet, _LANGUAGES.get(step.language or "", "text"))


def _places(finding: Finding) -> str:
    return "".join(_code(wording.place(line)) for line in finding.evidence[:1])


def _quote(lines: Sequence[LogLine]) -> str:
    more = [f"and {wording.counted(len(lines) - _LINES_SHOWN, 'more line')}"] if len(lines) > _LINES_SHOWN else []
    return _fenced("\n".join([f"{line.line}: {line.text}" for line in lines[:_LINES_SHOWN]] + more), "text")


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _fenced(text: str, language: str) -> str:
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def _code(text: str) -> str:
    pad = " " if "`" in text else ""
    return f"{_ticks(text, 1)}{pad}{printable(text)}{pad}{_ticks(text, 1)}"


def _inline(text: str) -> str:
    """Keep a rule's `code` spans, and make everything else inert: markup, links and @-mentions."""
    parts = wording.split_code(printable(text))
    return "".join(_code(part) if is_code else _escaped(part) for part, is_code in parts)


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*\[\]|~#!$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[-+=]", r"\\\g<0>", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")

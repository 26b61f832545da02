"""The short form of a report, for a forum post or an issue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from tidldiag.core.report import ReportData
from tidldiag.core.results import Finding, Fix, LogLine, Step
from tidldiag.core.text import printable
from tidldiag.diagnosis import conclusion
from tidldiag.rendering import wording
from tidldiag.rendering.figures import figures_of
from tidldiag.rendering.support_checklist import support_requests

_LINES_SHOWN = 4
_CAUSES_SHOWN = 3
_OTHERS_SHOWN = 8
_ERRORS_SHOWN = 25
_DETAILS_SHOWN = 20
_LANGUAGES = {"shell": "sh", "python": "python"}


def report_markdown(report: ReportData) -> str:
    subject = "TIDL run" if conclusion.has_input(report, "log") else "TIDL check"
    blocks = [f"## {subject} {report.verdict}: {inline(wording.headline(report))}"]
    if (run := conclusion.main_run(report)) and wording.environment(run):
        blocks.append(f"**Environment:** {inline(wording.environment(run))}")
    if faults := conclusion.faults_to_fix(report)[: _ERRORS_SHOWN + 1]:
        blocks += ["**Fix these in this order**", "\n".join(f"{n}. {inline(f.title)}" for n, f in enumerate(faults, 1))]
    if leading := conclusion.leading_finding(report):
        blocks += _finding(leading)
    blocks += _other_findings(report)
    if report.unrecognized:
        blocks += ["**Lines that no rule accounts for**", _quote(report.unrecognized)]
    blocks += [block for step in wording.next_steps(report) for block in _step(step)]
    blocks += _figures(report)
    for section, details in wording.detail_sections(report).items():
        rows = [": ".join(filter(None, (detail.name, detail.text))) for detail in details]
        blocks += [f"**{inline(section)}**", _listed(map(inline, rows), _DETAILS_SHOWN)]
    blocks += _options(report)
    blocks += _checklist(report)
    blocks += [f"**Notice:** {inline(notice)}" for notice in report.notices]
    if hint := wording.topics_hint(report):
        blocks.append(f"**Tip:** {inline(hint)}")
    hidden = f" Hidden: {', '.join(report.redacted)}." if report.redacted else ""
    blocks.append(f"_{inline(f'Made by tidldiag {report.tidldiag_version}.{hidden}')}_")
    return "\n\n".join(blocks) + "\n"


def _other_findings(report: ReportData) -> Iterator[str]:
    errors = (conclusion.faults_to_fix(report)[1:] or conclusion.further_errors(report))[:_ERRORS_SHOWN]
    for number, error in enumerate(errors, 2):
        title = inline(wording.with_condition(error.title, error.condition))
        yield f"**{number}. {error.severity.capitalize()}:** {title} ({_places(error)})"
        if step := conclusion.first_step(error):
            yield from _step(step)
    shown = {id(finding) for finding in (conclusion.leading_finding(report), *errors)}
    if others := [finding for finding in report.findings if id(finding) not in shown]:
        items = (f"{wording.SEVERITY_WORDS[f.severity]}: {inline(f.title)} ({_places(f)})" for f in others)
        yield from ("**Also found**", _listed(items, _OTHERS_SHOWN))


def _figures(report: ReportData) -> Iterator[str]:
    runs = conclusion.runs_with_figures(report)
    for number, run in runs[:1]:
        if len(report.runs) > 1:
            others = f" (the HTML report has those of {wording.counted(len(runs) - 1, 'more run')})" if runs[1:] else ""
            yield f"**Figures of run {number}**{others}"
        for figure in figures_of(run):
            yield f"**{figure.label.capitalize()}:** {inline(figure.text)}"
            if figure.items:
                yield _listed(map(inline, figure.items))


def _options(report: ReportData) -> Iterator[str]:
    for _, options in conclusion.option_sets(report) if report.verdict != "ok" else ():
        yield f"**Options:** {', '.join(code(f'{name}={value}') for name, value in options.items())}"


def _checklist(report: ReportData) -> Iterator[str]:
    items = [
        f"[{'x' if request.state == 'have' else ' '}] **{inline(request.what)}.** {inline(request.text)}"
        + (f" {code(request.snippet)}" if request.snippet else "")
        for request in support_requests(report)
    ]
    if items:
        yield from ("**What support will ask for**", _listed(items))


def _listed(items: Iterable[str], most: int | None = None) -> str:
    rows = [f"- {item}" for item in items]
    return "\n".join([*rows[:most], *([f"- and {len(rows) - most:,} more"] if most and len(rows) > most else [])])


def _finding(finding: Finding) -> Iterator[str]:
    cascade = f"; {wording.cascade(finding)}" if finding.consequences else ""
    yield f"Rule {inline(f'`{finding.rule}`')}, at {_places(finding)}{cascade}:"
    yield _quote(list(dict.fromkeys([*wording.key_lines(finding), *finding.evidence])))
    for index, cause in enumerate(finding.causes[:_CAUSES_SHOWN]):
        yield f"**Cause ({cause.confidence}):** {inline(wording.with_condition(cause.summary, cause.condition))}"
        if cause.because:
            yield _listed(map(inline, cause.because))
        for fix in cause.fixes[: 0 if index else 1]:
            yield from _step(fix)
    for step in finding.collect[:2]:
        yield from _step(step)


def _step(step: Step) -> Iterator[str]:
    action = inline(wording.with_condition(step.action, step.condition))
    if isinstance(step, Fix):
        basis = wording.BASIS_WORDS[step.basis]
        link = wording.safe_link(step.source)
        if ticket := wording.ticket(step.source):
            basis += f", {code(ticket)}"
        yield f"**{wording.step_label(step).capitalize()}:** {action} ({f'[{basis}](<{link}>)' if link else basis})"
    else:
        yield f"**Collect:** {action}"
    if step.snippet:
        yield _fenced(step.snippet, _LANGUAGES.get(step.language or "", "text"))


def _places(finding: Finding) -> str:
    return "".join(code(wording.place(line)) for line in finding.evidence[:1])


def _quote(lines: Sequence[LogLine]) -> str:
    rows = [f"{line.line or line.location or line.source}: {line.text}" for line in lines[:_LINES_SHOWN]]
    more = [wording.and_more(lines[_LINES_SHOWN:])] if lines[_LINES_SHOWN:] else []
    return _fenced("\n".join(rows + more), "text")


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _fenced(text: str, language: str) -> str:
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def code(text: str) -> str:
    pad = " " if "`" in text else ""
    return f"{_ticks(text, 1)}{pad}{printable(text)}{pad}{_ticks(text, 1)}"


def inline(text: str) -> str:
    """Keep a rule's `code` spans, and make everything else inert: markup, links and @-mentions."""
    parts = wording.split_code(printable(text))
    return "".join(code(part) if is_code else _escaped(part) for part, is_code in parts)


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*\[\]|~#!$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[-+=]", r"\\\g<0>", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("@", "@&#8203;")

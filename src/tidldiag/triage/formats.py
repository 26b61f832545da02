"""A triage as text, CSV or JUnit."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tidldiag.core.results import FailOn
from tidldiag.rendering.junit import Case, junit
from tidldiag.rendering.spreadsheet import to_csv
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.text import VERDICT_STYLES
from tidldiag.rendering.wording import counted
from tidldiag.triage.wording import change_counts, group_cause, headline

if TYPE_CHECKING:
    from tidldiag.triage.results import Triage, TriagedLog

COLUMNS = ("name", "path", "verdict", "rule", "summary", "title", "subjects", "line", "text", "first_step", "change")
_LOGS_SHOWN = 3
_CHANGES_SHOWN = 20


def log_rows(triage: Triage) -> Iterator[dict[str, Any]]:
    for log in triage.logs:
        yield {name: getattr(log, name) for name in COLUMNS} | {"subjects": ", ".join(log.subjects)}


def triage_csv(triage: Triage) -> str:
    return to_csv(COLUMNS, (row.values() for row in log_rows(triage)))


def triage_junit(triage: Triage, fail_on: FailOn) -> str:
    cases = [Case(log.name, log.verdict, log.rule, log.title, _detail(log)) for log in triage.logs]
    return junit(cases or [Case("triage", "unknown", "", headline(triage), "")], fail_on)


def triage_page(triage: Triage, verbose: bool, width: int) -> TerminalText:
    page = TerminalText(width)
    page.paragraph(headline(triage), (f"{triage.verdict}: ", VERDICT_STYLES[triage.verdict]))
    logs = {log.name: log for log in triage.logs}
    for group in triage.groups:
        page.gap()
        page.paragraph(
            group_cause(group), (f"{counted(group.count, 'model')}: ", VERDICT_STYLES[group.verdict]), style="bold"
        )
        page.line((f"  {group.verdict}{f', rule {group.rule}' if group.rule else ''}", "dim"))
        steps = {logs[name].first_step for name in group.logs}
        if len(steps) == 1 and (step := steps.pop()):  # One log's values must not pass for the whole group's.
            page.paragraph(step, ("first: ", "bold green"), indent=2)
        names = [
            f"{name}: {logs[name].title}" if group.key == "unreadable" else _place(logs[name]) for name in group.logs
        ]
        _names(page, names, None if verbose else _LOGS_SHOWN)
    if triage.baseline:
        page.gap()
        page.paragraph(change_counts(triage.baseline), style="bold")
        for change in ("new", "fixed", "missing", "unchanged"):
            if names := list(getattr(triage.baseline, change)):
                page.line((f"{change}:", "bold"))
                names = [f"{name}: {logs[name].summary}" if change == "new" else name for name in names]
                _names(page, names, None if verbose else _LOGS_SHOWN if change == "unchanged" else _CHANGES_SHOWN)
    return page


def _place(log: TriagedLog) -> str:
    return f"{log.path}:{log.line}" if log.line else log.path


def _detail(log: TriagedLog) -> str:
    parts = (log.title, f"{_place(log)}: {log.text}" if log.text else "", log.first_step)
    return "\n".join(filter(None, parts))


def _names(page: TerminalText, names: list[str], most: int | None) -> None:
    for name in names[:most]:
        page.line(f"    {name}")
    if most and len(names) > most:
        page.line((f"    and {len(names) - most:,} more (-v lists them)", "dim"))

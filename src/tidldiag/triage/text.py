"""A triage for the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.text import VERDICT_STYLES
from tidldiag.rendering.wording import counted
from tidldiag.triage import wording
from tidldiag.triage.results import UNREADABLE, Baseline, Triage, TriagedLog

_LOGS_SHOWN = 3
_CHANGES_SHOWN = 20
_SKIPS_SHOWN = 10


def triage_page(triage: Triage, verbose: bool, width: int) -> TerminalText:
    page = TerminalText(width)
    page.paragraph(wording.headline(triage), (f"{triage.verdict}: ", VERDICT_STYLES[triage.verdict]))
    logs = {log.name: log for log in triage.logs}
    for group in triage.groups:
        members = [logs[name] for name in group.logs]
        page.gap()
        label = (f"{counted(group.count, 'model')}: ", VERDICT_STYLES[group.verdict])
        page.paragraph(wording.group_cause(group), label, style="bold")
        page.line((f"  {group.verdict}{f', rule {group.rule}' if group.rule else ''}", "dim"))
        if step := wording.shared_first_step(members):
            page.paragraph(step, ("first: ", "bold green"), indent=2)
        places = [f"{log.name}: {log.title}" if group.key == UNREADABLE else wording.place(log) for log in members]
        _listed(page, places, None if verbose else _LOGS_SHOWN)
    if triage.baseline:
        _changes(page, triage.baseline, logs, verbose)
    if triage.skipped_files:
        page.gap()
        page.line(("skipped:", "bold"))
        _listed(
            page, [f"{file.name}: {file.reason}" for file in triage.skipped_files], None if verbose else _SKIPS_SHOWN
        )
    return page


def _changes(page: TerminalText, baseline: Baseline, logs: Mapping[str, TriagedLog], verbose: bool) -> None:
    page.gap()
    page.paragraph(wording.change_counts(baseline), style="bold")
    sections = (
        ("new", [f"{name}: {logs[name].summary}" for name in baseline.new], _CHANGES_SHOWN),
        ("regressed", [f"{n}: {logs[n].regressions_text()}" for n in baseline.regressed], _CHANGES_SHOWN),
        ("fixed", baseline.fixed, _CHANGES_SHOWN),
        ("missing", baseline.missing, _CHANGES_SHOWN),
        ("unchanged", baseline.unchanged, _LOGS_SHOWN),
        (wording.NOT_COMPARED, baseline.not_compared, _LOGS_SHOWN),
    )
    for heading, items, most in sections:
        if items:
            page.line((f"{heading}:", "bold"))
            _listed(page, items, None if verbose else most)


def _listed(page: TerminalText, items: Sequence[str], most: int | None) -> None:
    for item in items[:most]:
        page.line(f"    {item}")
    if most and len(items) > most:
        page.line((f"    and {len(items) - most:,} more (-v lists them)", "dim"))

"""A triage as Markdown, for a CI job's summary. What changed comes first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tidldiag.rendering.markdown import code, inline
from tidldiag.rendering.wording import counted
from tidldiag.triage import wording
from tidldiag.triage.results import UNREADABLE, Baseline, Group, Triage, TriagedLog

_ITEMS_SHOWN = 50  # CI systems refuse a long summary.
_LOGS_SHOWN = 5


def triage_markdown(triage: Triage) -> str:
    logs = {log.name: log for log in triage.logs}
    blocks = [f"## TIDL triage {triage.verdict}: {inline(wording.headline(triage))}"]
    if triage.baseline:
        blocks += _changes(triage.baseline, logs)
    blocks += _section("Root causes", [_group(group, [logs[name] for name in group.logs]) for group in triage.groups])
    blocks += _section("Skipped", [f"{code(file.name)}: {inline(file.reason)}" for file in triage.skipped_files])
    hidden = f" Hidden: {', '.join(triage.redacted)}." if triage.redacted else ""
    blocks.append(f"_{inline(f'Made by tidldiag {triage.tidldiag_version}.{hidden}')}_")
    return "\n\n".join(blocks) + "\n"


def _changes(baseline: Baseline, logs: Mapping[str, TriagedLog]) -> Iterator[str]:
    yield f"**{wording.change_counts(baseline)}**"
    yield from _section("New", [f"{code(name)}: {inline(logs[name].title)}" for name in baseline.new])
    worse = [f"{code(name)}: {inline(logs[name].regressions_text())}" for name in baseline.regressed]
    yield from _section("Regressed", [item.replace(" -&gt; ", " \N{RIGHTWARDS ARROW} ") for item in worse])
    yield from _section("Missing", [code(name) for name in baseline.missing])
    yield from _section("Fixed", [code(name) for name in baseline.fixed])
    if baseline.not_compared:
        yield f"In {counted(len(baseline.not_compared), 'log')}, {wording.NOT_COMPARED}."


def _group(group: Group, members: Sequence[TriagedLog]) -> str:
    rule = f", rule {code(group.rule)}" if group.rule else ""
    lines = [f"**{counted(group.count, 'model')}**: {inline(wording.group_cause(group))} ({group.verdict}{rule})"]
    if step := wording.shared_first_step(members):
        lines.append(f"First: {inline(step)}")
    names = [code(log.name) + (f": {inline(log.title)}" if group.key == UNREADABLE else "") for log in members]
    return "\n  - ".join([*lines, ", ".join(_first(names, _LOGS_SHOWN))])


def _section(heading: str, items: Sequence[str]) -> list[str]:
    return [f"### {heading}", "\n".join(f"- {item}" for item in _first(items, _ITEMS_SHOWN))] if items else []


def _first(items: Sequence[str], most: int) -> list[str]:
    return [*items[:most], *([f"and {len(items) - most:,} more"] if len(items) > most else [])]

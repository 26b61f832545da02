"""A triage as an HTML overview."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tidldiag.rendering.charts import Bar, share
from tidldiag.rendering.html_templates import render_page
from tidldiag.rendering.wording import counted
from tidldiag.triage.results import Triage, TriagedLog
from tidldiag.triage.wording import NOT_COMPARED, change_counts, figures_text, group_cause, headline

_BARS = 15
_SKIPS_SHOWN = 100
_TONES = {"failed": "bad", "degraded": "warn"}


class Section(NamedTuple):
    anchor: str
    title: str
    logs: Sequence[TriagedLog] = ()
    names: Sequence[str] = ()


def triage_html(triage: Triage, folder: str) -> str:
    """`folder` holds each log's report, beside the overview."""
    commonest = sorted(enumerate(triage.groups, 1), key=lambda pair: -pair[1].count)[:_BARS]
    bars = [
        Bar(
            group_cause(group).replace("`", ""),
            str(group.count),
            share(group.count, commonest[0][1].count),
            _TONES.get(group.verdict, "plain"),
            f"#group-{number}",
        )
        for number, group in commonest
    ]
    return render_page(
        "triage.html",
        triage=triage,
        changes=change_counts(triage.baseline) if triage.baseline else "",
        badge=_badge,
        figures_text=figures_text,
        regression_text=str,
        not_compared_text=NOT_COMPARED,
        headline=headline(triage),
        bars=bars,
        sections=[section for section in _sections(triage) if section.logs or section.names],
        not_compared=set(triage.baseline.not_compared if triage.baseline else ()),
        folder=folder,
    )


def _badge(verdict: str, regressions: Sequence[object]) -> str:
    """What got worse must not be green, although it printed no error."""
    return "regressed" if verdict == "ok" and regressions else verdict


def _sections(triage: Triage) -> Iterator[Section]:
    logs = {log.name: log for log in triage.logs}
    if baseline := triage.baseline:
        regressed = [logs[name] for name in baseline.regressed]
        yield Section("regressed", f"Regressed: {counted(len(regressed), 'model')}", regressed)
        missing = f"Missing: {counted(len(baseline.missing), 'log')} of the baseline"
        yield Section("missing", missing, names=baseline.missing)
    for number, group in enumerate(triage.groups, 1):
        title = f"{counted(group.count, 'model')}: {group_cause(group)}"
        yield Section(f"group-{number}", title, [logs[name] for name in group.logs])
    healthy = [log for log in triage.logs if not log.group]
    yield Section("healthy", f"{counted(len(healthy), 'model')}: ok", healthy)
    skipped = [f"{file.name}: {file.reason}" for file in triage.skipped_files]
    more = [f"and {len(skipped) - _SKIPS_SHOWN:,} more, which the JSON lists"] if skipped[_SKIPS_SHOWN:] else []
    yield Section("skipped", f"Skipped: {counted(len(skipped), 'file')}", names=[*skipped[:_SKIPS_SHOWN], *more])

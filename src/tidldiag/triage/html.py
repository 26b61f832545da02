"""A triage as an HTML overview."""

from __future__ import annotations

from tidldiag.rendering.charts import Bar, share
from tidldiag.rendering.html_templates import render_page
from tidldiag.rendering.wording import counted
from tidldiag.triage.results import Triage
from tidldiag.triage.wording import change_counts, group_cause, headline

_BARS = 15
_TONES = {"failed": "bad", "degraded": "warn"}


def triage_html(triage: Triage, folder: str) -> str:
    """`folder` holds each log's report, beside the overview."""
    logs = {log.name: log for log in triage.logs}
    sections = [
        (f"{counted(g.count, 'model')}: {group_cause(g)}", [logs[name] for name in g.logs]) for g in triage.groups
    ]
    if healthy := [log for log in triage.logs if not log.group]:
        sections.append((f"{counted(len(healthy), 'model')}: ok", healthy))
    largest = max((group.count for group in triage.groups), default=0)
    bars = [
        Bar(
            group_cause(g).replace("`", ""),
            str(g.count),
            share(g.count, largest),
            _TONES.get(g.verdict, "plain"),
            f"#group-{n}",
        )
        for n, g in enumerate(triage.groups[:_BARS], 1)
    ]
    changes = change_counts(triage.baseline) if triage.baseline else ""
    return render_page(
        "triage.html",
        triage=triage,
        headline=headline(triage),
        changes=changes,
        bars=bars,
        sections=sections,
        folder=folder,
    )

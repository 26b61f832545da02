"""The phrases that every format of a triage shares."""

from __future__ import annotations

from collections import Counter

from tidldiag.rendering.wording import counted
from tidldiag.triage.results import Baseline, Group, Triage

_SUBJECTS_SHOWN = 6


def headline(triage: Triage) -> str:
    counts = Counter(log.verdict for log in triage.logs)
    verdicts = ", ".join(f"{counts[v]:,} {v}" for v in ("failed", "degraded", "unknown", "ok") if counts[v])
    skipped = f"; {counted(triage.skipped, 'other file')} skipped" if triage.skipped else ""
    return (f"{counted(len(triage.logs), 'log')} ({verdicts})" if triage.logs else "no log was found") + skipped


def group_cause(group: Group) -> str:
    subjects = [f"{subject.name} {subject.count}" for subject in group.subjects[:_SUBJECTS_SHOWN]]
    subjects += ["..."] if len(group.subjects) > _SUBJECTS_SHOWN else []
    return group.summary + (f" ({', '.join(subjects)})" if subjects else "")


def change_counts(baseline: Baseline) -> str:
    counts = [f"{len(getattr(baseline, change))} {change}" for change in ("new", "fixed", "unchanged")]
    missing = f", {len(baseline.missing)} missing" if baseline.missing else ""
    return f"Against the baseline: {', '.join(counts)}{missing}"

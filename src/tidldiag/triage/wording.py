"""The phrases that every format of a triage shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from tidldiag.rendering.figures import size_text
from tidldiag.rendering.wording import counted
from tidldiag.triage.results import Baseline, Group, Triage, TriagedLog

_SUBJECTS_SHOWN = 6
NOT_COMPARED = "a figure could not be compared, because only one of the two nights has it"
MISSING = "the baseline has this log, and it was not found"


def headline(triage: Triage) -> str:
    counts = Counter(log.verdict for log in triage.logs)
    verdicts = ", ".join(f"{counts[v]:,} {v}" for v in ("failed", "degraded", "unknown", "ok") if counts[v])
    parts = [f"{counted(len(triage.logs), 'log')} ({verdicts})" if triage.logs else "no log was found"]
    if triage.baseline:  # Logs that regressed or went missing may leave the verdict `ok`.
        worse = (("regressed", triage.baseline.regressed), ("missing", triage.baseline.missing))
        parts += [f"{len(names):,} {change}" for change, names in worse if names]
    if triage.skipped:
        parts.append(f"{counted(triage.skipped, 'other file')} skipped")
    return "; ".join(parts)


def group_cause(group: Group) -> str:
    subjects = [f"{subject.name} {subject.count}" for subject in group.subjects[:_SUBJECTS_SHOWN]]
    subjects += ["..."] if len(group.subjects) > _SUBJECTS_SHOWN else []
    return group.summary + (f" ({', '.join(subjects)})" if subjects else "")


def change_counts(baseline: Baseline) -> str:
    changes = ("new", "regressed", "fixed", "unchanged")
    counts = [f"{len(getattr(baseline, change))} {change}" for change in changes]
    missing = f", {len(baseline.missing)} missing" if baseline.missing else ""
    return f"Against the baseline: {', '.join(counts)}{missing}"


def figures_text(log: TriagedLog) -> str:
    total = "" if log.total_nodes is None else f" of {log.total_nodes:,}"
    parts = (
        "" if log.offloaded is None else f"{log.offloaded:,}{total} nodes offloaded",
        "" if log.subgraphs is None else counted(log.subgraphs, "subgraph"),
        "" if log.cycles is None else f"{log.cycles:,} cycles",
        "" if log.memory_kb is None else size_text(log.memory_kb),
        "" if log.latency_ms is None else f"{log.latency_ms:,} ms",
        "" if log.fps is None else f"{log.fps:,} fps",
    )
    return ", ".join(filter(None, parts))


def place(log: TriagedLog) -> str:
    return f"{log.path}:{log.line}" if log.line else log.path


def shared_first_step(logs: Iterable[TriagedLog]) -> str:
    """Return the step only if all the logs have it: one log's values must not pass for the whole group's."""
    steps = {log.first_step for log in logs}
    return steps.pop() if len(steps) == 1 else ""

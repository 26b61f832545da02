"""Compares a triage with an earlier one."""

from __future__ import annotations

import dataclasses
import os
from pathlib import Path

from tidldiag.core.file_types import without_compression
from tidldiag.knowledge.packs import Knowledge
from tidldiag.triage.figures import Thresholds, regressions, shown_by
from tidldiag.triage.line_shape import shape_of
from tidldiag.triage.results import Baseline, Triage, TriagedLog

NO_BASELINE = Triage("unknown", (), ())
_FINISHED = ("ok", "degraded")


def against_baseline(triage: Triage, earlier: Triage, thresholds: Thresholds, knowledge: Knowledge) -> Triage:
    """Mark each log. Trouble is new unless the log had the same bytes, or the same root cause, before."""
    pairs, missing = _paired(triage.logs, earlier.logs)
    rules_changed = earlier.tidldiag_version != triage.tidldiag_version or not any(log.digest for log in earlier.logs)
    logs, not_compared = [], []
    for log, was in pairs:
        if was and log.digest and was.digest == log.digest:  # Whatever differs comes from tidldiag, not from the night.
            logs.append(dataclasses.replace(log, change="unchanged" if log.group else None))
            continue
        if log.group:
            is_known = was is not None and _is_same_trouble(was, log, knowledge, rules_changed)
            log = dataclasses.replace(log, change="unchanged" if is_known else "new")
        elif was and was.group:
            log = dataclasses.replace(log, change="fixed")
        # A run that stopped early has too few cycles and too little memory to judge a whole one by.
        if was and (was.verdict in _FINISHED or log.change == "unchanged"):
            worse = tuple(regressions(was.run_figures, log.run_figures, thresholds))
            log = dataclasses.replace(log, regressions=worse)
            if log.verdict in _FINISHED and shown_by(was.run_figures) != shown_by(log.run_figures):
                not_compared.append(log.name)
        logs.append(log)
    new, fixed, unchanged = (tuple(g.name for g in logs if g.change == kind) for kind in ("new", "fixed", "unchanged"))
    regressed = tuple(log.name for log in logs if log.regressions)
    baseline = Baseline(new, fixed, unchanged, missing, regressed, tuple(not_compared))
    return dataclasses.replace(triage, logs=tuple(logs), baseline=baseline)


def _paired(
    logs: tuple[TriagedLog, ...], earlier: tuple[TriagedLog, ...]
) -> tuple[list[tuple[TriagedLog, TriagedLog | None]], tuple[str, ...]]:
    """Return each log with its earlier self, and the names of the earlier logs that are left over."""
    left = dict(zip(_names(earlier), earlier, strict=True))
    same_name = {log.name: left.pop(name) for log, name in zip(logs, _names(logs), strict=True) if name in left}
    by_plain_name = {without_compression(name): name for name in left}
    pairs = []
    for log in logs:
        was = same_name.get(log.name)
        if was is None:
            name = next((by_plain_name.pop(name) for name in _other_names(log) if name in by_plain_name), "")
            was = left.pop(name, None)
        pairs.append((log, was))
    moved = {was.digest: name for name, was in left.items() if was.digest}
    pairs = [(log, was or left.pop(moved.pop(log.digest, ""), None)) for log, was in pairs]
    return pairs, tuple(log.name for log in left.values())


def _names(logs: tuple[TriagedLog, ...]) -> list[str]:
    """Return the names without the archive that holds them all, since each night's has a name of its own."""
    top = logs[0].name.partition("/")[0] if logs else ""
    is_archive = without_compression(top).lower().endswith((".zip", ".tar", ".tgz"))
    holds_all = is_archive and all(log.name.startswith(f"{top}/") for log in logs)
    return [log.name.removeprefix(f"{top}/") if holds_all else log.name for log in logs]


def _other_names(log: TriagedLog) -> list[str]:
    """Names start below the arguments' common folder, which is deeper when fewer logs are given."""
    parts = Path(os.path.abspath(without_compression(log.path))).parts
    return ["/".join(parts[-size:]) for size in range(log.name.count("/") + 1, len(parts))]


def _is_same_trouble(was: TriagedLog, log: TriagedLog, knowledge: Knowledge, rules_changed: bool) -> bool:
    if not was.group or (was.verdict != log.verdict and (was.verdict, log.verdict) != ("failed", "degraded")):
        return False
    rule = knowledge.rule_named(was.rule)
    group = rule.id + was.group.removeprefix(was.rule) if rule else was.group  # A renamed rule keeps an alias.
    is_same_line = bool(log.text) and shape_of(was.text) == shape_of(log.text)
    if group != log.group:
        return rules_changed and is_same_line  # Another release may have a better rule for it.
    return is_same_line or not (rule and rule.general)  # Unrelated errors share a general rule.

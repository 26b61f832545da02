"""Gives the verdicts. `ok` is a claim, and needs evidence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import Verdict
from tidldiag.diagnosis.rule_matches import RuleMatch
from tidldiag.knowledge.grammar.compiled import PROGRAM_ORIGINS


class Judged(NamedTuple):
    """A run's verdict. If it is in doubt the whole cannot be `ok`, and if it was cut off not `degraded` either."""

    verdict: Verdict
    in_doubt: bool
    is_cut_off: bool
    unrecognized: list[Event]


def judge(run: RunLog, matches: Sequence[RuleMatch], is_partly_read: bool) -> Judged:
    accounted = {event for match in matches for event in (*match.cited(), *match.consequences)}
    lines = {(event.source, event.line) for event in accounted if event.level == "error" and event.line}
    left = [e for e in run.events if e.level == "error" and e not in accounted and (e.source, e.line) not in lines]
    severities = {match.severity for match in matches}
    is_cut_off = is_partly_read or any(match.rule.inconclusive == "always" for match in matches)
    in_doubt = (
        bool(run.of_kind("step_unfinished"))
        or any(match.is_in_doubt for match in matches)
        or any(event.place.role == "suspect" or event.has_flag("fatal") for event in left)
    )
    verdict: Verdict = "unknown"
    if "error" in severities or any(event.place.role == "failure" for event in left):
        verdict = "failed"
    elif "warning" in severities and not is_cut_off:
        verdict = "degraded"
    elif not (in_doubt or is_cut_off) and _shows_health(run, left):
        verdict = "ok"
    return Judged(verdict, in_doubt, is_cut_off, left)


def overall(runs: Sequence[Judged]) -> Verdict:
    order: tuple[Verdict, ...] = ("failed", "degraded", "ok")
    if any(run.is_cut_off for run in runs):
        order = order[:1]
    elif any(run.in_doubt for run in runs):
        order = order[:2]
    return next((verdict for verdict in order if any(run.verdict == verdict for run in runs)), "unknown")


def _shows_health(run: RunLog, unrecognized: list[Event]) -> bool:
    """A log must show TIDL at work, and the end of that work. Files alone are sound as far as they were checked."""
    origins = {event.origin for event in run.events if event.origin != "other" or event.level == "error"}
    if origins.isdisjoint(PROGRAM_ORIGINS):
        return bool(origins) or not run.first_line
    return bool(run.of_kind("step_finished")) and ("tidl" in origins or ("openvx" in origins and not unrecognized))

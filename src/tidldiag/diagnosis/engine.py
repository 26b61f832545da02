"""Applies the rules to every run, merges repeats, ranks the findings and gives the verdicts."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Hashable
from typing import NamedTuple

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.notices import Notices
from tidldiag.core.results import Finding, LogLine, Verdict
from tidldiag.diagnosis.advice import Advice, log_lines
from tidldiag.diagnosis.folding import SEVERITIES, fold, without_superseded
from tidldiag.diagnosis.rule_matches import RuleMatch, RunMatcher
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Rule

_INSPECTED = {"model", "artifacts", "machine"}
_Rank = tuple[int, bool, int, float]


class Diagnosis(NamedTuple):
    verdict: Verdict
    run_verdicts: list[Verdict]
    findings: tuple[Finding, ...]
    unrecognized: tuple[LogLine, ...]


class _RuleFailed(Exception):
    def __init__(self, rule: Rule, error: Exception) -> None:
        super().__init__(f"the rule {rule.id} failed and was left out: {type(error).__name__}: {error}")
        self.rule = rule


def diagnose_runs(runs: list[RunLog], knowledge: Knowledge, notices: Notices) -> Diagnosis:
    while True:
        try:
            return _diagnose(runs, knowledge, notices.incomplete)
        except _RuleFailed as failure:  # Start over without it, so that the lines it claimed are not lost.
            notices.add(str(failure))
            knowledge = knowledge._replace(rules=tuple(rule for rule in knowledge.rules if rule is not failure.rule))


def standing_matches(run: RunLog, knowledge: Knowledge) -> list[RuleMatch]:
    matcher = RunMatcher(run, knowledge)
    kinds = {event.kind for event in run.events}
    rules = [rule for rule in knowledge.rules if not rule.decisive_kinds or not kinds.isdisjoint(rule.decisive_kinds)]
    specific = [match for rule in rules if not rule.general for match in _try(matcher, rule, ())]
    taken = {event for match in specific for event in match.decisive()}
    general = [match for rule in rules if rule.general for match in _try(matcher, rule, taken)]
    return fold(without_superseded(specific + general), matcher.index)


def _try(matcher: RunMatcher, rule: Rule, taken: Collection[Event]) -> list[RuleMatch]:
    try:
        return matcher.matches(rule, taken)
    except Exception as error:
        raise _RuleFailed(rule, error) from error


def _diagnose(runs: list[RunLog], knowledge: Knowledge, incomplete: bool) -> Diagnosis:
    groups: dict[Hashable, list[tuple[int, RuleMatch]]] = {}
    verdicts: list[Verdict] = []
    unrecognized: list[Event] = []
    doubtful = incomplete
    for number, run in enumerate(runs, 1):
        matches = standing_matches(run, knowledge)
        accounted = {event for match in matches for event in (*match.cited(), *match.consequences)}
        left = [event for event in run.events if event.level == "error" and event not in accounted]
        unrecognized += left
        is_cut_off = any(match.rule.inconclusive for match in matches) or any(event.has_flag("fatal") for event in left)
        doubtful |= is_cut_off
        verdicts.append(_run_verdict(run, matches, left, is_cut_off))
        for match in matches:
            groups.setdefault(_identity(match), []).append((number, match))
    ranked = sorted(((_rank(*group[0]), _merged(group)) for group in groups.values()), key=lambda pair: pair[0])
    findings = tuple(
        dataclasses.replace(finding, rank_reason=_rank_reason(index, [rank for rank, _ in ranked]))
        for index, (_, finding) in enumerate(ranked)
    )
    order: tuple[Verdict, ...] = ("failed", "degraded") if doubtful else ("failed", "degraded", "ok")
    verdict: Verdict = next((verdict for verdict in order if verdict in verdicts), "unknown")
    return Diagnosis(verdict, verdicts, findings, log_lines(unrecognized))


def _run_verdict(run: RunLog, matches: list[RuleMatch], unrecognized: list[Event], is_cut_off: bool) -> Verdict:
    severities = {match.severity for match in matches}
    if "error" in severities or any(event.origin != "other" for event in unrecognized):
        return "failed"
    if "warning" in severities:
        return "degraded"
    origins = {event.origin for event in run.events}
    is_healthy = "tidl" in origins or ("openvx" in origins and not unrecognized) or origins <= _INSPECTED
    return "ok" if is_healthy and not is_cut_off else "unknown"


def _identity(match: RuleMatch) -> Hashable:
    """A rule that gathers makes one list over all the runs to which the same advice applies."""
    if match.rule.when[0].gathers:
        return match.rule.id, match.severity, match.run.values("sdk"), match.run.values("soc")
    return match.rule.id, match.severity, match.title


def _merged(group: list[tuple[int, RuleMatch]]) -> Finding:
    first = group[0][1]
    gathered = [slot.name for slot in (*first.rule.when, *first.rule.also) if slot.gathers]
    for _, match in group[1:]:
        first.repeats += match.cited()
        first.consequences += match.consequences
        if first.rule.when[0].gathers:
            for name in gathered:
                first.bound[name] = first.bound[name] + match.bound[name]
    numbers = {match.run: number for number, match in group}
    places = (
        {event: (numbers[run], event.order) for run in numbers for event in run.events} if first.consequences else {}
    )
    first.consequences.sort(key=places.__getitem__)
    try:
        return Advice(first).finding(tuple(numbers.values()))
    except Exception as error:
        raise _RuleFailed(first.rule, error) from error


def _rank(number: int, match: RuleMatch) -> _Rank:
    return SEVERITIES.index(match.severity), not match.rule.tells_cause, number, match.anchor.order


def _rank_reason(index: int, ranks: list[_Rank]) -> str:
    """Name the tier that sets a finding after the one before it, or the first before the second."""
    if len(ranks) == 1:
        return "the only finding"
    ahead, behind = ranks[max(index, 1) - 1], ranks[max(index, 1)]
    if ahead[0] != behind[0]:
        names = ("errors", "warnings", "notes")
        return f"{names[ahead[0]]} rank before {names[behind[0]]}"
    if ahead[1] != behind[1]:
        return "a line that says what went wrong ranks before one that shows only a symptom"
    return "it comes later in the log" if index else "it comes earliest in the log"

"""Applies the rules to every run, merges repeats, and ranks the findings."""

from __future__ import annotations

import dataclasses
from collections.abc import Hashable
from typing import NamedTuple

from tidldiag.context.run import RunLog
from tidldiag.core.notices import Notices
from tidldiag.core.results import Finding, LogLine, Verdict
from tidldiag.diagnosis.advice import Advice, log_lines
from tidldiag.diagnosis.folding import SEVERITIES
from tidldiag.diagnosis.rule_matches import RuleMatch
from tidldiag.diagnosis.tiers import RuleFailed, reported_matches
from tidldiag.diagnosis.verdicts import judge, overall
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.packed import Rules, packed

_Rank = tuple[int, bool, int, int, float]


class Diagnosis(NamedTuple):
    verdict: Verdict
    run_verdicts: list[Verdict]
    findings: tuple[Finding, ...]
    unrecognized: tuple[LogLine, ...]


def diagnose_runs(runs: list[RunLog], knowledge: Knowledge, notices: Notices) -> Diagnosis:
    while True:
        try:
            return _diagnose(runs, knowledge, notices.incomplete)
        except RuleFailed as failure:  # Start over without it, so that the lines it claimed are not lost.
            notices.add(str(failure), incomplete=True)
            knowledge = knowledge._replace(rules=Rules(packed(r) for r in knowledge.rules if r is not failure.rule))


def _diagnose(runs: list[RunLog], knowledge: Knowledge, is_incomplete: bool) -> Diagnosis:
    groups: dict[Hashable, list[tuple[int, RuleMatch]]] = {}
    judged = []
    for number, run in enumerate(runs, 1):
        matches = reported_matches(run, knowledge)
        judged.append(judge(run, matches, is_incomplete))
        for match in matches:
            groups.setdefault(_identity(match), []).append((number, match))
    remade = {kind for (_, match), *_ in groups.values() for kind in match.rule.remakes}
    ranked = sorted(((_rank(*group[0], remade), _merged(group)) for group in groups.values()), key=lambda pair: pair[0])
    findings = tuple(
        dataclasses.replace(finding, rank_reason=_rank_reason(index, [rank for rank, _ in ranked]))
        for index, (_, finding) in enumerate(ranked)
    )
    unrecognized = log_lines(event for run in judged for event in run.unrecognized)
    return Diagnosis(overall(judged), [run.verdict for run in judged], findings, unrecognized)


def _identity(match: RuleMatch) -> Hashable:
    """A rule that gathers makes one list over all the runs to which the same advice applies."""
    if match.rule.when[0].gathers:
        return match.rule.id, match.severity, match.run.values("sdk"), match.run.values("soc")
    try:
        return match.rule.id, match.severity, match.title
    except Exception as error:
        raise RuleFailed(match.rule, error) from error


def _merged(group: list[tuple[int, RuleMatch]]) -> Finding:
    first = group[0][1]
    gathered = [slot.name for slot in (*first.rule.when, *first.rule.also) if slot.gathers]
    following = [(number, event) for number, match in group for event in match.consequences]
    first.consequences = [event for _, event in sorted(following, key=lambda pair: (pair[0], pair[1].order))]
    for _, match in group[1:]:
        first.repeats += match.cited()
        if first.rule.when[0].gathers:
            for name in gathered:
                first.bound[name] = first.bound[name] + match.bound[name]
    try:
        return Advice(first).finding(tuple(dict.fromkeys(number for number, _ in group)))
    except Exception as error:
        raise RuleFailed(first.rule, error) from error


def _rank(number: int, match: RuleMatch, remade: set[str]) -> _Rank:
    return (
        SEVERITIES.index(match.severity),
        match.anchor.origin in remade and not match.rule.remakes,
        (not match.rule.tells_cause) + match.rule.follows,
        number,
        match.anchor.order,
    )


def _rank_reason(index: int, ranks: list[_Rank]) -> str:
    """Name the tier that sets a finding after the one before it, or the first before the second."""
    if len(ranks) == 1:
        return "the only finding"
    ahead, behind = ranks[max(index, 1) - 1], ranks[max(index, 1)]
    if ahead[0] != behind[0]:
        names = ("errors", "warnings", "notes")
        return f"{names[ahead[0]]} rank before {names[behind[0]]}"
    if ahead[1] != behind[1]:
        return "a fault ranks before one whose repair its own fix makes needless"
    if ahead[2] != behind[2]:
        lines = ("says what went wrong", "shows only a symptom", "only passes a failure on")
        return f"a line that {lines[ahead[2]]} ranks before one that {lines[behind[2]]}"
    return "its evidence comes later" if index else "its evidence comes first"

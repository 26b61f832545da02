"""Tries the rules on a run from the most specific down. A line that one tier takes is lost to the later ones."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterable

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.places import Place
from tidldiag.diagnosis.folding import fold, preludes, without_superseded
from tidldiag.diagnosis.rule_matches import RuleMatch, RunMatcher
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Rule


class RuleFailed(Exception):
    def __init__(self, rule: Rule, error: Exception) -> None:
        super().__init__(f"the rule {rule.id} failed and was left out: {type(error).__name__}: {error}")
        self.rule = rule


def reported_matches(run: RunLog, knowledge: Knowledge) -> list[RuleMatch]:
    """Return the matches that become findings, each with its consequences."""
    matches = _all_tiers(run, knowledge, is_guess=False)
    if all(match.severity == "info" for match in matches) and any(e.place is Place.PASTED for e in run.events):
        known = {match.rule.id for match in matches}
        guesses = [match for match in _all_tiers(run, knowledge, is_guess=True) if match.rule.id not in known]
        for match in guesses:
            match.severity, match.is_guess = "info", True
        matches += guesses
    return _with_one_unfinished_step(matches, run)


def _all_tiers(run: RunLog, knowledge: Knowledge, is_guess: bool) -> list[RuleMatch]:
    """With `is_guess`, the lines of a short paste are taken for failures of a program that uses TIDL."""

    def is_failure(event: Event) -> bool:
        return event.place.role == "failure" or (is_guess and event.place is Place.PASTED)

    matcher = RunMatcher(run, run.events, knowledge, is_guess)
    matches = _known(matcher, knowledge)
    taken = _decisive(matches)
    reworded = {e: _as_known(e) for e in run.events if e.likeness and is_failure(e) and e not in taken}
    # A line is taken for the message that it resembles only where a rule then reports it as an error.
    while reworded:
        trial = RunMatcher(run, [reworded.get(event, event) for event in run.events], knowledge, is_guess)
        found = _known(trial, knowledge)
        if (reported := _decisive(match for match in found if match.severity == "error")) >= {*reworded.values()}:
            matcher, matches = trial, found
            break
        reworded = {event: known for event, known in reworded.items() if known in reported}
    events = matcher.index.events
    taken = {event for event in events if event.place.role == "aside" or (event.place is Place.PASTED and not is_guess)}
    taken |= {*preludes(events), *(event for match in matches if match.severity == "error" for event in match.cited())}
    for recognises in ("family", "failure", "anything"):
        lines = {(event.source, event.line) for event in _decisive(matches) if event.kind != "step_unfinished"}
        taken |= {event for event in events if (event.source, event.line) in lines}
        if all(event in taken for event in events if event.level == "error"):
            break
        found = _matches(matcher, _started(matcher, knowledge, recognises), taken)
        for match in (match for match in found if not is_failure(match.anchor)):
            match.severity = "info"
        matches += found
    return fold(without_superseded(matches), matcher.index)


def _known(matcher: RunMatcher, knowledge: Knowledge) -> list[RuleMatch]:
    rules = _started(matcher, knowledge, "message")
    specific = _matches(matcher, (rule for rule in rules if not rule.general), ())
    return specific + _matches(matcher, (rule for rule in rules if rule.general), _decisive(specific))


def _started(matcher: RunMatcher, knowledge: Knowledge, recognises: str) -> list[Rule]:
    return knowledge.rules.started_by(matcher.index.kinds, recognises, matcher.index.may_match)


def _as_known(event: Event) -> Event:
    """Return a copy of an event with the kind of the message that it resembles."""
    assert event.likeness
    return dataclasses.replace(event, kind=event.likeness.message.kind, fields=event.likeness.fields | event.fields)


def _with_one_unfinished_step(matches: list[RuleMatch], run: RunLog) -> list[RuleMatch]:
    """Keep the innermost unfinished step, unless another finding says more about why the run did not finish."""
    stops = sorted((m for m in matches if m.anchor.kind == "step_unfinished"), key=lambda match: match.anchor.order)
    others = [match for match in matches if match not in stops]
    excused = {event for match in others for event in (*match.cited(), *match.consequences)}
    failures = (event for event in run.events if event.level == "error" and event.place.role == "failure")
    if any(match.severity == "error" for match in others) or not excused.issuperset(failures):
        return others
    if any(match.is_in_doubt for match in others):
        stops = [match for match in stops if match.severity == "error"]
    return others + stops[:1]


def _decisive(matches: Iterable[RuleMatch]) -> set[Event]:
    return {event for match in matches for event in match.decisive()}


def _matches(matcher: RunMatcher, rules: Iterable[Rule], taken: Collection[Event]) -> list[RuleMatch]:
    matches = []
    for rule in rules:
        try:
            matches += matcher.matches(rule, taken)
        except Exception as error:
            raise RuleFailed(rule, error) from error
    return matches

"""Tries the rules on a run from the most specific down. A line that one tier takes is lost to the later ones."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.diagnosis.folding import fold, preludes, without_superseded
from tidldiag.diagnosis.rule_matches import RuleMatch, RunMatcher
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Rule


class RuleFailed(Exception):
    def __init__(self, rule: Rule, error: Exception) -> None:
        super().__init__(f"the rule {rule.id} failed and was left out: {type(error).__name__}: {error}")
        self.rule = rule


def standing_matches(run: RunLog, knowledge: Knowledge) -> list[RuleMatch]:
    """Return the matches that stand as findings, each with its consequences."""
    matcher = RunMatcher(run, knowledge)
    matches = _known(matcher, knowledge)
    taken = _decisive(matches)
    if reworded := [event for event in run.events if event.likeness and event not in taken]:
        _take_for_known(reworded, run, knowledge)
        matcher = RunMatcher(run, knowledge)
        matches = _known(matcher, knowledge)
    taken = {event for event in run.events if event.standing == "aside"} | set(preludes(run.events))
    taken |= {event for match in matches if match.severity == "error" for event in match.cited()}
    for recognises in ("family", "failure", "anything"):
        lines = {(event.source, event.line) for event in _decisive(matches) if event.kind != "step_unfinished"}
        taken |= {event for event in run.events if (event.source, event.line) in lines}
        if all(event in taken for event in run.events if event.level == "error"):
            break
        found = _matches(matcher, (rule for rule in knowledge.rules if rule.recognises == recognises), taken)
        for match in (match for match in found if match.anchor.standing == "suspect"):
            match.severity = "info"
        matches += found
    return _with_one_reason_to_stop(fold(without_superseded(matches), matcher.index), run)


def _with_one_reason_to_stop(matches: list[RuleMatch], run: RunLog) -> list[RuleMatch]:
    """Keep the innermost unfinished step, unless another finding says more about why the run did not finish."""
    stops = sorted((m for m in matches if m.anchor.kind == "step_unfinished"), key=lambda match: match.anchor.order)
    others = [match for match in matches if match not in stops]
    excused = {
        event for match in others if match.severity != "error" for event in (*match.cited(), *match.consequences)
    }
    failures = (event for event in run.events if event.level == "error" and event.standing == "failure")
    if any(match.severity == "error" for match in others) or not excused.issuperset(failures):
        return others
    if any(match.rule.inconclusive or match.anchor.standing == "suspect" for match in others):
        stops = [match for match in stops if match.severity == "error"]
    return others + stops[:1]


def _known(matcher: RunMatcher, knowledge: Knowledge) -> list[RuleMatch]:
    rules = [rule for rule in knowledge.rules if rule.recognises == "message"]
    specific = _matches(matcher, (rule for rule in rules if not rule.general), ())
    return specific + _matches(matcher, (rule for rule in rules if rule.general), _decisive(specific))


def _take_for_known(events: list[Event], run: RunLog, knowledge: Knowledge) -> None:
    """Give each event the kind that it resembles, and keep that only where a rule then reports it as an error."""
    before = {event: (event.kind, event.fields) for event in events if event.standing == "failure"}
    for event in before:
        assert event.likeness
        message, event.resembles, fields = event.likeness
        event.kind, event.fields = message.kind, {**fields, **event.fields}
    matches = _known(RunMatcher(run, knowledge), knowledge)
    reported = _decisive(match for match in matches if match.severity == "error")
    for event in events:
        event.likeness = None
        if event in before and event not in reported:
            event.kind, event.fields = before[event]
            event.resembles = ""


def _decisive(matches: Iterable[RuleMatch]) -> set[Event]:
    return {event for match in matches for event in match.decisive()}


def _matches(matcher: RunMatcher, rules: Iterable[Rule], taken: Collection[Event]) -> list[RuleMatch]:
    kinds = {event.kind for event in matcher.run.events}
    matches = []
    for rule in rules:
        try:
            if not rule.decisive_kinds or not kinds.isdisjoint(rule.decisive_kinds):
                matches += matcher.matches(rule, taken)
        except Exception as error:
            raise RuleFailed(rule, error) from error
    return matches

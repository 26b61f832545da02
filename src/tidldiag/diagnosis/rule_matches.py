"""Tries each rule on one run."""

from __future__ import annotations

import functools
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.context.scope import scope_of
from tidldiag.core.events import Event
from tidldiag.core.results import Severity
from tidldiag.diagnosis.applicability import mismatch
from tidldiag.diagnosis.event_index import Bindings, EventIndex
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules import templates
from tidldiag.knowledge.rules.model import Rule, Slot

_TRIED_PER_RULE = 100
_MATCHES_PER_RULE = 5


class RuleMatch:
    """A rule that matched, with the events it matched."""

    def __init__(self, rule: Rule, run: RunLog, bound: Bindings, scope: dict[str, Any]) -> None:
        self.rule = rule
        self.run = run
        self.bound = bound
        self.run_scope = scope
        self.repeats: list[Event] = []  # Further events that the same finding accounts for.
        self.consequences: list[Event] = []
        self.severity: Severity = rule.severity
        self.is_guess = False  # It holds only if a short paste is about TIDL.

    @property
    def is_in_doubt(self) -> bool:
        """Tell whether the match leaves the run's result open."""
        rests_on_suspect = self.rule.recognises != "message" and self.anchor.place.role == "suspect"
        return bool(self.rule.inconclusive) or self.is_guess or rests_on_suspect

    @functools.cached_property
    def title(self) -> str:
        scope = self.scope()
        return templates.sentence(title_of(self.rule, scope), scope)

    @property
    def anchor(self) -> Event:
        return self.bound[self.rule.when[0].name][0]

    def decisive(self) -> list[Event]:
        return [*self.bound[self.rule.when[0].name], *self.repeats]

    def cited(self) -> list[Event]:
        slots = [slot for slot in (*self.rule.when[1:], *self.rule.also) if slot.cited]
        others = [event for slot in slots for event in self.bound[slot.name]]
        return [*self.bound[self.rule.when[0].name], *others, *self.repeats]

    def scope(self) -> dict[str, Any]:
        scope = dict(self.run_scope)
        for slot in (*self.rule.when, *self.rule.also):
            scope[slot.name] = _slot_value(slot, self.bound[slot.name], self.run)
        for name, source in self.rule.values:
            scope[name] = templates.Deferred(source, dict(scope))
        return scope


class RunMatcher:
    def __init__(self, run: RunLog, events: list[Event], knowledge: Knowledge, is_guess: bool = False) -> None:
        self.run = run
        self._facts = knowledge.facts
        self.index = EventIndex(events)
        self._scope = scope_of(run, knowledge.tables) | {"is_guess": is_guess}

    def matches(self, rule: Rule, taken: Collection[Event] = ()) -> list[RuleMatch]:
        """Return the rule's matches, one for each different title. `taken` events cannot be decisive."""
        if mismatch(rule.applies, self.run):
            return []
        matches: list[RuleMatch] = []
        for number, anchors in enumerate(self.anchors(rule, taken)):
            if number >= _TRIED_PER_RULE:
                if matches:
                    matches[-1].repeats += anchors
            elif (match := self.attempt(rule, anchors)) and not self.is_barred(match):
                self._grade(match)
                if len(matches) >= _MATCHES_PER_RULE and len({m.title for m in (*matches, match)}) > _MATCHES_PER_RULE:
                    matches[-1].repeats += anchors
                else:
                    matches.append(match)
        return matches

    def anchors(self, rule: Rule, taken: Collection[Event] = ()) -> Iterator[list[Event]]:
        events = [event for event in self.index.matching(rule.when[0].patterns, {}) if event not in taken]
        if not rule.when[0].gathers:
            yield from ([event] for event in events)
        elif events:
            yield events

    def attempt(self, rule: Rule, anchors: list[Event]) -> RuleMatch | None:
        bound = self.index.bind(rule.when[1:], {rule.when[0].name: anchors})
        if bound is None:
            return None
        for slot in rule.also:
            bound[slot.name] = next(iter(self.index.choices(slot, bound)), [])
        self._learn(rule.facts)
        return RuleMatch(rule, self.run, bound, self._scope)

    def _learn(self, names: Iterable[str]) -> None:
        """Work out each named fact once for the run, when a rule first needs it."""
        for fact in (self._facts[name] for name in names if name not in self._scope):
            if fact.slot is None:
                self._learn(fact.uses)
                self._scope[fact.name] = templates.Deferred(fact.expression, self._scope)
            else:
                events = self.index.matching(fact.slot.patterns, {})
                self._scope[fact.name] = bool(events) if fact.is_test else _slot_value(fact.slot, events, self.run)

    def barring(self, match: RuleMatch) -> Iterable[Event]:
        return (event for event in self.index.matching(match.rule.unless, match.bound) if event not in match.decisive())

    def is_barred(self, match: RuleMatch) -> bool:
        return any(self.barring(match)) or bool(
            match.rule.guard and not templates.holds(match.rule.guard, match.scope())
        )

    def _grade(self, match: RuleMatch) -> None:
        scope = match.scope() if match.rule.severity_if else {}
        changed = (severity for severity, guard in match.rule.severity_if if templates.holds(guard, scope))
        match.severity = next(changed, match.rule.severity)


def title_of(rule: Rule, scope: dict[str, Any]) -> str:
    return next((title for guard, title in rule.titles_if if templates.holds(guard, scope)), rule.title)


def _slot_value(slot: Slot, events: list[Event], run: RunLog) -> Any:
    if slot.gathers:
        return [_view(event, run) for event in events]
    return _view(events[0], run) if events else None


def _view(event: Event, run: RunLog) -> dict[str, Any]:
    line = templates.LineOf(event.line, event.source) if run.has_other_logs and event.line else event.line
    own = {"kind": event.kind, "line": line, "text": event.text, "count": event.count, "speaker": event.speaker}
    return own | ({"location": event.location} if event.location else {}) | event.fields

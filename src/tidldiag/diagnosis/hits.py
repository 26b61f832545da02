"""Tries each rule on one run."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.context.scope import scope_of
from tidldiag.diagnosis import templates
from tidldiag.diagnosis.applicability import mismatch
from tidldiag.diagnosis.matching import Bindings, EventIndex
from tidldiag.diagnosis.rules import Rule
from tidldiag.model import Severity
from tidldiag.parsing.events import Event

_TRIED_PER_RULE = 100
_HITS_PER_RULE = 5


class Hit:
    """A rule that matched, with the events it matched."""

    def __init__(self, rule: Rule, run: RunLog, bound: Bindings, scope: dict[str, Any]) -> None:
        self.rule = rule
        self.run = run
        self.bound = bound
        self.run_scope = scope
        self.repeats: list[Event] = []  # Further events that the same finding accounts for.
        self.consequences: list[Event] = []
        self.title = ""
        self.severity: Severity = rule.severity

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
            views = [_view(event) for event in self.bound[slot.name]]
            scope[slot.name] = views if slot.gathers else views[0] if views else None
        for name, source in self.rule.values:
            scope[name] = templates.evaluate(source, scope)
        return scope


class RunMatcher:
    def __init__(self, run: RunLog) -> None:
        self.run = run
        self.index = EventIndex(run.events)
        self._scope = scope_of(run)

    def hits(self, rule: Rule, taken: Collection[Event] = ()) -> list[Hit]:
        """Return the rule's hits, one for each different title. `taken` events cannot be decisive."""
        if mismatch(rule.applies, self.run):
            return []
        hits: list[Hit] = []
        for number, anchors in enumerate(self.anchors(rule, taken)):
            if number >= _TRIED_PER_RULE:
                if hits:
                    hits[-1].repeats += anchors
            elif (hit := self.attempt(rule, anchors)) and not self.is_barred(hit):
                self._word(hit)
                if len({other.title for other in hits} | {hit.title}) > _HITS_PER_RULE:
                    hits[-1].repeats += anchors
                else:
                    hits.append(hit)
        return hits

    def anchors(self, rule: Rule, taken: Collection[Event] = ()) -> Iterator[list[Event]]:
        events = [event for event in self.index.matching(rule.when[0].patterns, {}) if event not in taken]
        if not rule.when[0].gathers:
            yield from ([event] for event in events)
        elif events:
            yield events

    def attempt(self, rule: Rule, anchors: list[Event]) -> Hit | None:
        bound = self.index.bind(rule.when[1:], {rule.when[0].name: anchors})
        if bound is None:
            return None
        for slot in rule.also:
            bound[slot.name] = next(iter(self.index.choices(slot, bound)), [])
        return Hit(rule, self.run, bound, self._scope)

    def barring(self, hit: Hit) -> Iterable[Event]:
        return (event for event in self.index.matching(hit.rule.unless, hit.bound) if event not in hit.decisive())

    def is_barred(self, hit: Hit) -> bool:
        return any(self.barring(hit)) or bool(hit.rule.guard and not templates.holds(hit.rule.guard, hit.scope()))

    def _word(self, hit: Hit) -> None:
        scope = hit.scope()
        hit.title = templates.sentence(hit.rule.title, scope)
        changed = (severity for severity, guard in hit.rule.severity_if if templates.holds(guard, scope))
        hit.severity = next(changed, hit.rule.severity)


def _view(event: Event) -> dict[str, Any]:
    return {"kind": event.kind, "line": event.line, "text": event.text, "count": event.count, **event.fields}

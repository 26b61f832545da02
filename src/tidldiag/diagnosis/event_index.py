"""Finds the events of a run that fit a rule's patterns."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import Any

from tidldiag.core.events import Event
from tidldiag.knowledge.rules.model import FieldTest, Pattern, Slot

Bindings = dict[str, list[Event]]
_TRIED_PER_SLOT = 20
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}


class EventIndex:
    def __init__(self, events: list[Event]) -> None:
        self.events = events
        self._by_kind: dict[str, list[Event]] = {}
        self._by_envelope: dict[str, list[Event]] = {}
        for event in events:
            self._by_kind.setdefault(event.kind, []).append(event)
            for message in event.messages:
                self._by_envelope.setdefault(message.kind, []).append(event)
        self.kinds = {*self._by_kind, *self._by_envelope, *("phrase" for event in events if "phrases" in event.fields)}
        self._errors = [event for event in events if event.level == "error"]
        self._unjoined: dict[int, list[Event]] = {}

    def matching(self, patterns: Iterable[Pattern], bound: Mapping[str, list[Event]]) -> list[Event]:
        """Return, in order, the events that fit any of the patterns."""
        found = {event: None for p in patterns for event in self._candidates(p) if _joins(event, p, bound)}
        return sorted(found, key=lambda event: event.order)

    def may_match(self, patterns: Iterable[Pattern]) -> bool:
        """Tell whether any event fits one of the patterns, leaving aside what they ask of other matches."""
        return any(_fits(event, pattern) for pattern in patterns for event in self._pool(pattern))

    def bind(self, slots: Collection[Slot], bound: Bindings) -> Bindings | None:
        """Give every slot an event, or return None."""
        if not slots:
            return bound
        slot, *rest = slots
        for choice in islice(self.choices(slot, bound), _TRIED_PER_SLOT):
            if (whole := self.bind(rest, {**bound, slot.name: choice})) is not None:
                return whole
        return None

    def choices(self, slot: Slot, bound: Bindings) -> list[list[Event]]:
        """Return the ways to fill a slot. Looking back from another match, the nearest comes first."""
        events = self.matching(slot.patterns, bound)
        if slot.gathers:
            return [events] if events else []
        return [[event] for event in (reversed(events) if slot.patterns[0].before else events)]

    def _candidates(self, pattern: Pattern) -> list[Event]:
        if id(pattern) not in self._unjoined:
            self._unjoined[id(pattern)] = [event for event in self._pool(pattern) if _fits(event, pattern)]
        return self._unjoined[id(pattern)]

    def _pool(self, pattern: Pattern) -> Iterable[Event]:
        if pattern.kinds:
            return (event for kind in pattern.kinds for event in self._by_kind.get(kind, ()))
        if pattern.within:
            return (event for kind in pattern.within for event in self._by_envelope.get(kind, ()))
        return self._errors if pattern.levels == {"error"} else self.events


def _fits(event: Event, pattern: Pattern) -> bool:
    if (pattern.levels and event.level not in pattern.levels) or (
        pattern.origins and event.origin not in pattern.origins
    ):
        return False
    if pattern.within and pattern.within.isdisjoint(message.kind for message in event.messages):
        return False
    return all(passes(event, test, {}) for test in pattern.tests if test.operator != "same_as")


def _joins(event: Event, pattern: Pattern, bound: Mapping[str, list[Event]]) -> bool:
    for name, is_after in ((pattern.after, True), (pattern.before, False)):
        if not name:
            continue
        if not bound[name] or event is bound[name][0]:
            return False
        other = bound[name][0]
        if not (event.last_order > other.order if is_after else event.order < other.order):
            return False
        if pattern.near and min(abs(event.order - other.order), abs(event.last_order - other.order)) > pattern.near:
            return False
    return all(passes(event, test, bound) for test in pattern.tests if test.operator == "same_as")


def passes(event: Event, test: FieldTest, bound: Mapping[str, list[Event]]) -> bool:
    value = event.fields.get(test.field, event.text if test.field == "message" and test.operator != "present" else None)
    match test.operator:
        case "present":
            return bool((value not in (None, "")) == test.value)
        case "not":
            return value not in test.value
        case "lacks":
            return value is None or not any(part in str(value).lower() for part in test.value)
        case _ if value is None:
            return False
        case "is":
            return value in test.value
        case "contains":
            return any(part in str(value).lower() for part in test.value)
        case "starts_with":
            return str(value).lower().startswith(test.value)
        case "ends_with":
            return str(value).lower().endswith(test.value)
        case "same_as":
            return any(other.fields.get(test.value[1]) == value for other in bound[test.value[0]])
    return not isinstance(value, str) and _COMPARISONS[test.operator](value, test.value)

"""Says, condition by condition, why a rule did or did not fire on a run."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from tidldiag.context.run import RunLog
from tidldiag.diagnosis.advice import place_in_words
from tidldiag.diagnosis.applicability import describe, mismatch
from tidldiag.diagnosis.event_index import Bindings, passes
from tidldiag.diagnosis.rule_matches import RunMatcher
from tidldiag.diagnosis.tiers import reported_matches
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Pattern, Rule, Slot

Check = tuple[bool, str]
_PLACES_SHOWN = 5


def checks(rule: Rule, run: RunLog, knowledge: Knowledge) -> Iterator[Check]:
    """Yield each condition's outcome, up to the first that fails. The last says whether the rule fired."""
    if fact := mismatch(rule.applies, run):
        yield False, f"applies: it needs {describe(fact, rule.applies[fact])}; {fact} is {', '.join(run.values(fact))}"
        return
    matcher = RunMatcher(run, run.events, knowledge)
    attempts = [match for anchors in matcher.anchors(rule) if (match := matcher.attempt(rule, anchors))]
    match = next((match for match in attempts if not matcher.is_barred(match)), attempts[0] if attempts else None)
    bound: Bindings = match.bound if match else {}
    for slot in rule.when:
        bound.setdefault(slot.name, next(iter(matcher.index.choices(slot, bound)), []))
        if not bound[slot.name]:
            yield False, f"when {slot.name}: {_shortfall(slot, run, bound)}"
            weak = (event for event in run.events if event.strength == "weak" and event.level != "error")
            for event in islice(weak, _PLACES_SHOWN) if rule.recognises != "message" else ():
                yield False, f"line {event.line} is {place_in_words(event)}"
            return
        yield True, f"when {slot.name}: line {bound[slot.name][0].line} is `{bound[slot.name][0].kind}`"
        if slot is rule.when[0] and (place := place_in_words(bound[slot.name][0])):
            yield True, f"line {bound[slot.name][0].line} is {place}"
    if match is None:
        return
    for slot in rule.also:
        yield True, f"also {slot.name}: " + (f"line {bound[slot.name][0].line}" if bound[slot.name] else "absent")
    if barring := next(iter(matcher.barring(match)), None):
        yield False, f"unless: line {barring.line} is `{barring.kind}`"
    elif matcher.is_barred(match):
        yield False, f"if: `{rule.guard.strip()}` is false"
    else:
        reported = reported_matches(run, knowledge)
        own = next((other for other in reported if other.rule is rule), None)
        rivals = (other.rule.id for other in reported if match.anchor in (*other.cited(), *other.consequences))
        is_aside = rule.recognises != "message" and match.anchor.place.role == "aside"
        reason = "an aside gets no finding" if is_aside else f"{next(rivals, 'another rule')} accounts for that line"
        yield (True, f"fires: {own.title}") if own else (False, f"it matches, but {reason}")


def describe_pattern(pattern: Pattern) -> str:
    parts = [" or ".join(f"`{kind}`" for kind in sorted(pattern.kinds)) or "an event"]
    for label, names in (("within", pattern.within), ("of level", pattern.levels), ("from", pattern.origins)):
        if names:
            parts.append(f"{label} {' or '.join(f'`{name}`' for name in sorted(names))}")
    tests = [f"`{test.field}` {test.operator} {_wanted(test.operator, test.value)}" for test in pattern.tests]
    if tests:
        parts.append(f"where {' and '.join(tests)}")
    parts += [f"{word} `{name}`" for word, name in (("after", pattern.after), ("before", pattern.before)) if name]
    return " ".join(parts)


def _wanted(operator: str, value: object) -> str:
    if operator == "same_as" and isinstance(value, tuple):
        return f"`{'.'.join(value)}`"
    return " or ".join(f"`{item}`" for item in (value if isinstance(value, tuple) else [value]))


def _shortfall(slot: Slot, run: RunLog, bound: Bindings) -> str:
    for pattern in slot.patterns:
        for event in run.of_kind(*pattern.kinds):
            failed = next((test for test in pattern.tests if not passes(event, test, bound)), None)
            detail = f"its `{failed.field}` is {event.fields.get(failed.field)!r}" if failed else "it stands elsewhere"
            return f"line {event.line} is `{event.kind}`, but {detail}; wanted {describe_pattern(pattern)}"
    return f"the run has no {'; nor '.join(map(describe_pattern, slot.patterns))}"

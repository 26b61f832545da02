"""Settles which matches of a run become findings, and which are consequences of an earlier one."""

from __future__ import annotations

from itertools import pairwise

from tidldiag.core.events import Event
from tidldiag.core.places import Place
from tidldiag.diagnosis.event_index import EventIndex
from tidldiag.diagnosis.rule_matches import RuleMatch

SEVERITIES = ("error", "warning", "info")
_UNRELATED = (Place.BACKGROUND, Place.HANDLED)
_PRELUDE_LINES = 3
_LAST_WORDS_LINES = 2


def without_superseded(matches: list[RuleMatch]) -> list[RuleMatch]:
    """Drop each match whose decisive line is cited by a rule that supersedes its rule."""
    kept = list(matches)
    for match in matches:
        if match.rule.supersedes and match in kept:
            cited = set(match.cited())
            for other in [o for o in kept if o.rule.id in match.rule.supersedes and o.anchor in cited]:
                kept.remove(other)
                match.repeats += [event for event in other.decisive() if event not in cited]
    return kept


def fold(matches: list[RuleMatch], index: EventIndex) -> list[RuleMatch]:
    """Return the matches that nothing earlier explains. A consequence goes to the nearest match that explains it."""
    owners: dict[Event, RuleMatch] = {}
    kept: list[RuleMatch] = []
    for match in sorted(matches, key=lambda match: (match.anchor.order, SEVERITIES.index(match.severity))):
        owner = owners.get(match.anchor) or (_last_error(kept, match) if match.rule.follows else None)
        if owner is None or not _may_fold(owner, match):
            owner = match
            kept.append(match)
        else:
            owners |= dict.fromkeys(match.decisive(), owner)
        for event in index.matching(match.rule.explains, match.bound):
            if event.order > match.anchor.order and (event.level in ("error", "warning") or event.kind == "phrase"):
                rival = owners.get(event)
                if rival is None or SEVERITIES.index(owner.severity) <= SEVERITIES.index(rival.severity):
                    owners[event] = owner
    decisive = {event for match in kept for event in match.decisive()}
    for event, owner in owners.items():
        if event not in decisive:
            owner.consequences.append(event)
    _cite_preludes(kept, owners, index)
    return _with_last_words(kept, index)


def _with_last_words(kept: list[RuleMatch], index: EventIndex) -> list[RuleMatch]:
    """Cite with each symptom the unknown lines just before it, unless a finding of their own says more about them."""
    said = [event for event in index.events if "statement" in event.fields and event.place not in _UNRELATED]
    for symptom in [match for match in kept if match.severity == "error" and not match.rule.tells_cause]:
        for event in said if symptom in kept and not symptom.anchor.body else ():
            if not 0 < symptom.anchor.order - event.order <= _LAST_WORDS_LINES:
                continue
            holders = [match for match in kept if event in match.cited() or event in match.consequences]
            if all(_says_little(match, event) and not symptom.rule.follows for match in holders):
                first = symptom.rule.when[0]  # Beside the decisive line, so that a short report shows it.
                (symptom.repeats if first.gathers else symptom.bound[first.name]).append(event)
                for match in holders:
                    symptom.repeats += [other for other in match.decisive() if other is not event]
                    symptom.consequences += match.consequences
                    kept.remove(match)
    return kept


def _says_little(match: RuleMatch, event: Event) -> bool:
    return match.anchor is event and (match.rule.follows or event.place.role == "suspect")


def _last_error(kept: list[RuleMatch], follower: RuleMatch) -> RuleMatch | None:
    """Return the finding that a line which only passes a failure on belongs to."""
    earlier = (match for match in reversed(kept) if match.anchor.order < follower.anchor.order)
    return next((match for match in earlier if match.severity == "error" and match.anchor.line), None)


def preludes(events: list[Event]) -> dict[Event, Event]:
    """Return each line that only announces the next error, with that error."""
    pairs = pairwise(event for event in events if event.level == "error")
    return {one: next_ for one, next_ in pairs if one.has_flag("prelude") and next_.order - one.order <= _PRELUDE_LINES}


def _cite_preludes(kept: list[RuleMatch], owners: dict[Event, RuleMatch], index: EventIndex) -> None:
    """Such a line belongs to the finding of the error that it announces."""
    for prelude, event in preludes(index.events).items():
        match = next((match for match in kept if event in match.decisive()), None)
        if prelude in owners or any(prelude in other.cited() for other in kept):
            continue
        if match:
            match.repeats.append(prelude)
        elif event in owners:
            owners[event].consequences.insert(0, prelude)


def _may_fold(owner: RuleMatch, match: RuleMatch) -> bool:
    """Neither a lesser finding nor a vague one may hide an error that says more."""
    if SEVERITIES.index(owner.severity) > SEVERITIES.index(match.severity):
        return False
    if match.severity != "error":
        return True
    if match.rule.recognises == "anything" and not match.anchor.body and not match.anchor.has_flag("fatal"):
        return True
    if owner.rule.follows and not match.rule.follows:
        return False
    if owner.rule.recognises in ("failure", "anything") and not match.rule.general:
        return False
    is_vague = owner.rule.general or not owner.rule.tells_cause
    return not (is_vague and match.rule.tells_cause and not match.rule.general)

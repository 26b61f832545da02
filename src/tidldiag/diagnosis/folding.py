"""Settles which hits of a run stand as findings, and which are consequences of an earlier one."""

from __future__ import annotations

from itertools import pairwise

from tidldiag.diagnosis.hits import Hit
from tidldiag.diagnosis.matching import EventIndex
from tidldiag.parsing.events import Event

SEVERITIES = ("error", "warning", "info")
_PRELUDE_LINES = 3


def without_superseded(hits: list[Hit]) -> list[Hit]:
    """Drop each hit whose decisive line is cited by a rule that supersedes its rule."""
    standing = list(hits)
    for hit in hits:
        if hit.rule.supersedes and hit in standing:
            cited = set(hit.cited())
            for other in [o for o in standing if o.rule.id in hit.rule.supersedes and o.anchor in cited]:
                standing.remove(other)
                hit.repeats += [event for event in other.decisive() if event not in cited]
    return standing


def fold(hits: list[Hit], index: EventIndex) -> list[Hit]:
    """Return the hits that nothing earlier explains. A consequence goes to the nearest hit that explains it."""
    owners: dict[Event, Hit] = {}
    standing: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.anchor.order, SEVERITIES.index(hit.severity))):
        owner = owners.get(hit.anchor)
        if owner is None or not _may_fold(owner, hit):
            owner = hit
            standing.append(hit)
        else:
            owners |= dict.fromkeys(hit.decisive(), owner)
        for event in index.matching(hit.rule.explains, hit.bound):
            if event.order > hit.anchor.order and event.level in ("error", "warning"):
                rival = owners.get(event)
                if rival is None or SEVERITIES.index(owner.severity) <= SEVERITIES.index(rival.severity):
                    owners[event] = owner
    decisive = {event for hit in standing for event in hit.decisive()}
    for event, owner in owners.items():
        if event not in decisive:
            owner.consequences.append(event)
    _cite_preludes(standing, owners, index)
    return standing


def _cite_preludes(standing: list[Hit], owners: dict[Event, Hit], index: EventIndex) -> None:
    """A line that only announces the next error belongs to that error's finding."""
    errors = [event for event in index.events if event.level == "error"]
    for prelude, event in pairwise(errors):
        if prelude.has_flag("prelude") and prelude not in owners and event.order - prelude.order <= _PRELUDE_LINES:
            hit = next((hit for hit in standing if event in hit.decisive()), None)
            if hit and not any(prelude in other.cited() for other in standing):
                hit.repeats.append(prelude)


def _may_fold(owner: Hit, hit: Hit) -> bool:
    """Neither a lesser finding nor a vague one may hide an error that says what went wrong."""
    if SEVERITIES.index(owner.severity) > SEVERITIES.index(hit.severity):
        return False
    is_vague = owner.rule.general or not owner.rule.tells_cause
    return not (is_vague and hit.severity == "error" and hit.rule.tells_cause and not hit.rule.general)

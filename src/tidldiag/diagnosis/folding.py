"""Settles which hits of a run stand as findings, and which are consequences of an earlier one."""

from __future__ import annotations

from tidldiag.diagnosis.hits import Hit
from tidldiag.diagnosis.matching import EventIndex
from tidldiag.parsing.events import Event

SEVERITIES = ("error", "warning", "info")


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
    return standing


def _may_fold(owner: Hit, hit: Hit) -> bool:
    """Neither a lesser finding nor a vague one may hide an error that says what went wrong."""
    if SEVERITIES.index(owner.severity) > SEVERITIES.index(hit.severity):
        return False
    is_vague = owner.rule.general or not owner.rule.tells_cause
    return not (is_vague and hit.severity == "error" and hit.rule.tells_cause and not hit.rule.general)

"""Finds the event at which two runs go different ways."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from tidldiag.core.events import Event
from tidldiag.core.results import LogLine
from tidldiag.diff.incidental import without_incidentals
from tidldiag.diff.results import Parting
from tidldiag.diff.tables import COMPARISON


def first_divergence(good_events: Sequence[Event], bad_events: Sequence[Event]) -> Parting | None:
    """A chattier debug level is not a parting, so progress that only one side prints counts only at its end."""
    good, bad = _first_steps(good_events), _first_steps(bad_events)
    shared: Hashable = None
    own = None
    for key, event in bad.items():
        if key in good:
            shared = key
        elif event.level in ("error", "warning") or (event.level == "info" and _has_kind(good, event.kind)):
            own = event
            break
    keys = list(good)
    ahead = [good[key] for key in keys[keys.index(shared) + 1 if shared else 0 :] if key not in bad or own]
    if own is None and not ahead:
        return None
    twin = next((event for event in ahead if own and event.kind == own.kind), ahead[0] if ahead else None)
    return Parting(*(_line(event) for event in (bad.get(shared), twin, own)))


def _meaning(event: Event) -> Hashable:
    if event.level == "progress":
        return event.kind
    table = COMPARISON()
    fields = (pair for pair in event.fields.items() if pair[0] not in (*table.place_fields, *table.path_names))
    return event.kind, *(
        (name, value if name in table.exact_fields else without_incidentals(str(value))) for name, value in fields
    )


def _first_steps(events: Sequence[Event]) -> dict[Hashable, Event]:
    """Return the first of each meaning, in order."""
    table = COMPARISON()
    left_out = {*table.not_steps, *table.versions}
    steps: dict[Hashable, Event] = {}
    for event in events:
        is_compared = event.kind not in left_out and event.messages
        if is_compared and (event.origin != "other" or event.has_flag("fatal")):
            steps.setdefault(_meaning(event), event)
    return steps


def _has_kind(steps: dict[Hashable, Event], kind: str) -> bool:
    return any(event.kind == kind for event in steps.values())


def _line(event: Event | None) -> LogLine | None:
    return LogLine(event.source, event.line, event.text, event.count) if event else None

"""Events that no single line states. knowledge_base/events declares their kinds for the rules."""

from __future__ import annotations

from tidldiag.core.events import Event, Value

_STEP = 1e-7


def derive(kind: str, basis: Event, **fields: Value) -> Event:
    """Return an event that cites the same line as `basis`, and stands just after it."""
    order = basis.order + _STEP
    event = Event(kind, "info", basis.origin, fields, (), basis.text, basis.source, basis.line, 1, order, order)
    event.location = basis.location
    return event

"""Events that no single line states. Rules match them like any other."""

from __future__ import annotations

from tidldiag.parsing.events import Event
from tidldiag.parsing.grammar_model import Value

FIELDS: dict[str, dict[str, str]] = {
    "offload": {"offloaded": "int", "total": "int", "on_arm": "int", "percent": "float", "subgraphs": "int"},
    "memory_shortfall": {
        "space": "str",
        "attribute": "str",
        "needed_mb": "float",
        "capacity_mb": "float",
        "short_mb": "float",
    },
    "replayed_error": {"core": "str", "original": "str"},
    "run_end": {"followed_by": "str", "last_kind": "str"},
}
_STEP = 1e-7


def derive(kind: str, basis: Event, **fields: Value) -> Event:
    """Return an event that cites the same line as `basis`, and stands just after it."""
    order = basis.order + _STEP
    return Event(kind, "info", basis.origin, fields, (), basis.text, basis.source, basis.line, 1, order, order)

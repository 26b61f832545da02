"""Works out which remote core each line of Linux's drivers is about."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from tidldiag.context.run import RunLog
from tidldiag.context.tables import REMOTE_CORES
from tidldiag.core.events import Event, Value

_FOLLOWS_BY_LINES = 3


def name_remote_cores(runs: Iterable[RunLog]) -> None:
    """Set `role` and `processor` on the drivers' lines, and drop the faults of a core that started afterwards.

    Linux numbers the cores anew at each boot, so `remoteprocN` is the core that was last registered under that number.
    Where that line is missing, it is the first core that a line with the number names.
    """
    numbered: dict[tuple[str, int, Value], dict[str, Value]] = {}
    for run in runs:
        lines = [event for event in run.events if "processor" in event.fields]
        named: set[Event] = set()
        for event in lines:
            found = _core_in(event.text)
            if "rproc" in event.fields:
                key = (event.source, event.boot, event.fields["rproc"])
                known = {} if event.kind == "rproc_registered" else numbered.get(key)
                found = numbered[key] = known or found
            event.fields |= found
            named |= {event} if found else set()
        _name_by_neighbours(lines, named)
        started = {event.fields["processor"]: event.last_order for event in run.of_kind("rproc_up")}
        run.events[:] = [event for event in run.events if not _is_overcome(event, started)]


def _core_in(text: str) -> dict[str, Value]:
    for row in REMOTE_CORES():
        if found := re.search(row.names, text):
            return {"role": row.role, "processor": row.called.replace("{name}", found[0])}
    return {}


def _name_by_neighbours(lines: list[Event], named: set[Event]) -> None:
    """Give a fault that names no core the core of the error that passes it on."""
    for event, following in reversed(list(pairwise(lines))):
        is_passed_on = following.level == "error" and following.order - event.order <= _FOLLOWS_BY_LINES
        is_same_core = event.fields.get("rproc") in (None, following.fields.get("rproc"))
        if event not in named and following in named and is_passed_on and is_same_core:
            event.fields |= {name: following.fields[name] for name in ("role", "processor")}
            named.add(event)


def _is_overcome(event: Event, started: dict[Value, float]) -> bool:
    if not event.is_in_group("core_start_fault") or event.fields["role"] == "unknown":
        return False
    return event.last_order < started.get(event.fields["processor"], event.last_order)

"""Joins what a model or an artifacts folder shows to the run that it bears on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tidldiag.context.incident import troubled
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import Fact
from tidldiag.core.text import printable


def run_for_files(runs: list[RunLog], source: str, given: Mapping[str, Fact]) -> RunLog:
    """Return the run in trouble, or else the last one. Files that are given alone make a run of their own."""
    if not runs:
        runs.append(RunLog(printable(source), 0))
        runs[0].facts = dict(given)
    return troubled(runs)


def join(run: RunLog, events: Iterable[Event], source: str, origin: str) -> None:
    """Artifacts exist before a run, so they can explain its errors. What a log observed outranks a prediction."""
    added = list(events)
    if origin == "artifacts":
        start = min((event.order for event in run.events), default=0) - len(added) - 1
    else:
        start = max((event.last_order for event in run.events), default=0) + 1
    for offset, event in enumerate(added):
        event.source, event.origin = printable(source), origin
        event.order = event.last_order = start + offset
        event.text, event.location = printable(event.text), event.location and printable(event.location)
        event.fields = {name: printable(v) if isinstance(v, str) else v for name, v in event.fields.items()}
    run.events = sorted([*run.events, *added], key=lambda event: event.order)

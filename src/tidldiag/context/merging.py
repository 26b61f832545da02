"""Makes one incident of several logs."""

from __future__ import annotations

from tidldiag.context.remote import place_remote
from tidldiag.context.run import RunLog


def merge(logs: list[list[RunLog]]) -> list[RunLog]:
    """Return the runs of all the logs. A log with no run of its own, such as the C7x's, joins another's."""
    everything = [run for log in logs for run in log if any(event.kind != "command" for event in run.events)]
    companions = [log[0] for log in logs if len(log) == 1 and log[0] in everything and _is_companion(log[0])]
    companions += [run for run in everything if run not in companions and _is_only_remote(run)]
    runs = [run for run in everything if run not in companions] or _main_of(companions)
    remote = [(event, run) for run in everything for event in run.events if event.is_remote]
    for run in everything:
        run.events = [event for event in run.events if not event.is_remote]
    for companion in companions:
        if companion not in runs:
            _attach(companion, troubled(runs))
    if remote:
        place_remote(remote, runs, troubled(runs))
    for run in runs:
        run.events.sort(key=lambda event: event.order)
    return [run for run in runs if run.events]


def _is_companion(run: RunLog) -> bool:
    return not any(event.note("opens") and event.kind != "command" for event in run.events if not event.is_remote)


def _is_only_remote(run: RunLog) -> bool:
    return all(event.is_remote or event.kind == "command" for event in run.events)


def _main_of(companions: list[RunLog]) -> list[RunLog]:
    def weight(run: RunLog) -> tuple[int, str]:
        return sum(event.origin != "other" and not event.is_remote for event in run.events), run.source

    return sorted(companions, key=weight)[-1:]


def troubled(runs: list[RunLog]) -> RunLog:
    return next((run for run in reversed(runs) if any(e.level == "error" for e in run.events)), runs[-1])


def _attach(companion: RunLog, run: RunLog) -> None:
    """Nothing orders the two logs. A side log usually holds the reason, so it goes first."""
    earliest = min((event.order for event in run.events), default=0)
    shift = earliest - max((event.last_order for event in companion.events), default=0) - 1
    for event in companion.events:
        event.order += shift
        event.last_order += shift
    run.events += companion.events

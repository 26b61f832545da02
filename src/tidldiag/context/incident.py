"""Makes one incident of several logs, and puts each remote core's lines where their clock says they belong."""

from __future__ import annotations

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event

_START_MARGIN_SECONDS = 2
_FRAGMENT_MARGIN_SECONDS = 60  # A paste may begin well after the program did.
_OTHER_BOOT_SECONDS = 600
_STEP = 1e-6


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
    _place_remote(remote, runs)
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


def _place_remote(remote: list[tuple[Event, RunLog]], runs: list[RunLog]) -> None:
    if not remote:
        return
    timed = {run: [e for e in run.events if e.clock is not None and e.clock_host == "board"] for run in runs}
    first_error = {run: next((e for e in run.events if e.level == "error"), None) for run in runs}
    boots: dict[tuple[RunLog, object], int] = {}
    for event, home in remote:
        boots[home, event.fields["core"]] = max(event.boot, boots.get((home, event.fields["core"]), 0))
    in_trouble = troubled(runs)
    ranks = {order: n for n, order in enumerate(sorted({o for e, _ in remote for o in (e.order, e.last_order)}))}
    for event, home in remote:
        run = home if home in timed else in_trouble
        is_current = event.boot == boots[home, event.fields["core"]]
        target = None
        if event.clock is not None and (timed[run] or (run is not home and any(timed.values()))):
            earlier_runs = runs[: runs.index(run) + 1] if run is home else runs
            owner = _owner(event.clock, [(other, timed[other]) for other in earlier_runs], separate=run is not home)
            is_current &= owner is not None
            run = owner or run
            if timed[run]:
                later = next((local for local in timed[run] if (local.clock or 0) >= event.clock), None)
                target = later.order - 0.5 if later else max(local.last_order for local in timed[run]) + 0.5
        error = first_error[run]
        if target is None and error and (run is not home or (event.clock is not None and event.order > error.order)):
            target = error.order - 0.5
        elif target is None and run is not home:
            target = max((local.last_order for local in run.events if not local.is_remote), default=0) + 0.5
        if target is not None:
            event.order, event.last_order = (target + ranks[order] * _STEP for order in (event.order, event.last_order))
        if is_current:
            run.events.append(event)
        elif event.level == "error":
            run.events.append(derive("replayed_error", event, core=event.fields["core"], original=event.kind))


def _owner(clock: float, runs: list[tuple[RunLog, list[Event]]], separate: bool) -> RunLog | None:
    """Return the last run that had started by `clock`. The remote log reader replays what came before any of them."""
    for run, timed in reversed(runs):
        if not timed:
            continue
        margin = _FRAGMENT_MARGIN_SECONDS if timed[0].level == "error" else _START_MARGIN_SECONDS
        failed_at = [event.clock or 0 for event in timed if event.level == "error" and event.count == 1]
        if separate and failed_at and clock > max(failed_at) + _OTHER_BOOT_SECONDS:
            continue
        if clock >= (timed[0].clock or 0) - margin:
            return run
    return None

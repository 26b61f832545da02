"""Puts each remote core's lines into the run, and at the place, that their clock says they belong to."""

from __future__ import annotations

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event

_START_MARGIN_SECONDS = 2
_FRAGMENT_MARGIN_SECONDS = 60  # A paste may begin well after the program did.
_OTHER_BOOT_SECONDS = 600
_STEP = 1e-6

Timed = dict[RunLog, list[Event]]


def place_remote(remote: list[tuple[Event, RunLog]], runs: list[RunLog], in_trouble: RunLog) -> None:
    """`remote` has each event with the run in whose part of the log it stood."""
    timed = {run: [e for e in run.events if e.clock is not None and e.clock_host == "board"] for run in runs}
    first_error = {run: next((e for e in run.events if e.level == "error"), None) for run in runs}
    ranks = {order: n for n, order in enumerate(sorted({o for e, _ in remote for o in (e.order, e.last_order)}))}
    owners = {event: _run_of(event, home, timed, in_trouble) for event, home in remote}
    replayed = _replayed(remote, {event for event, (_, is_in_time) in owners.items() if is_in_time})
    for event, home in remote:
        run = owners[event][0]
        target = _position(event, run, run is home, timed[run], first_error[run])
        if target is not None:
            event.order, event.last_order = (target + ranks[order] * _STEP for order in (event.order, event.last_order))
        if event not in replayed:
            run.events.append(event)
        elif event.level == "error":
            run.events.append(derive("replayed_error", event, core=event.fields["core"], original=event.kind))


def _run_of(event: Event, home: RunLog, timed: Timed, in_trouble: RunLog) -> tuple[RunLog, bool]:
    """Return the event's run, and whether its clock allows it to be a part of that run."""
    run = home if home in timed else in_trouble
    if event.clock is None or not (timed[run] or (run is not home and any(timed.values()))):
        return run, True
    runs = list(timed)
    earlier_runs = runs[: runs.index(run) + 1] if run is home else runs
    owner = _owner(event.clock, [(other, timed[other]) for other in earlier_runs], separate=run is not home)
    return owner or run, owner is not None


def _replayed(remote: list[tuple[Event, RunLog]], in_time: set[Event]) -> set[Event]:
    """A replay runs up to the present, so what follows a core's last current line in the log is not a part of one."""
    cores: dict[tuple[RunLog, object], list[Event]] = {}
    for event, home in remote:
        cores.setdefault((home, event.fields["core"]), []).append(event)
    replayed = set()
    for events in cores.values():
        boot = max(event.boot for event in events)
        current = {event for event in events if event in in_time and event.boot == boot}
        is_live = any(event in in_time for event in events)
        until = max((event.last_order for event in current), default=float("-inf" if is_live else "inf"))
        replayed |= {e for e in events if e not in current and (e.order < until or e.boot != boot)}
    return replayed


def _position(event: Event, run: RunLog, is_home: bool, timed: list[Event], error: Event | None) -> float | None:
    """Return where in its run the event belongs, or None to leave it where it stands."""
    if event.clock is not None and timed:
        later = next((local for local in timed if (local.clock or 0) >= event.clock), None)
        return later.order - 0.5 if later else max(local.last_order for local in timed) + 0.5
    if error and (not is_home or (event.clock is not None and event.order > error.order)):
        return error.order - 0.5
    if not is_home:
        return max((local.last_order for local in run.events if not local.is_remote), default=0) + 0.5
    return None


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

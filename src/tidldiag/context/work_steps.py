"""Matches the ends of a log's steps to their beginnings, by the table `work-steps`.

Processes may interleave, so an end may stand in a later run than its beginning. Its own run has the first claim.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.context.tables import WORK_STEPS, WorkStep
from tidldiag.core.events import Event, Value

_ONLY_SHOWN = -1
_Entry = str | tuple[str, ...]


@dataclass(eq=False)
class _Work:
    """One or more occurrences of a step that have come equally far."""

    begin: Event
    runs: tuple[RunLog, ...]  # The one in which it began, and those that went on with it.
    stage: int = _ONLY_SHOWN  # The position in `begins` of the last line that it printed.
    times: int = 1
    name: str = ""
    end: Event | None = None


class _Mark(NamedTuple):
    event: Event
    times: int


class _Lines:
    """A run's own lines, by their kind and by their grammar rule."""

    def __init__(self, run: RunLog) -> None:
        self.run = run
        self._by_name: dict[str, list[Event]] = {}
        for event in run.events:
            for name in {event.kind, event.messages[-1].rule} if event.messages and not event.is_remote else ():
                self._by_name.setdefault(name, []).append(event)

    def named(self, *entries: _Entry) -> list[Event]:
        """Return the lines of these entries, by their last repeat."""
        names = (name for entry in entries for name in ([entry] if isinstance(entry, str) else entry))
        events = (event for name in names for event in self._by_name.get(name.partition(".")[0], ()))
        return sorted(events, key=lambda event: event.last_order)

    def marks(self, entry: _Entry) -> list[_Mark]:
        """Return what an entry of `begins` or `ends` counts. One step may print a kind in several wordings."""
        if not isinstance(entry, str):
            return [mark for part in entry for mark in self.marks(part)]
        wordings: dict[str, list[_Mark]] = {}
        for event in self.named(entry):
            size = event.fields.get(entry.partition(".")[2], 1)
            times = event.count * max(0, size if isinstance(size, int) else 1)
            wordings.setdefault(event.wording, []).append(_Mark(event, times))
        return max(wordings.values(), key=_total, default=[])


def add_work_steps(runs: list[RunLog]) -> None:
    """Give each run its events `step_finished` and `step_unfinished`."""
    steps = WORK_STEPS()
    for _, same_log in groupby(runs, key=lambda run: run.source):
        log = [_Lines(run) for run in same_log]
        works = {key: _follow(step, log) for key, step in steps.items()}
        busy = {run for key, some in works.items() if not steps[key].is_minor for work in some for run in work.runs}
        for key, step in steps.items():
            # What TIDL prints outside of any step is the work of a program too.
            idle = [lines.run for lines in log if step.is_default and lines.run not in busy]
            idle = [run for run in idle if not busy or "phase" in run.facts]
            works[key] += [_Work(last, (run,)) for run in idle if (last := _last_own_line(run))]
            _end_enclosed(works[key], [outer for name in step.ends_with for outer in works.get(name, ())])
        exited_at = max((e.last_order for lines in log for e in lines.named("run_finished")), default=float("-inf"))
        for run in (lines.run for lines in log):
            after = max(event.last_order for event in run.events) + 1
            for position, event in enumerate(reversed(list(_outcomes(run, works, exited_at)))):  # The innermost first.
                event.origin, event.order, event.last_order = "other", after + position, after + position
                run.events.append(event)


def _follow(step: WorkStep, log: list[_Lines]) -> list[_Work]:
    works: list[_Work] = []
    going: list[_Work] = []
    for lines in log:
        if lines.named("command"):  # No process that printed before a prompt goes on after it.
            going = []
        known = len(going)
        is_rivals = lines.named(*step.rivals) and not lines.named(*step.begins)
        if not (lines.named(*step.unless) or is_rivals):
            may_begin = not step.only_with or lines.named(*step.only_with)
            _end(step, lines, going, _begin(step, lines, going) if may_begin else None)
        works += going[known:]
        going = [] if lines.named("run_finished") else [work for work in going if not work.end]
    return works


def _begin(step: WorkStep, lines: _Lines, going: list[_Work]) -> Event | None:
    """Let each line go on with work that has not come so far, or else begin new work. Return the last such line."""
    run = lines.run
    if shown := lines.named(*step.shown_by):
        if counted := [work for work in going if work.stage != _ONLY_SHOWN]:
            counted[-1].runs += (run,)
        else:
            going.append(_Work(min(shown, key=lambda event: event.order), (run,)))
    for stage, entry in enumerate(step.begins):
        for event, times in lines.marks(entry):
            chosen = _take([work for work in reversed(going) if work.stage < stage], times, going)
            if new := times - sum(work.times for work in chosen):
                going.append(_Work(event, (run,), times=new))
                chosen.append(going[-1])
            for work in chosen:
                work.stage, work.runs = stage, (*work.runs, run)
                if step.named_by in event.fields:
                    work.name, work.begin = str(event.fields[step.named_by]), event
    return next(reversed(lines.named(*step.shown_by, *step.begins)), None)


def _end(step: WorkStep, lines: _Lines, going: list[_Work], last_begun: Event | None) -> None:
    run, names = lines.run, {work.name for work in going}
    marks = max(map(lines.marks, step.ends), key=_total, default=[])
    for event, times in sorted(marks, key=lambda mark: mark.event.fields.get(step.named_by) not in names):
        name = event.fields.get(step.named_by)
        waiting = [work for work in going if not work.end and (name not in names or work.name == name)]
        for work in _take(sorted(waiting, key=lambda work: (work.runs[0] is not run, -work.stage)), times, going):
            work.end, work.runs = event, (*work.runs, run)
    since = last_begun.last_order if last_begun else float("-inf")
    ends, closings = (
        [e for e in lines.named(*names) if e.last_order >= since] for names in (step.ends, step.closed_by)
    )
    own = [work for work in going if run in work.runs]
    left = [work for work in own if not work.end]
    if ends and any(event.last_order >= since for event in lines.named(*step.all_ended_by)):
        counting = {stage for stage, entry in enumerate(step.begins) if "." in entry}
        going[:] = [work for work in going if work.end or work.runs[0] is not run or work.stage not in counting]
    elif closings and not ends and left:
        _take(left[::-1], 1, going)[0].end = closings[-1]
    elif not own and (ends or (closings and step.is_default)):  # The log starts in the middle of the step.
        end = (ends or closings)[-1]
        going.append(_Work(end, (run,), times=_total(marks) or 1, end=end))
    elif last_begun and own and not (ends or closings or left):  # Whatever the counts say, nothing ends that line.
        is_counted = last_begun in lines.named(*step.begins)
        going.append(_Work(last_begun, (run,), len(step.begins) if is_counted else _ONLY_SHOWN))


def _take(candidates: list[_Work], times: int, going: list[_Work]) -> list[_Work]:
    """Return so many occurrences from the first candidates. The rest of one that is split joins `going`."""
    taken = []
    for work in candidates:
        if times <= 0:
            break
        if work.times > times:
            going.append(replace(work, times=work.times - times))
            work.times = times
        times -= work.times
        taken.append(work)
    return taken


def _end_enclosed(works: list[_Work], outers: list[_Work]) -> None:
    for work in (work for work in works if not work.end):
        around = (outer.end for outer in outers if outer.end and outer.begin.order <= work.begin.order)
        work.end = next((end for end in around if end.last_order > work.begin.last_order), None)


def _outcomes(run: RunLog, works: dict[str, list[_Work]], exited_at: float) -> Iterator[Event]:
    known: dict[str, Value] = {}  # An inner step takes its model's name from an outer one.
    for key, step in WORK_STEPS().items():
        ended = [work for work in works[key] if work.end and run in work.runs]
        done = sum(work.times for work in ended if run is work.runs[0])
        if ended:
            yield derive("step_finished", run.events[-1], step=key, times=done)
        if not (left := [work for work in works[key] if not work.end and run is work.runs[0]]):
            continue
        if names := list(dict.fromkeys(work.name for work in left if work.name)):
            known[step.named_by] = ", ".join(names)
        # Where work that began later has ended, the run's last line is not where this work stopped.
        last = None if any(work.begin.last_order > left[0].begin.last_order for work in ended) else _last_own_line(run)
        known |= {
            "compiles": known.get("compiles") or int(step.compiles),
            "exited": int(exited_at > left[0].begin.order),
        }
        counts = {"done": done, "total": done + sum(work.times for work in left), "stops": int(bool(last))}
        yield derive("step_unfinished", last or left[0].begin, step=key, name=step.name, **counts, **known)


def _last_own_line(run: RunLog) -> Event | None:
    own = (event for event in run.events if event.origin in ("tidl", "openvx") and event.messages)
    return max(own, key=lambda event: (not event.is_remote, event.last_order), default=None)


def _total(marks: list[_Mark]) -> int:
    return sum(mark.times for mark in marks)

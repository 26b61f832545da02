"""Splits a log's events into runs, and folds each run's repeats."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from tidldiag.context.run import RunLog
from tidldiag.core import limits
from tidldiag.core.events import Event
from tidldiag.core.notices import Notices

_EARLY_OPENER = 4  # Lines up to this rank are printed before any work starts.
_BURST_GAP_SECONDS = 5
_BURSTS = 200
_LAYER_EPOCHS = 20
_EVENT_OVERHEAD_BYTES = 700
_NUMBERS = str.maketrans("", "", "0123456789")


class EventBudget:
    """Bounds the memory that one incident's events take. Errors have a reserve that other events cannot use."""

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.runs = 0
        self._bytes = 0

    def admits(self, event: Event, first_of_kind: bool) -> bool:
        limit = limits.EVENT_BYTES * (1 if event.level == "error" else 0.7) * (1.5 if first_of_kind else 1)
        if self._bytes > limit:
            size = limits.EVENT_BYTES // limits.MIB
            self.notices.add(f"the events reached {size} MiB, so some later ones were dropped", incomplete=True)
            return False
        self._bytes += _EVENT_OVERHEAD_BYTES + 2 * len(event.text)
        return True


def split_runs(events: Iterable[Event], source: str, budget: EventBudget) -> list[RunLog]:
    open_runs = [_OpenRun(RunLog(source, 1), budget)]
    clocks = _RemoteClocks()
    for event in events:
        current = open_runs[-1]
        if event.is_remote:
            clocks.stamp(event)
        elif current.is_ended_by(event):
            if budget.runs + 1 < limits.RUNS:
                budget.runs += 1
                current.run.last_line = max(current.run.first_line, event.line - 1)
                current.run.followed_by = "command" if event.kind == "command" else "run"
                open_runs[-1].close()
                open_runs.append(_OpenRun(RunLog(source, event.line), budget))
            else:
                text = f"{source}: after {limits.RUNS} runs, the rest of the log was read as one run"
                budget.notices.add(text, incomplete=True)
        open_runs[-1].add(event)
    return [open_run.run for open_run in open_runs]


class _RemoteClocks:
    """Numbers each remote core's boots and bursts of output, so that an old error is not folded into a new one."""

    def __init__(self) -> None:
        self._cores: dict[object, tuple[float, int, int]] = {}

    def stamp(self, event: Event) -> None:
        if event.clock is None:
            return
        before, boot, burst = self._cores.get(event.fields["core"], (event.clock, 0, 0))
        boot += event.clock < before - _BURST_GAP_SECONDS and boot < _BURSTS
        burst += event.clock > before + _BURST_GAP_SECONDS and burst < _BURSTS
        self._cores[event.fields["core"]] = event.clock, boot, burst
        event.boot, event.burst = boot, burst


class _OpenRun:
    def __init__(self, run: RunLog, budget: EventBudget) -> None:
        self.run = run
        self._budget = budget
        self._seen: dict[Hashable, Event] = {}
        self._kinds: set[str] = set()
        self._opened = -1
        self._has_work = self._ended = False
        self._pass = ""
        self._errors = self._cycle_tables = 0

    def close(self) -> None:
        self._seen.clear()

    def is_ended_by(self, event: Event) -> bool:
        rank = event.messages[-1].notes.get("opens")
        if rank is None:
            return False
        if event.kind == "command":
            return bool(self._kinds - {"command", "phrase"})
        return self._ended or (self._has_work and int(rank) <= max(self._opened, _EARLY_OPENER))

    def add(self, event: Event) -> None:
        if not event.is_remote:
            self._follow(event)
        self._note_layer(event)
        if self._pass and event.level != "progress":
            event.fields["pass"] = self._pass
        key = self._key(event)
        known = self._seen.get(key)
        if known is None:
            if self._budget.admits(event, event.kind not in self._kinds):
                self._seen[key] = event
                self._kinds.add(event.kind)
                self._errors += event.level == "error"
                self.run.events.append(event)
            return
        known.count += event.count
        known.last_order = max(known.last_order, event.last_order)
        if event.has_flag("latest"):
            known.fields, known.text, known.line = event.fields, event.text, event.line
            known.order, known.clock = event.order, event.clock

    def _follow(self, event: Event) -> None:
        notes = event.messages[-1].notes
        self._opened = max(self._opened, int(notes.get("opens", -1)))
        self._pass = notes.get("pass", self._pass)
        self._ended |= event.has_flag("fatal")
        is_own_error = event.level == "error" and event.origin != "other"
        self._has_work |= is_own_error or notes.get("phase", "setup") != "setup"

    def _note_layer(self, event: Event) -> None:
        if event.kind == "cycle_table":
            self._cycle_tables += 1
        elif event.kind == "layer_started" and self._cycle_tables < limits.TABLES_PER_RUN:
            layer, number = event.fields.get("layer"), event.fields.get("layer_type")
            if isinstance(layer, int) and isinstance(number, int) and len(self.run.layer_types) < 4000:
                self.run.layer_types[self._cycle_tables, layer] = number

    def _key(self, event: Event) -> Hashable:
        place = event.kind, event.fields.get("core"), event.boot, event.burst
        if event.has_flag("latest"):  # The last one before each new error is kept too.
            return place, min(self._errors, _LAYER_EPOCHS)
        if event.has_flag("fallback") or event.kind == "phrase":
            return place, event.text.translate(_NUMBERS)
        return place, event.wording, *event.fields.values()

"""All that has been read of one incident. Each kind of evidence adds to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar, cast

from tidldiag.context.merging import troubled
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.notices import Notices
from tidldiag.core.report import LogText
from tidldiag.core.results import Fact, Source
from tidldiag.core.text import printable
from tidldiag.knowledge.packs import Knowledge

T = TypeVar("T")
OnProgress = Callable[[str, int, int], None]  # Takes what is being done, how much of it is done, and the total.


class Incident:
    def __init__(
        self,
        knowledge: Knowledge,
        given: Mapping[str, Fact],
        options: Mapping[str, object] | None = None,
        exhaustive: bool = False,
        exit_status: int | None = None,
        on_progress: OnProgress | None = None,
    ) -> None:
        self.knowledge = knowledge
        self.given = given  # What the user says, as with `--sdk`.
        self.options = dict(options or {})  # The compile options that the user gives.
        self.exhaustive = exhaustive  # Parse every line of a log, as a check on the fast path.
        self.exit_status = exit_status  # That of the program which wrote the log, if the user gives it.
        self.on_progress: OnProgress = on_progress or (lambda label, done, total: None)
        self.is_live = False  # A log is of a program that has just run here, so the files that it names are its own.
        self.named_files: list[str] = []  # Those that an input names. A later kind reads one if it was given none.
        self.runs: list[RunLog] = []
        self.sources: list[Source] = []
        self.excerpts: list[LogText] = []
        self.notices = Notices()
        self._data: dict[type, object] = {}

    def put(self, data: object) -> None:
        """Keep typed data for other kinds, which ask for it by its class."""
        self._data[type(data)] = data

    def get(self, shape: type[T]) -> T | None:
        return cast("T | None", self._data.get(shape))

    def run_for(self, source: str) -> RunLog:
        """Return the run that a file bears on: the one in trouble, or else the last. Files alone make one run."""
        if not self.runs:
            for log in self.sources:
                self.notices.add(f"{log.name}: no TIDL output was recognised in this log", incomplete=True)
            self.runs.append(RunLog(printable(source), 0))
            self.runs[0].facts = dict(self.given)
        return troubled(self.runs)

    def add_file(self, kind: str, source: str, events: Iterable[Event], *, before_log: bool = False) -> RunLog:
        """Record a file or folder as a source, add its events to the run that it bears on, and return that run."""
        run, added = self.run_for(source), list(events)
        for event in added:
            event.source = source
        self.add_events(run, kind, added, before_log=before_log)
        if (record := Source(printable(source), 0, sort=kind)) not in self.sources:
            self.sources.append(record)
        return run

    def add_events(self, run: RunLog, kind: str, added: Sequence[Event], *, before_log: bool = False) -> None:
        """Add events after the log's, which outrank them. With `before_log` they can explain the log's errors."""
        if before_log:
            start = min((event.order for event in run.events), default=0) - len(added) - 1
        else:
            start = max((event.last_order for event in run.events), default=0) + 1
        for offset, event in enumerate(added):
            event.source, event.origin = printable(event.source), kind
            event.order = event.last_order = start + offset
            event.text, event.location = printable(event.text), event.location and printable(event.location)
            event.fields = {name: printable(v) if isinstance(v, str) else v for name, v in event.fields.items()}
        run.events = sorted([*run.events, *added], key=lambda event: event.order)

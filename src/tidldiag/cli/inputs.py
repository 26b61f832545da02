"""Reads the logs that a command line names: live from a pipe if need be, and with a progress bar if it takes long."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import stat
import sys
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.api.pipeline import report_on
from tidldiag.api.report import Report
from tidldiag.api.saved import looks_saved, read_saved
from tidldiag.cli.output import Echo
from tidldiag.cli.progress import Progress
from tidldiag.core import limits
from tidldiag.core.errors import UsageError
from tidldiag.core.files import open_input
from tidldiag.core.own_output import goes_on
from tidldiag.evidence import log
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.kinds import is_archive, kind_of
from tidldiag.evidence.log.text.streams import BlockStream, blocks_of, peek

_DRAINED_READS = 16


class _Interrupted(Exception):
    pass


class _SavedReport(Exception):
    """Ends the reading when the one input turns out to be a report."""

    def __init__(self, report: Report) -> None:
        self.report = report


class Inputs:
    """While these are read, a first Ctrl-C ends the input instead of the program."""

    def __init__(self, names: Sequence[str], echo: Echo | None = None) -> None:
        self._names = list(dict.fromkeys(names or ["-"]))
        self._echo = echo
        self._interrupted = self._waiting = False
        if "-" in self._names and (sys.stdin is None or (not names and sys.stdin.isatty())):
            raise UsageError("give a log file, or pipe a log in")

    def incident(self, diagnoser: Diagnoser, accept_saved: bool = False) -> Incident:
        previous = signal.signal(signal.SIGINT, self._on_interrupt)
        try:
            with Progress("reading", visible=self._echo is None) as progress:
                incident = diagnoser.read(self._logs(progress, accept_saved), progress.show)
        finally:
            signal.signal(signal.SIGINT, previous)
        if self._interrupted:
            incident.notices.add("interrupted: this covers what had been read", incomplete=True)
        return incident

    def report(self, diagnoser: Diagnoser) -> Report:
        """Diagnose the logs, or load the one input if it is a saved report."""
        try:
            return report_on(self.incident(diagnoser, accept_saved=len(self._names) == 1))
        except _SavedReport as saved:
            return saved.report

    def _logs(self, progress: Progress, accept_saved: bool) -> Iterator[Input]:
        for name in self._names:
            if name == "-" or (kind_of(Input(name)) is log.KIND and not is_archive(Input(name))):
                shown = "<stdin>" if name == "-" else name
                yield Input(shown, BlockStream(self._log_blocks(name, shown, progress, accept_saved)))
            else:
                yield Input(name)

    def _log_blocks(self, name: str, shown: str, progress: Progress, accept_saved: bool) -> Iterator[bytes]:
        with contextlib.nullcontext(sys.stdin.buffer) if name == "-" else open_input(name) as file:
            head, blocks = peek(blocks_of(BlockStream(self._blocks(file, progress)), shown))
            if accept_saved and looks_saved(head):
                head, blocks = peek(blocks, limits.SAVED_REPORT_BYTES)
                if not goes_on(head):
                    raise _SavedReport(read_saved(Report, BlockStream(blocks), shown))
            yield from blocks

    def _blocks(self, file: BinaryIO, progress: Progress) -> Iterator[bytes]:
        descriptor = file.fileno()
        status = os.fstat(descriptor)
        is_file = stat.S_ISREG(status.st_mode)
        progress.start(status.st_size if is_file else None)
        for _ in self._turns(descriptor, is_file):
            try:
                self._waiting = not is_file
                block = os.read(descriptor, 256 * 1024)
                self._waiting = False
            except _Interrupted:
                continue
            except BlockingIOError:  # Another program left the pipe non-blocking.
                self._waiting = False
                select.select([descriptor], [], [], 0.1)
                continue
            if not block:
                return
            progress.advance(len(block))
            if self._echo:
                self._echo.write(block)
            yield block

    def _turns(self, descriptor: int, is_file: bool) -> Iterator[None]:
        """Allow reads until Ctrl-C, and then a few more for what is already in the pipe."""
        while not self._interrupted:
            yield
        for _ in range(0 if is_file or os.name != "posix" else _DRAINED_READS):
            if select.select([descriptor], [], [], 0)[0]:
                yield

    def _on_interrupt(self, *_: object) -> None:
        if self._interrupted:
            raise KeyboardInterrupt
        self._interrupted = True
        if self._waiting:
            self._waiting = False
            raise _Interrupted

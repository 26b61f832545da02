"""A progress bar on standard error, shown only on a terminal and only once the work proves slow."""

from __future__ import annotations

import sys
import time
from typing import Any

_PATIENCE_SECONDS = 0.5


class Progress:
    def __init__(self, label: str, visible: bool = True, in_bytes: bool = True) -> None:
        self._label = label
        self._visible = visible and sys.stderr is not None and sys.stderr.isatty()
        self._in_bytes = in_bytes
        self._began = time.monotonic()
        self._done = 0
        self._total: int | None = None
        self._bar: Any = None

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def start(self, total: int | None) -> None:
        self._done, self._total = 0, total

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        if self._visible and time.monotonic() - self._began > _PATIENCE_SECONDS:
            self._bar = self._bar or self._new_bar()
            self._bar.update(self._bar.task_ids[0], completed=self._done, total=self._total)

    def show(self, label: str, done: int, total: int) -> None:
        """Show work that is counted in steps, in place of what was shown before."""
        if label != self._label:
            self.__exit__()
            self._label, self._in_bytes, self._bar = label, False, None
        self.start(total)
        self.advance(min(done, total))

    def _new_bar(self) -> Any:
        from rich import progress
        from rich.console import Console

        amount = progress.DownloadColumn() if self._in_bytes else progress.MofNCompleteColumn()
        bar = progress.Progress(
            progress.TextColumn(self._label),
            progress.BarColumn(),
            amount,
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task(self._label, total=self._total, completed=self._done)
        bar.start()
        return bar

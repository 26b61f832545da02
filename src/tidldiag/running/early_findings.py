"""Checks each session's settings as it begins, while there is still time to stop the command."""

from __future__ import annotations

import contextlib
import io
import re
import threading
from collections.abc import Callable, Iterator

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.core.errors import TidldiagError
from tidldiag.core.results import Finding
from tidldiag.evidence.kind import Input
from tidldiag.evidence.sessions.observation import Observation

_POLL_SECONDS = 0.2
_MODEL_LINE = re.compile(rb"^tidldiag-session: model .*", re.MULTILINE)


@contextlib.contextmanager
def watching(observation: Observation, diagnoser: Diagnoser, show: Callable[[Finding], None]) -> Iterator[None]:
    """Call `show` once for each fault in the sessions that begin before the block ends."""
    done = threading.Event()
    watcher = threading.Thread(target=_watch, args=(observation, diagnoser, show, done), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _watch(
    observation: Observation, diagnoser: Diagnoser, show: Callable[[Finding], None], done: threading.Event
) -> None:
    seen, titles = 0, set()
    while not done.wait(_POLL_SECONDS):
        lines = observation.lines(seen)
        seen += len(lines)
        # The options alone are checked at once. Reading the model takes longer.
        for part in dict.fromkeys((_MODEL_LINE.sub(b"", lines), lines)) if lines else ():
            for finding in () if done.is_set() else _faults(part, diagnoser):
                if finding.title not in titles and not done.is_set():
                    titles.add(finding.title)
                    show(finding)


def _faults(lines: bytes, diagnoser: Diagnoser) -> list[Finding]:
    with contextlib.suppress(TidldiagError):  # The diagnosis at the end reports it.
        report = diagnoser.report([Input("<session>", io.BytesIO(lines), is_output=True)])
        return [finding for finding in report.findings if finding.severity != "info"]
    return []

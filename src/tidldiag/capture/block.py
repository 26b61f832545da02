"""Catches what native code writes to file descriptors 1 and 2."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from itertools import chain

from tidldiag.api.diagnoser import Diagnoser, RuleFolders
from tidldiag.api.pipeline import report_on
from tidldiag.api.report import Report
from tidldiag.capture.descriptors import Recorder, recording
from tidldiag.capture.exception_text import ending_text
from tidldiag.capture.fork_guard import no_fork
from tidldiag.core import endings
from tidldiag.core.errors import TidldiagError
from tidldiag.evidence.kind import Input
from tidldiag.evidence.log.text.streams import BlockStream
from tidldiag.evidence.sessions.observation import Observation, observing

_OUTPUT_LOST = "part of the output could not be kept; if the temporary folder is full, set TMPDIR to another one"


class Captured:
    """What `capture` yields."""

    _report: Report | None = None

    @property
    def report(self) -> Report:
        """The diagnosis, once the block has ended."""
        if self._report is None:
            raise TidldiagError("the report is ready only after the `with` block, in the process that entered it")
        return self._report


@contextlib.contextmanager
def capture(
    sdk: str | None = None, soc: str | None = None, rules: RuleFolders = (), *, observe: bool = True
) -> Iterator[Captured]:
    """Diagnose all that the block prints, from Python, native code or child processes. The output still shows.

    An exception that leaves the block is part of the diagnosis, and is raised as usual. With `observe`, the
    options, files and count of frames of each TIDL session that begins in the block are part of it too.
    """
    with no_fork():
        diagnoser = Diagnoser(sdk, soc, rules)
    captured = Captured()
    with recording() as recorder, observing(os.environ, observe) as observation:
        start, ending = recorder.position(), endings.last_line(endings.exited(0))
        try:
            yield captured
        except BaseException as error:
            ending = ending_text(error)
            raise
        finally:
            if recorder.is_ours():
                captured._report = _diagnose(diagnoser, recorder, observation, start, ending)


def _diagnose(diagnoser: Diagnoser, recorder: Recorder, observation: Observation, start: int, ending: str) -> Report:
    sessions = observation.with_frames(observation.lines())
    blocks = chain([sessions], recorder.blocks(start, recorder.position()), [f"\n{ending}".encode("utf-8", "replace")])
    with no_fork():
        incident = diagnoser.read([Input("<captured>", BlockStream(blocks), is_output=True)])
        if not recorder.is_whole:
            incident.notices.add(_OUTPUT_LOST, incomplete=True)
        return report_on(incident)

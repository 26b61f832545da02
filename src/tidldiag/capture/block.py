"""Catches what native code writes to file descriptors 1 and 2."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from itertools import chain

from tidldiag.api.diagnoser import Diagnoser, RuleFolders
from tidldiag.api.report import Report
from tidldiag.capture.descriptors import recording
from tidldiag.capture.exception_text import exception_text
from tidldiag.core.errors import TidldiagError
from tidldiag.evidence.log.text.streams import BlockStream
from tidldiag.evidence.reader import Input


class Captured:
    """What `capture` yields."""

    _report: Report | None = None

    @property
    def report(self) -> Report:
        """The diagnosis, once the block has ended."""
        if self._report is None:
            raise TidldiagError("the report is ready only after the `with` block")
        return self._report


@contextlib.contextmanager
def capture(sdk: str | None = None, soc: str | None = None, rules: RuleFolders = ()) -> Iterator[Captured]:
    """Diagnose all that the block prints, from Python, native code or child processes. The output still shows.

    An exception that leaves the block is part of the diagnosis, and is raised as usual.
    """
    diagnoser = Diagnoser(sdk, soc, rules)
    captured = Captured()
    with recording() as recorder:
        start, ending = recorder.position(), ""
        try:
            yield captured
        except BaseException as error:
            ending = f"\n{exception_text(error)}"
            raise
        finally:
            blocks = chain(recorder.blocks(start, recorder.position()), [ending.encode("utf-8", "replace")])
            captured._report = diagnoser.report([Input("<captured>", BlockStream(blocks), is_output=True)])

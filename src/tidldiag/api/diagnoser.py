"""Diagnoses a log in memory, or any inputs on disk."""

from __future__ import annotations

import contextlib
import io
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO

from tidldiag.api.pipeline import read_incident, report_on
from tidldiag.api.report import Report
from tidldiag.context.facts import given_facts
from tidldiag.core.errors import UsageError
from tidldiag.core.file_types import ARCHIVES, type_of
from tidldiag.evidence.incident import Incident, OnProgress
from tidldiag.evidence.kind import Input, Readable
from tidldiag.evidence.kinds import is_archive
from tidldiag.evidence.log.text.decoding import start_of
from tidldiag.evidence.log.text.streams import BlockStream, blocks_of, peek
from tidldiag.knowledge.packs import load_knowledge

PathName = str | os.PathLike[str]
RuleFolders = PathName | Iterable[PathName]


def diagnose(
    log: str | bytes | IO[str] | IO[bytes],
    sdk: str | None = None,
    soc: str | None = None,
    rules: RuleFolders = (),
    *,
    exit_status: int | None = None,
) -> Report:
    """Diagnose a log's text, its bytes or an open file. For a path, call `diagnose_file`.

    `sdk` and `soc` say what the log may not, and `rules` names folders of extra rules. `exit_status` is that of the
    program which wrote the log, as a shell or `subprocess` gives it.
    """
    if isinstance(log, str):
        log = log.encode("utf-8", "replace")
    if isinstance(log, bytes | bytearray | memoryview):
        log = io.BytesIO(log)
    if not hasattr(log, "read"):
        raise TypeError(f"diagnose() takes text, bytes or an open file, not {type(log).__name__}; see diagnose_file()")
    name = getattr(log, "name", None)
    return Diagnoser(sdk, soc, rules, exit_status=exit_status).report(
        [Input(name if isinstance(name, str) and name else "<log>", _bytes_of(log))]
    )


def diagnose_file(
    *paths: PathName,
    sdk: str | None = None,
    soc: str | None = None,
    rules: RuleFolders = (),
    options: Mapping[str, object] | None = None,
    exit_status: int | None = None,
) -> Report:
    """Diagnose logs, settings, a model, artifacts and traces, in any mix, as one incident.

    `options` has the compile options for the model, as TIDL takes them.
    """
    if not paths:
        raise UsageError("diagnose_file() needs at least one path")
    return Diagnoser(sdk, soc, rules, options, exit_status).report(inputs_at(paths))


class Diagnoser:
    """The rules in force, and what the user says about the run."""

    def __init__(
        self,
        sdk: str | None = None,
        soc: str | None = None,
        rules: RuleFolders = (),
        options: Mapping[str, object] | None = None,
        exit_status: int | None = None,
    ) -> None:
        if exit_status is not None and type(exit_status) is not int:
            raise UsageError(f"exit_status must be a whole number, not {exit_status!r}")
        self._exit_status = exit_status
        self.knowledge = load_knowledge(as_paths(rules))
        with self.knowledge.tables.in_force():
            self._given = given_facts(sdk, soc)
        self._options = options

    def read(self, inputs: Iterable[Input], on_progress: OnProgress | None = None) -> Incident:
        incident = Incident(
            self.knowledge, self._given, self._options, exit_status=self._exit_status, on_progress=on_progress
        )
        named = list(inputs)
        if len(named) == 1:  # A look into one of several streams would upset the order in which they are read.
            named = [_marked_if_archive(named[0])]
        if not any(map(is_archive, named)):
            return read_incident(named, incident)
        from tidldiag.evidence.archive_inputs import unpacked

        with unpacked(named, incident) as members:
            return read_incident(members, incident)

    def report(self, inputs: Iterable[Input]) -> Report:
        return report_on(self.read(inputs))


def as_paths(names: PathName | Iterable[PathName]) -> list[Path]:
    return [Path(names)] if isinstance(names, str | os.PathLike) else [Path(name) for name in names]


def inputs_at(paths: Iterable[PathName]) -> list[Input]:
    return [Input(path) for path in dict.fromkeys(os.fspath(path) for path in paths)]


def _marked_if_archive(given: Input) -> Input:
    if given.stream is None or given.is_output:
        return given
    head, blocks = peek(blocks_of(given.stream, given.name))
    return given._replace(stream=BlockStream(blocks), is_archive=type_of(start_of(head)) in ARCHIVES)


def _bytes_of(file: IO[str] | IO[bytes]) -> Readable:
    """Read beneath an unread text file, which would fail on stray bytes and renumber lines at carriage returns."""
    with contextlib.suppress(OSError, ValueError):
        if isinstance(file, io.TextIOWrapper) and (not file.seekable() or file.tell() == 0):
            file.reconfigure(errors=file.errors)  # This raises if the text layer already holds data.
            beneath: Readable = file.buffer
            return beneath
    return file

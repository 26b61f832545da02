"""Diagnoses a log in memory, or any inputs on disk."""

from __future__ import annotations

import contextlib
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, BinaryIO

from tidldiag.api.pipeline import Incident, read_incident, report_on
from tidldiag.api.report import Report
from tidldiag.context.facts import given_facts
from tidldiag.core.errors import InputError, UsageError
from tidldiag.evidence.choice import sort_of
from tidldiag.evidence.reader import Input, Readable
from tidldiag.knowledge.packs import load_knowledge

PathName = str | os.PathLike[str]
RuleFolders = PathName | Iterable[PathName]


def diagnose(
    log: str | bytes | IO[str] | IO[bytes], sdk: str | None = None, soc: str | None = None, rules: RuleFolders = ()
) -> Report:
    """Diagnose a log's text, its bytes or an open file. For a path, call `diagnose_file`.

    `sdk` and `soc` say what the log may not, and `rules` names folders of extra rules.
    """
    if isinstance(log, str):
        log = log.encode("utf-8", "replace")
    if isinstance(log, bytes | bytearray | memoryview):
        log = io.BytesIO(log)
    if not hasattr(log, "read"):
        raise TypeError(f"diagnose() takes text, bytes or an open file, not {type(log).__name__}; see diagnose_file()")
    name = getattr(log, "name", None)
    return Diagnoser(sdk, soc, rules).report(
        [Input(name if isinstance(name, str) and name else "<log>", _bytes_of(log))]
    )


def diagnose_file(
    *paths: PathName,
    sdk: str | None = None,
    soc: str | None = None,
    rules: RuleFolders = (),
    options: Mapping[str, object] | None = None,
) -> Report:
    """Diagnose logs, an ONNX model and an artifacts folder, in any mix, as one incident.

    `options` has the compile options for the model, as TIDL takes them.
    """
    if not paths:
        raise UsageError("diagnose_file() needs at least one path")
    return Diagnoser(sdk, soc, rules, options).report(open_inputs(paths))


class Diagnoser:
    """The rules in force, and what the user says about the run."""

    def __init__(
        self,
        sdk: str | None = None,
        soc: str | None = None,
        rules: RuleFolders = (),
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._given = given_facts(sdk, soc)
        self._options = options
        self.knowledge = load_knowledge(as_paths(rules))

    def read(self, inputs: Iterable[Input]) -> Incident:
        return read_incident(inputs, self.knowledge, self._given, options=self._options)

    def report(self, inputs: Iterable[Input]) -> Report:
        return report_on(self.read(inputs), self.knowledge)


def as_paths(names: PathName | Iterable[PathName]) -> list[Path]:
    return [Path(names)] if isinstance(names, str | os.PathLike) else [Path(name) for name in names]


def open_log(path: PathName) -> BinaryIO:
    if os.path.isdir(path):
        raise InputError(f"{os.fspath(path)} is a folder; `tidldiag triage` reads a folder of logs")
    try:
        return open(path, "rb")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {os.fspath(path)}: {getattr(error, 'strerror', error)}") from error


def open_logs(paths: Iterable[PathName]) -> Iterator[Input]:
    for path in dict.fromkeys(os.fspath(path) for path in paths):
        with open_log(path) as stream:
            yield Input(path, stream)


def open_inputs(paths: Iterable[PathName]) -> Iterator[Input]:
    for path in dict.fromkeys(os.fspath(path) for path in paths):
        yield from open_logs([path]) if sort_of(Input(path)) == "log" else [Input(path)]


def _bytes_of(file: IO[str] | IO[bytes]) -> Readable:
    """Read beneath an unread text file, which would fail on stray bytes and renumber lines at carriage returns."""
    with contextlib.suppress(OSError, ValueError):
        if isinstance(file, io.TextIOWrapper) and (not file.seekable() or file.tell() == 0):
            file.reconfigure(errors=file.errors)  # This raises if the text layer already holds data.
            beneath: Readable = file.buffer
            return beneath
    return file

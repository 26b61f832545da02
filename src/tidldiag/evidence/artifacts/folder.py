"""Finds the artifacts in a folder, and reads the start of their files."""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.errors import InputError
from tidldiag.core.events import Event, Value, observation
from tidldiag.core.results import PlacedNode
from tidldiag.evidence.artifacts.tables import FILES, LAYOUTS


class Fault(Exception):
    """A file cannot be used. The event says why."""

    def __init__(self, kind: str, file: str, text: str, /, **fields: Value) -> None:
        super().__init__(text)
        self.event = about_file(kind, file, text, **fields)


class Head(NamedTuple):
    data: bytes
    size: int


def about_file(kind: str, file: str, text: str, /, **fields: Value | None) -> Event:
    known = {name: value for name, value in fields.items() if value is not None}
    return observation(kind, "info", file, text, file=file, **known)


class Folder:
    """One folder's files, and the events that reading them has given. Names are relative to the folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = FILES()
        self.layouts = LAYOUTS()
        self.events: list[Event] = []
        self.nodes: list[PlacedNode] = []  # The compiled graph, if the folder has it.
        try:
            self.names = _names_in(path)
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from error
        self.work_names: list[str] = []
        with contextlib.suppress(OSError):
            self.work_names = [f"{self.files.work_folder}/{n}" for n in _names_in(path / self.files.work_folder)]

    @contextlib.contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.events.append(fault.event)

    def note(self, kind: str, file: str, text: str, /, **fields: Value | None) -> None:
        self.events.append(about_file(kind, file, text, **fields))

    def note_missing(self, name: str, /, **fields: Value | None) -> None:
        """A copy or a download may change the case of a name, or add an ending to it."""
        similar = next((other for other in self.names if other.lower().startswith(name.lower())), None)
        self.note("artifact_missing", name, "not in the folder", similar=similar, **fields)

    def report_named(self, ending: str) -> str | None:
        """Packaging moves the compile's reports out of its working folder."""
        return next((name for name in (*self.work_names, *self.names) if name.endswith(ending)), None)

    def head(self, name: str, count: int) -> Head:
        """Return a file's first bytes, unless it cannot be read or a failed copy has left something else there."""
        head = self._read(name, count)
        stand_ins = self.files.stand_ins.items()
        content = next((key for key, start in stand_ins if re.match(start.encode(), head.data[:256])), None)
        if content or not head.size:
            raise replaced(name, head, content or "nothing")
        return head

    def _read(self, name: str, count: int) -> Head:
        path = self.path / name
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):  # Opening a pipe would never return.
                raise Fault("artifact_inaccessible", name, "not a regular file", reason="it is not a regular file")
            with path.open("rb") as stream:
                return Head(stream.read(count), status.st_size)
        except OSError as error:
            if path.is_symlink() and isinstance(error, FileNotFoundError):
                link = os.readlink(path)
                raise Fault("artifact_inaccessible", name, f"a link to {link}", link=link) from error
            raise Fault(
                "artifact_inaccessible", name, str(error.strerror), reason=str(error.strerror).lower()
            ) from error


def replaced(name: str, head: Head, content: str) -> Fault:
    start = f", starting with {repr(head.data[:32])[1:]}" if head.size else ""
    return Fault("artifact_replaced", name, f"{head.size} bytes{start}", content=content)


def wrong_length(name: str, size: int, expected: int, authority: str) -> Fault:
    text = f"{size} bytes, but {authority} {expected}"
    return Fault("artifact_wrong_length", name, text, size=size, expected=expected)


def _names_in(path: Path) -> list[str]:
    """Hidden files, such as the `._` twins that macOS makes, are never artifacts."""
    return sorted(name for name in os.listdir(path) if not name.startswith("."))

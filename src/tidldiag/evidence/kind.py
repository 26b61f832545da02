"""The record that each kind of evidence exports, and what its functions take."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tidldiag.evidence.incident import Incident


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


class Input(NamedTuple):
    """A file or folder, whose name is its path, or an open stream."""

    name: str
    stream: Readable | None = None
    is_output: bool = False  # What a command printed is a log whatever it holds.
    is_archive: bool = False  # The stream was seen to hold one.
    is_member: bool = False  # It came out of an archive, so it is skipped, not refused, if it proves to be no log.


class Kind(NamedTuple):
    """A kind of evidence. A package under `evidence` exports one as `KIND`, and needs no other registration."""

    name: str  # The `origin` of its events, and the `sort` of its sources in a report.
    claims: Callable[[Input], bool]  # Kinds that are read later are asked first.
    read: Callable[[Sequence[Input], Incident], None]  # Adds events, facts, sources and typed data to the incident.
    reconcile: Callable[[Incident], None] | None = None  # Called once every kind has been read.
    after: tuple[str, ...] = ()  # The kinds that are read before this one.
    most_inputs: int | None = 1
    is_present: Callable[[Incident], bool] | None = None  # Whether there is something to read even with no input.
    # Which names in an archive's folder make it an input of this kind. Without this, `claims` alone decides.
    parts_of: Callable[[Path], Iterable[str]] | None = None


def lazily(module: str, function: str) -> Callable[..., Any]:
    """Return a function that imports `module` only when it is called, so that an unused kind costs nothing."""

    def call(*arguments: object) -> Any:
        return getattr(importlib.import_module(module), function)(*arguments)

    return call

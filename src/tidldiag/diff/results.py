"""The result of a diff. Field names are the keys of its JSON."""

from __future__ import annotations

from dataclasses import dataclass

from tidldiag.core.results import LogLine

SCHEMA_VERSION = 1


@dataclass(frozen=True)
class Difference:
    """One thing that differs. A side is None where its log does not show it."""

    section: str
    name: str
    good: str | None
    bad: str | None


@dataclass(frozen=True)
class Parting:
    """The last event that both runs share, as the bad log has it, and the next one of each. None is a log's end."""

    shared: LogLine | None
    good: LogLine | None
    bad: LogLine | None


@dataclass(frozen=True)
class Comparison:
    """`run` is the number of the run that was compared, where both logs have the same several runs."""

    good: str
    bad: str
    same: bool
    differences: tuple[Difference, ...]
    parting: Parting | None
    run: int | None = None

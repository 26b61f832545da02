"""A diagnosis as data. `api.Report` adds the ways to show it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, get_args

from tidldiag.core import serialize
from tidldiag.core.errors import UsageError
from tidldiag.core.events import Event
from tidldiag.core.results import FailOn, Finding, LogLine, Run, Source, Verdict
from tidldiag.core.version import __version__

SCHEMA_VERSION = 2  # Reports of every earlier version open too.


class LogText(Protocol):
    """The lines that were kept of one log, by number."""

    @property
    def source(self) -> str: ...

    def lines(self) -> dict[int, str]: ...


class TablesUsed(Protocol):
    def in_force(self) -> AbstractContextManager[None]: ...


class Details(NamedTuple):
    """What a saved report does not hold: each run's events, the text of each log, and the packs' tables."""

    events: Sequence[Sequence[Event]] = ()
    excerpts: Sequence[LogText] = ()
    is_redacted: bool = False
    tables: TablesUsed | None = None


@dataclass(frozen=True, repr=False)
class ReportData:
    """A diagnosis. Findings are in rank order."""

    verdict: Verdict
    runs: tuple[Run, ...]
    findings: tuple[Finding, ...]
    unrecognized: tuple[LogLine, ...]
    sources: tuple[Source, ...] = ()
    notices: tuple[str, ...] = ()
    redacted: tuple[str, ...] = ()
    tidldiag_version: str = __version__
    unread: tuple[str, ...] = field(default=(), kw_only=True)  # The notices that tell of input that went unread.
    _details: Details = field(default=Details(), compare=False)

    @property
    def top(self) -> Finding | None:
        """The first finding, or None when there is none."""
        return self.findings[0] if self.findings else None


def plain_report(report: ReportData) -> dict[str, Any]:
    return {"schema_version": SCHEMA_VERSION, **serialize.to_plain(report)}


def log_lines(report: ReportData) -> dict[str, dict[int, str]]:
    """Return the lines that the report has of each log, by number. A loaded report has only those that it cites."""
    logs: dict[str, dict[int, str]] = {source.name: {} for source in report.sources if source.sort == "log"}
    logs |= {part.source: part.lines() for part in report._details.excerpts}
    cited = [line for finding in report.findings for line in (*finding.evidence, *finding.consequences)]
    for line in (line for line in (*cited, *report.unrecognized) if line.line):
        lines = logs.setdefault(line.source, {})
        if line.text[:20] not in lines.get(line.line, ""):
            lines[line.line] = line.text
    return logs


def exit_status(verdict: Verdict, fail_on: FailOn) -> int:
    if fail_on not in get_args(FailOn):
        raise UsageError(f"fail_on must be one of {', '.join(get_args(FailOn))}, not {fail_on!r}")
    if fail_on == "never":
        return 0
    return {"ok": 0, "degraded": int(fail_on == "warning"), "failed": 1, "unknown": 3}[verdict]

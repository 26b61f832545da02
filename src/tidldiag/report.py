"""The report, and the ways to show it. Each format is imported when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from tidldiag import serialize
from tidldiag.errors import TidlFailure, UsageError
from tidldiag.model import FailOn, Finding, LogLine, Run, Source, Verdict
from tidldiag.parsing.events import Event
from tidldiag.reading.excerpt import Excerpt
from tidldiag.version import __version__

if TYPE_CHECKING:
    pass

SCHEMA_VERSION = 1


class Details(NamedTuple):
    """What a saved report does not hold: each run's events, and the text of each log."""

    events: Sequence[Sequence[Event]] = ()
    excerpts: Sequence[Excerpt] = ()


@dataclass(frozen=True, repr=False)
class Report:
    """A diagnosis. Findings are in rank order."""

    verdict: Verdict
    runs: tuple[Run, ...]
    findings: tuple[Finding, ...]
    unrecognized: tuple[LogLine, ...]
    sources: tuple[Source, ...] = ()
    notices: tuple[str, ...] = ()
    redacted: tuple[str, ...] = ()
    tidldiag_version: str = __version__
    _details: Details = field(default=Details(), compare=False)

    @property
    def top(self) -> Finding | None:
        """The first finding, or None when there is none."""
        return self.findings[0] if self.findings else None

    def raise_for_failure(self, fail_on: FailOn = "error") -> None:
        """Raise TidlFailure whenever the command would exit with a non-zero status, `unknown` included."""
        if exit_status(self.verdict, fail_on):
            from tidldiag.rendering.text import brief

            raise TidlFailure(brief(self))

    def to_dict(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> dict[str, Any]:
        report = self._shown(redact, redact_terms)
        return {"schema_version": SCHEMA_VERSION, **serialize.to_plain(report)}

    def to_json(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        return serialize.to_json(self.to_dict(redact=redact, redact_terms=redact_terms))

    def to_text(self, *, verbose: bool = False, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        from tidldiag.rendering.text import report_page

        return report_page(self._shown(redact, redact_terms), verbose).plain()

    def _shown(self, redact: bool, terms: Iterable[str]) -> Report:
        return self

    def __repr__(self) -> str:
        return f"<Report {self.verdict}: {self.top.title if self.top else 'no findings'}>"


def exit_status(verdict: Verdict, fail_on: FailOn) -> int:
    if fail_on not in get_args(FailOn):
        raise UsageError(f"fail_on must be one of {', '.join(get_args(FailOn))}, not {fail_on!r}")
    if fail_on == "never":
        return 0
    return {"ok": 0, "degraded": int(fail_on == "warning"), "failed": 1, "unknown": 3}[verdict]

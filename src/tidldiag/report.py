"""The report, and the ways to show it. Each format is imported when it is first asked for."""

from __future__ import annotations

import dataclasses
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

if TYPE_CHECKING:
    import pandas

SCHEMA_VERSION = 1


class _Lines(NamedTuple):
    source: str
    texts: dict[int, str]

    def lines(self) -> dict[int, str]:
        return dict(self.texts)


class Details(NamedTuple):
    """What a saved report does not hold: each run's events, and the text of each log."""

    events: Sequence[Sequence[Event]] = ()
    excerpts: Sequence[Excerpt | _Lines] = ()
    is_redacted: bool = False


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

            failure = TidlFailure(brief(self))
            failure.report = self
            raise failure

    def to_dict(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> dict[str, Any]:
        return {"schema_version": SCHEMA_VERSION, **serialize.to_plain(shown(self, redact, redact_terms))}

    def to_json(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        return serialize.to_json(self.to_dict(redact=redact, redact_terms=redact_terms))

    def to_text(self, *, verbose: bool = False, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        from tidldiag.rendering.text import report_page

        return report_page(shown(self, redact, redact_terms), verbose).plain()

    def to_markdown(self, *, redact: bool = True, redact_terms: Iterable[str] = ()) -> str:
        """Return the short form for a forum post or an issue."""
        from tidldiag.rendering.markdown import report_markdown

        return report_markdown(shown(self, redact, redact_terms))

    def to_html(self, *, redact: bool = True, redact_terms: Iterable[str] = ()) -> str:
        """Return one self-contained page for a support ticket."""
        from tidldiag.rendering.html import report_html

        return report_html(shown(self, redact, redact_terms))

    def to_junit(self, *, fail_on: FailOn = "error", redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        from tidldiag.rendering.junit import report_junit

        return report_junit(shown(self, redact, redact_terms), fail_on)

    def events_frame(self) -> pandas.DataFrame:
        """Return one row for each distinct event of each run. A report that was loaded from JSON has none."""
        from tidldiag.rendering.frames import events_frame

        return events_frame(self._details.events)

    def memory_frame(self) -> pandas.DataFrame:
        """Return one row for each memory record of each subgraph."""
        from tidldiag.rendering.frames import memory_frame

        return memory_frame(self.runs)

    def layers_frame(self) -> pandas.DataFrame:
        """Return one row for each layer in each subgraph's cycle table."""
        from tidldiag.rendering.frames import layers_frame

        return layers_frame(self.runs)

    def _repr_html_(self) -> str:
        from tidldiag.rendering.html import framed

        return framed(self.to_html(redact=False))

    def __repr__(self) -> str:
        return f"<Report {self.verdict}: {self.top.title if self.top else 'no findings'}>"


def log_lines(report: Report) -> dict[str, dict[int, str]]:
    """Return the lines that the report has of each log, by number. A loaded report has only those that it cites."""
    logs: dict[str, dict[int, str]] = {source.name: {} for source in report.sources}
    logs |= {part.source: part.lines() for part in report._details.excerpts}
    cited = [line for finding in report.findings for line in (*finding.evidence, *finding.consequences)]
    for line in (*cited, *report.unrecognized):
        lines = logs.setdefault(line.source, {})
        if line.text[:20] not in lines.get(line.line, ""):
            lines[line.line] = line.text
    return logs


def shown(report: Report, redact: bool, terms: Iterable[str]) -> Report:
    """Return the report as it may be shown. Terms are hidden even when nothing else is."""
    if not redact and not terms:
        return report
    from tidldiag.redaction.redactor import Redactor

    redactor = Redactor(terms, automatic=redact)
    logs = log_lines(report)
    redactor.learn(text for lines in logs.values() for text in lines.values())
    redactor.learn(event.text for run in report._details.events for event in run if event.kind == "command")
    redactor.learn_from(report)
    hidden = redactor.within(report)
    excerpts = [
        _Lines(redactor.text(name), {number: redactor.text(text) for number, text in lines.items()})
        for name, lines in logs.items()
    ]
    kinds = tuple(dict.fromkeys([*report.redacted, *redactor.hidden_kinds()]))
    return dataclasses.replace(hidden, redacted=kinds, _details=Details((), excerpts, redact))


def exit_status(verdict: Verdict, fail_on: FailOn) -> int:
    if fail_on not in get_args(FailOn):
        raise UsageError(f"fail_on must be one of {', '.join(get_args(FailOn))}, not {fail_on!r}")
    if fail_on == "never":
        return 0
    return {"ok": 0, "degraded": int(fail_on == "warning"), "failed": 1, "unknown": 3}[verdict]

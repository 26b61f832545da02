"""The report, and the ways to show it. Each format is imported when it is first asked for."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tidldiag.core import serialize
from tidldiag.core.report import ReportData, exit_status, plain_report
from tidldiag.core.results import FailOn
from tidldiag.redaction.reports import shown

if TYPE_CHECKING:
    import pandas


class TidlFailure(AssertionError):
    """The diagnosed log is one for which the command would exit with a non-zero status."""

    report: Report


@dataclass(frozen=True, repr=False)
class Report(ReportData):
    """A diagnosis. Findings are in rank order."""

    def raise_for_failure(self, fail_on: FailOn = "error") -> None:
        """Raise TidlFailure whenever the command would exit with a non-zero status, `unknown` included."""
        if exit_status(self.verdict, fail_on):
            from tidldiag.rendering.text import brief

            with self._shown(False, ()) as report:
                failure = TidlFailure(brief(report))
            failure.report = self
            raise failure

    def to_dict(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> dict[str, Any]:
        with self._shown(redact, redact_terms) as report:
            return plain_report(report)

    def to_json(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        return serialize.to_json(self.to_dict(redact=redact, redact_terms=redact_terms))

    def to_text(self, *, verbose: bool = False, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        from tidldiag.rendering.text import report_page

        with self._shown(redact, redact_terms) as report:
            return report_page(report, verbose).plain()

    def to_markdown(self, *, redact: bool = True, redact_terms: Iterable[str] = ()) -> str:
        """Return the short form for a forum post or an issue."""
        from tidldiag.rendering.markdown import report_markdown

        with self._shown(redact, redact_terms) as report:
            return report_markdown(report)

    def to_html(self, *, redact: bool = True, redact_terms: Iterable[str] = ()) -> str:
        """Return one self-contained page for a support ticket."""
        from tidldiag.rendering.html_report import report_html

        with self._shown(redact, redact_terms) as report:
            return report_html(report)

    def to_junit(self, *, fail_on: FailOn = "error", redact: bool = True, redact_terms: Iterable[str] = ()) -> str:
        from tidldiag.rendering.junit import report_junit

        with self._shown(redact, redact_terms) as report:
            return report_junit(report, fail_on)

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

    def accuracy_frame(self) -> pandas.DataFrame:
        """Return one row for each traced layer that was compared with the float model."""
        from tidldiag.rendering.frames import accuracy_frame

        return accuracy_frame(self.runs)

    @contextlib.contextmanager
    def _shown(self, redact: bool, terms: Iterable[str]) -> Iterator[Report]:
        """Give the report as it may be shown, with the tables in force by which it was made."""
        tables = self._details.tables
        with contextlib.nullcontext() if tables is None else tables.in_force():
            yield shown(self, redact, terms)

    def _repr_html_(self) -> str:
        from tidldiag.rendering.html_report import framed

        return framed(self.to_html(redact=False))

    def __repr__(self) -> str:
        return f"<Report {self.verdict}: {self.top.title if self.top else 'no findings'}>"

"""The report as one self-contained page."""

from __future__ import annotations

import base64
import gzip
from operator import itemgetter
from typing import NamedTuple

from markupsafe import escape

from tidldiag.core.report import ReportData, plain_report
from tidldiag.core.results import LogLine
from tidldiag.core.serialize import to_json
from tidldiag.diagnosis import conclusion
from tidldiag.diagnosis.phase_states import phase_states
from tidldiag.knowledge.common_tables import PHASES
from tidldiag.rendering import wording
from tidldiag.rendering.accuracy_view import accuracy_view
from tidldiag.rendering.charts import charts_of
from tidldiag.rendering.html_templates import render_page
from tidldiag.rendering.log_view import log_views
from tidldiag.rendering.partition_view import partition_view
from tidldiag.rendering.support_checklist import STATE_WORDS, support_requests

MAX_BYTES = 4_900_000
_LOG_BYTES = 2_400_000
_PLAIN_JSON_BYTES = 600_000
_PACKED_JSON_BYTES = 1_200_000
_RUNS = 30
_RUNS_WITH_FIGURES = 12
_STATE_WORDS = {
    "stopped": "failed here",
    "stopped_later": "failed here or later",
    "ended": "the log ends here",
    "ahead": "not reached",
    "unseen": "not in the log",
    "skipped": "not in this run",
}


class Download(NamedTuple):
    name: str
    link: str


def report_html(report: ReportData, overview: str = "", regressions: str = "") -> str:
    """Return the page. In a triage it links to `overview` in the folder above, and names the log's `regressions`."""
    download = _download(report)
    scale = 1.0
    while len((page := _render(report, download, overview, regressions, scale)).encode()) > MAX_BYTES and scale > 0.001:
        scale /= 3
    return page


def framed(page: str) -> str:
    """Keep the page's style and ids apart from the notebook that shows it."""
    style = "width:100%;height:44rem;border:0"
    return f'<iframe title="tidldiag report" sandbox="allow-scripts" style="{style}" srcdoc="{escape(page)}"></iframe>'


def _render(report: ReportData, download: Download | None, overview: str, regressions: str, scale: float) -> str:
    logs = log_views(report, int(_LOG_BYTES * scale))
    anchors = {(log.name, row.number): f"L{n}-{row.number}" for n, log in enumerate(logs, 1) for row in log.rows}

    def anchor(line: LogLine) -> str | None:
        return anchors.get((line.source, line.line))

    main = conclusion.main_run(report)
    runs = sorted(enumerate(report.runs, 1), key=lambda pair: (pair[1] is not main, pair[1].verdict != "failed"))
    measured = conclusion.runs_with_figures(report)
    drawn = sorted(measured[: max(1, int(_RUNS_WITH_FIGURES * scale))] if scale > 0.01 else [], key=itemgetter(0))
    return render_page(
        "report.html",
        report=report,
        leading=conclusion.leading_finding(report),
        main=main,
        several=len(report.sources) > 1,
        runs=[(n, run, _strip(report, n)) for n, run in sorted(runs[: max(1, int(_RUNS * scale))], key=itemgetter(0))],
        charts=[(number, chart) for number, run in drawn for chart in charts_of(run)],
        runs_drawn=len(drawn),
        runs_measured=len(measured),
        accuracies=[
            (run.accuracy, accuracy_view(run.accuracy)) for _, run in drawn if run.accuracy and run.accuracy.layers
        ],
        partitions=[(run, partition_view(run)) for _, run in drawn if run.partition],
        details=wording.detail_sections(report),
        requests=support_requests(report, anchors),
        request_words=STATE_WORDS,
        logs=logs,
        anchor=anchor,
        most_findings=max(1, int(60 * scale)),
        most_lines=max(3, int(100 * scale)),
        download=download,
        overview=overview,
        regressions=regressions,
        is_redacted=report._details.is_redacted,
    )


def _strip(report: ReportData, number: int) -> list[tuple[str, str, str]]:
    phases = PHASES()
    states = phase_states(report, number, {phase: entry.mode for phase, entry in phases.items()})
    return [(phases[phase].name, state, _STATE_WORDS.get(state, state)) for phase, state in states.items()]


def _download(report: ReportData) -> Download | None:
    data, name, media = to_json(plain_report(report)).encode(), "tidldiag-report.json", "application/json"
    if len(data) > _PLAIN_JSON_BYTES:
        data, name, media = gzip.compress(data, mtime=0), f"{name}.gz", "application/gzip"
    if len(data) > _PACKED_JSON_BYTES:
        return None
    return Download(name, f"data:{media};base64,{base64.b64encode(data).decode()}")

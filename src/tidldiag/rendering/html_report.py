"""The report as one self-contained page."""

from __future__ import annotations

import base64
import gzip
from typing import NamedTuple

from markupsafe import escape

from tidldiag.core import conclusion
from tidldiag.core.report import ReportData, plain_report
from tidldiag.core.results import LogLine, Run
from tidldiag.core.serialize import to_json
from tidldiag.knowledge.reference import reference
from tidldiag.rendering.charts import charts_of
from tidldiag.rendering.html_templates import render_page
from tidldiag.rendering.log_view import log_views
from tidldiag.rendering.support_checklist import support_requests

MAX_BYTES = 4_900_000
_LOG_BYTES = 2_400_000
_PLAIN_JSON_BYTES = 600_000
_PACKED_JSON_BYTES = 1_200_000
_PHASES_OF_MODE = {
    "compile": ("setup", "import", "calibration", "memory-planning"),
    "inference": ("setup", "creation", "inference"),
}


class Download(NamedTuple):
    name: str
    link: str


def report_html(report: ReportData, overview: str = "") -> str:
    """`overview` is the file name of a triage's overview in the folder above, to which the page then links."""
    download = _download(report)
    scale = 1.0
    while len((page := _render(report, download, overview, scale)).encode()) > MAX_BYTES and scale > 0.001:
        scale /= 3
    return page


def framed(page: str) -> str:
    """Keep the page's style and ids apart from the notebook that shows it."""
    style = "width:100%;height:44rem;border:0"
    return f'<iframe title="tidldiag report" sandbox="allow-scripts" style="{style}" srcdoc="{escape(page)}"></iframe>'


def _render(report: ReportData, download: Download | None, overview: str, scale: float) -> str:
    logs = log_views(report, int(_LOG_BYTES * scale))
    anchors = {(log.name, row.number): f"L{n}-{row.number}" for n, log in enumerate(logs, 1) for row in log.rows}

    def anchor(line: LogLine) -> str | None:
        return anchors.get((line.source, line.line))

    main = conclusion.main_run(report)
    numbered = list(enumerate(report.runs, 1))
    runs = sorted(sorted(numbered, key=lambda pair: pair[1] is not main)[: max(1, int(30 * scale))], key=lambda p: p[0])
    return render_page(
        "report.html",
        report=report,
        leading=conclusion.leading_finding(report),
        main=main,
        runs=[(number, run, _strip(run)) for number, run in runs],
        charts=[(number, chart) for number, run in runs[:6] for chart in charts_of(run)] if scale > 0.1 else [],
        requests=support_requests(report) if report.verdict != "ok" else [],
        logs=logs,
        anchor=anchor,
        most_findings=max(1, int(60 * scale)),
        most_lines=max(3, int(100 * scale)),
        download=download,
        overview=overview,
        is_redacted=report._details.is_redacted,
    )


def _strip(run: Run) -> list[tuple[str, str]]:
    """Give each phase a state: passed, stopped, reached, ahead, or skipped if this kind of run has no such phase."""
    phases = list(reference()["phases"])
    mode, last = (run.context[name].values[0] if name in run.context else None for name in ("mode", "phase"))
    if last not in phases:
        return []
    states = []
    for index, phase in enumerate(phases):
        if phase == last:
            state = "stopped" if run.verdict == "failed" else "reached"
        elif mode in _PHASES_OF_MODE and phase not in _PHASES_OF_MODE[mode]:
            state = "skipped"
        elif index < phases.index(last):
            state = "passed" if mode or phase in run.phases else "unseen"
        else:
            state = "passed" if phase in run.phases else "ahead"
        states.append((reference()["phases"][phase]["name"], state))
    return states


def _download(report: ReportData) -> Download | None:
    data, name, media = to_json(plain_report(report)).encode(), "tidldiag-report.json", "application/json"
    if len(data) > _PLAIN_JSON_BYTES:
        data, name, media = gzip.compress(data, mtime=0), f"{name}.gz", "application/gzip"
    if len(data) > _PACKED_JSON_BYTES:
        return None
    return Download(name, f"data:{media};base64,{base64.b64encode(data).decode()}")

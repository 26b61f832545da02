"""What TI's support asks for, and which of it a report already has."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Literal, NamedTuple

from tidldiag.core.report import ReportData, log_lines
from tidldiag.diagnosis import conclusion
from tidldiag.diagnosis.support_answers import Answer, answer_in
from tidldiag.diagnosis.tables import SUPPORT, SupportRequest
from tidldiag.knowledge.fact_text import fact_in
from tidldiag.rendering.wording import fact_origin

STATE_WORDS = {"have": "here", "attach": "attach", "need": "to add"}


class Request(NamedTuple):
    what: str
    state: Literal["have", "attach", "need"]  # `attach`: the user has it, but this page does not show it.
    text: str
    snippet: str = ""


def support_requests(report: ReportData, lines_shown: Container[tuple[str, int]] = ()) -> list[Request]:
    """List the requests, those that are answered first. `lines_shown` has the log lines that the page shows."""
    if report.verdict == "ok":
        return []
    logs = log_lines(report)
    requests = []
    for entry in SUPPORT().values():
        found = next(filter(None, (answer_in(report, test, logs) for test in entry.has)), None)
        if found:
            requests.append(_answered(entry, found, lines_shown))
        elif not _fits(report, entry.not_for):
            advice = next((other for other in entry.instead if _fits(report, other.for_)), entry)
            requests.append(Request(entry.what, "need", advice.how, advice.snippet))
    return _merged(sorted(requests, key=lambda request: list(STATE_WORDS).index(request.state)))


def _fits(report: ReportData, facts: Mapping[str, str]) -> bool:
    run = conclusion.main_run(report)
    if any(detail.section == facts.get("details") for other in report.runs for detail in other.details):
        return True
    return run is not None and any(conclusion.fact_is(run, name, value) for name, value in facts.items())


def _answered(entry: SupportRequest, found: Answer, lines_shown: Container[tuple[str, int]]) -> Request:
    if found.is_file:
        return Request(entry.what, "attach", entry.read)
    if found.run and found.fact:
        origin = fact_origin(found.run.context[found.fact])
        return Request(entry.what, "have", f"{fact_in(found.run.context, found.fact)} ({origin})")
    if found.run:
        return Request(entry.what, "have", "They are listed in this report.")
    if all((found.source, number) in lines_shown for number in found.lines):
        return Request(entry.what, "have", f"See {found.source}, from line {found.lines[0]:,}.")
    return Request(entry.what, "attach", f"Attach {found.source}, because this report does not show all of it.")


def _merged(requests: list[Request]) -> list[Request]:
    """Make one request of those that the same step answers."""
    merged: dict[object, Request] = {}
    for request in requests:
        key = request[1:] if request.state != "have" else request
        what = f"{merged[key].what} and {request.what[:1].lower()}{request.what[1:]}" if key in merged else request.what
        merged[key] = request._replace(what=what)
    return list(merged.values())

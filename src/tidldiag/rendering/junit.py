"""JUnit XML, as Jenkins and GitLab read it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree import ElementTree

from tidldiag.core.report import ReportData, exit_status
from tidldiag.core.results import FailOn, Verdict
from tidldiag.core.text import printable
from tidldiag.diagnosis.conclusion import run_reports
from tidldiag.rendering import wording
from tidldiag.rendering.text import brief


class Case(NamedTuple):
    name: str
    verdict: Verdict
    rule: str
    message: str
    detail: str


def report_junit(report: ReportData, fail_on: FailOn) -> str:
    """Return one test case for each run, and one for the whole log where the runs do not show its verdict."""
    parts = [
        (f"{part.runs[0].source}, run {number}" if len(report.runs) > 1 else part.runs[0].source, part)
        for number, part in run_reports(report)
    ]
    if all(part.verdict != report.verdict for _, part in parts) and not (parts and report.verdict == "degraded"):
        parts.append((", ".join(source.name for source in report.sources) or "log", report))
    cases = (Case(name, p.verdict, p.top.rule if p.top else "", wording.headline(p), brief(p)) for name, p in parts)
    return junit(cases, fail_on)


def junit(cases: Iterable[Case], fail_on: FailOn) -> str:
    """A failed log is a failure and an undecided one an error, whatever the exit status is asked to be."""
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="tidldiag")
    for case in cases:
        element = ElementTree.SubElement(suite, "testcase", classname="tidldiag", name=printable(case.name), time="0")
        status = exit_status(case.verdict, "error" if fail_on == "never" else fail_on)
        if status:
            attributes = {"message": printable(case.message), "type": printable(case.rule) or case.verdict}
            child = ElementTree.SubElement(element, "error" if case.verdict == "unknown" else "failure", attributes)
        elif case.verdict == "degraded":
            child = ElementTree.SubElement(element, "system-out")
        else:
            continue
        child.text = "\n".join(map(printable, case.detail.split("\n")))
    for element in (suites, suite):
        for key, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(key, str(len(suite.findall(f".//{tag}"))))
    suite.set("skipped", "0")
    suite.set("time", "0")
    ElementTree.indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(suites, encoding="unicode")}\n'

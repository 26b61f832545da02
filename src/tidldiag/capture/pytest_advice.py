"""Diagnoses one test's output, and puts the result on pytest's report of the test."""

from __future__ import annotations

import hashlib
import io
import re
from collections.abc import Iterable
from pathlib import Path

import pytest

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.api.report import Report, TidlFailure
from tidldiag.capture.exception_text import exception_text
from tidldiag.core.environment import default_rule_folders
from tidldiag.core.errors import TidldiagError
from tidldiag.core.files import reason_to_keep, write_atomically
from tidldiag.core.own_output import HTML_REPORT
from tidldiag.core.results import Finding
from tidldiag.diagnosis import conclusion
from tidldiag.evidence.kind import Input
from tidldiag.redaction.reports import shown
from tidldiag.rendering.text import brief

_FALLBACK_TAG = "cpu-fallback"


class Adviser:
    """A diagnosed result gains `tidldiag_cause`. One that still passes gains `tidldiag_option`, which would fail it."""

    def __init__(self, config: pytest.Config) -> None:
        given = self._given = config.option
        try:
            rules = given.tidldiag_rules or default_rule_folders()
            # A test that gets a result has come to its end, so its process did not die.
            self._diagnoser = Diagnoser(given.tidldiag_sdk, given.tidldiag_soc, rules, exit_status=0)
        except TidldiagError as error:
            raise pytest.UsageError(f"tidldiag: {error}") from error
        self._start = config.invocation_params.dir

    def explain_failure(self, result: pytest.TestReport, output: Iterable[str], error: BaseException | None) -> bool:
        """Return whether there was anything to say."""
        report = getattr(error, "report", None) if isinstance(error, TidlFailure) else None
        # A failed assertion may well quote the message that it expected.
        raised = exception_text(error, ignored=(AssertionError, pytest.fail.Exception))
        report = report or self._diagnose(result, [*output, raised])
        finding = conclusion.leading_finding(report)
        if finding is None and report.verdict != "failed":
            return False
        advice = self._record(result, report, finding)
        if add_section := getattr(result.longrepr, "addsection", None):
            add_section("tidldiag", advice)
        else:
            result.sections.append(("tidldiag", advice))
        return True

    def check_pass(self, result: pytest.TestReport, output: list[str]) -> None:
        """Look for trouble that the test did not notice, and fail the test where the options ask for that."""
        if not any(output):
            return
        report = self._diagnose(result, output)
        has_failed, fallback = report.verdict == "failed", self._fallback(report)
        if has_failed and self._given.tidldiag_fail_on_error:
            self._fail(result, "its output shows a failure", report, conclusion.leading_finding(report))
        elif fallback and self._given.tidldiag_fail_on_fallback:
            self._fail(result, "TIDL fell back to the CPU", report, fallback)
        elif has_failed or fallback:
            self._record(result, report, conclusion.leading_finding(report) if has_failed else fallback)
            vars(result)["tidldiag_option"] = f"--tidldiag-fail-on-{'error' if has_failed else 'fallback'}"

    def _fail(self, result: pytest.TestReport, reason: str, report: Report, finding: Finding | None) -> None:
        result.outcome = "failed"
        result.longrepr = f"the test passed, but {reason}\n\n{self._record(result, report, finding)}"

    def _diagnose(self, result: pytest.TestReport, parts: list[str]) -> Report:
        output = io.BytesIO("\n".join(parts).encode("utf-8", "replace"))
        return self._diagnoser.report([Input(result.nodeid, output, is_output=True)])

    def _fallback(self, report: Report) -> Finding | None:
        tagged = {rule.id for rule in self._diagnoser.knowledge.rules if _FALLBACK_TAG in rule.tags}
        return next((f for f in report.findings if f.rule in tagged and f.severity != "info"), None)

    def _record(self, result: pytest.TestReport, report: Report, finding: Finding | None) -> str:
        """Note the cause on the result, write the HTML report, and return the advice."""
        cause = f"{finding.summary} [{finding.rule}]" if finding else "an error that no rule knows"
        vars(result)["tidldiag_cause"] = cause
        advice = brief(report, finding)
        if getattr(self._given, "xmlpath", None) and not self._given.tidldiag_no_redact:  # JUnit files get published.
            hidden = shown(report, True, ())
            advice = brief(hidden, hidden.findings[report.findings.index(finding)] if finding else None)
        return advice + self._write_html(report, f"{name_of(result)}-{result.when}")

    def _write_html(self, report: Report, name: str) -> str:
        if not self._given.tidldiag_html:
            return ""
        stem = re.sub(r"[^A-Za-z0-9_]+", "-", name)[-100:].strip("-")
        digest = hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:8]
        as_given = Path(self._given.tidldiag_html, f"{stem}-{digest}.html")  # The whole path may name the user.
        path = self._start / as_given
        if reason := reason_to_keep(path, HTML_REPORT):
            return f"\n\ndid not replace {as_given}: {reason}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, report.to_html(redact=not self._given.tidldiag_no_redact).encode())
        except OSError as error:
            return f"\n\ncannot write {as_given}: {error.strerror}"
        return f"\n\nreport: {as_given}"


def name_of(result: pytest.TestReport) -> str:
    """A subtest shares its test's id, and differs in the end of its head line."""
    return result.nodeid + (result.head_line or "").removeprefix(result.location[2])

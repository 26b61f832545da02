"""Diagnoses failed tests. Under pytest-xdist the workers diagnose, and the results travel on the test reports."""

from __future__ import annotations

import hashlib
import io
import re
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.api.report import Report, TidlFailure
from tidldiag.capture.descriptors import flush_everything
from tidldiag.capture.exception_text import exception_text
from tidldiag.core import conclusion
from tidldiag.core.errors import TidldiagError
from tidldiag.core.files import write_atomically
from tidldiag.core.results import Finding
from tidldiag.evidence.reader import Input
from tidldiag.rendering import wording
from tidldiag.rendering.text import brief

_FALLBACK_TAG = "cpu-fallback"
_TESTS_LISTED = 5


class Hooks:
    def __init__(self, config: pytest.Config) -> None:
        given = config.option
        try:
            self._diagnoser = Diagnoser(given.tidldiag_sdk, given.tidldiag_soc, given.tidldiag_rules)
        except TidldiagError as error:
            raise pytest.UsageError(f"tidldiag: {error}") from error
        self._folder = config.invocation_params.dir / given.tidldiag_html if given.tidldiag_html else None
        self._fails_fallback = given.tidldiag_fail_on_fallback
        self._causes: dict[str, list[str]] = {}

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, Any, None]:
        """Flush C's buffers while pytest still captures, so that TIDL's output goes to the test that made it."""
        yield
        flush_everything()

    pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        result = (yield).get_result()
        may_hide_fallback = self._fails_fallback and result.passed and call.when == "call"
        if not (result.failed or may_hide_fallback) or hasattr(result, "wasxfail"):
            return
        error = call.excinfo.value if call.excinfo else None
        report = getattr(error, "report", None) if isinstance(error, TidlFailure) else None
        report = report or self._diagnose(result, error)
        finding = self._fallback(report) if result.passed else conclusion.leading_finding(report)
        if finding is None and (result.passed or report.verdict != "failed"):
            return
        advice = brief(report, finding) + self._write_html(report, f"{result.nodeid}-{call.when}")
        if result.passed:
            result.outcome = "failed"
            result.longrepr = f"the test passed, but TIDL fell back to the CPU\n\n{advice}"
        elif hasattr(result.longrepr, "addsection"):
            result.longrepr.addsection("tidldiag", advice)
        else:
            result.sections.append(("tidldiag", advice))
        result.tidldiag_cause = f"{finding.summary} [{finding.rule}]" if finding else "an error that no rule knows"

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if cause := getattr(report, "tidldiag_cause", None):
            self._causes.setdefault(cause, []).append(report.nodeid)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._causes:
            terminalreporter.section("tidldiag: root causes")
        for cause, tests in sorted(self._causes.items(), key=lambda item: (-len(item[1]), item[0])):
            terminalreporter.line(f"{wording.counted(len(tests), 'test')}: {cause}")
            for test in sorted(tests)[:_TESTS_LISTED]:
                terminalreporter.line(f"    {test}")
            if len(tests) > _TESTS_LISTED:
                terminalreporter.line(f"    and {len(tests) - _TESTS_LISTED} more")

    def _diagnose(self, result: pytest.TestReport, error: BaseException | None) -> Report:
        parts = [text for title, text in result.sections if title.startswith("Captured")]
        # A failed assertion may well quote the message that it expected.
        parts.append(exception_text(error, ignored=(AssertionError, pytest.fail.Exception)))
        output = io.BytesIO("\n".join(parts).encode("utf-8", "replace"))
        return self._diagnoser.report([Input(result.nodeid, output, is_output=True)])

    def _fallback(self, report: Report) -> Finding | None:
        tagged = {rule.id for rule in self._diagnoser.knowledge.rules if _FALLBACK_TAG in rule.tags}
        return next((f for f in report.findings if f.rule in tagged and f.severity != "info"), None)

    def _write_html(self, report: Report, name: str) -> str:
        if self._folder is None:
            return ""
        stem = re.sub(r"[^A-Za-z0-9_]+", "-", name)[-100:].strip("-")
        path = Path(self._folder, f"{stem}-{hashlib.sha256(name.encode('utf-8', 'replace')).hexdigest()[:8]}.html")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, report.to_html().encode())
        except OSError as error:
            return f"\n\ncannot write {path}: {error.strerror}"
        return f"\n\nreport: {path}"

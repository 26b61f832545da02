"""Hands each test's output to the adviser, and sums up the causes.

Under pytest-xdist the workers diagnose, and the results travel on the test reports.
"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pytest

from tidldiag.capture.descriptors import flush_everything
from tidldiag.capture.pytest_advice import Adviser, name_of
from tidldiag.evidence.sessions.observation import observing
from tidldiag.rendering.wording import counted

_TESTS_LISTED = 5


class _EndedSubtest(NamedTuple):
    """pytest adds a subtest's own sections only after its report is made, so this waits until that is logged."""

    error: BaseException | None
    output: list[str]
    sections_before: int


@dataclass
class _CurrentTest:
    observed_from: int = 0  # Where the lines of its sessions start, and those of its call.
    call_observed_from: int | None = None
    is_running: bool = False
    is_judged: bool = False
    subtest: _EndedSubtest | None = None
    taken: list[tuple[str, str]] = field(default_factory=list)  # From pytest's capture, by stream, to be given back.
    subtest_output: list[str] = field(default_factory=list)  # What only the subtests' own reports have.


class Hooks:
    def __init__(self, config: pytest.Config) -> None:
        self._adviser = Adviser(config)
        self._capture: Any = config.pluginmanager.get_plugin("capturemanager")
        stack = contextlib.ExitStack()
        config.add_cleanup(stack.close)
        self._observation = stack.enter_context(observing(os.environ, not config.option.tidldiag_no_observe))
        self._test = _CurrentTest()
        self._causes: dict[tuple[str, str], list[str]] = {}  # By the option that would fail the tests, and the cause.

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_teardown(self) -> Generator[None, Any, None]:
        """Flush C's buffers while pytest still captures, so that TIDL's output goes to the test that made it."""
        yield
        flush_everything()

    pytest_runtest_setup = pytest_runtest_teardown

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, Any, None]:
        self._test.is_running = True
        self._test.call_observed_from = self._observation.size()
        yield
        self._test.is_running = False
        flush_everything()
        for stream in ("stdout", "stderr"):
            item.add_report_section("call", stream, "".join(text for name, text in self._test.taken if name == stream))

    def pytest_runtest_logstart(self) -> None:
        self._test = _CurrentTest(self._observation.size())

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        result = (yield).get_result()
        test, error = self._test, call.excinfo.value if call.excinfo else None
        if test.is_running:
            test.subtest = _EndedSubtest(error, self._take_output(), len(result.sections))
        elif hasattr(result, "wasxfail") or result.skipped:
            test.is_judged = True
        elif result.failed:
            self._adviser.explain_failure(result, self._output_of(result), error)
            test.is_judged = True
        elif not test.is_judged and (call.when == "call" or any("teardown" in title for title, _ in result.sections)):
            self._adviser.check_pass(result, self._output_of(result))
            test.is_judged = hasattr(result, "tidldiag_cause")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if subtest := self._test.subtest:
            self._test.subtest = None
            self._judge_subtest(report, subtest)
        if cause := getattr(report, "tidldiag_cause", None):
            self._causes.setdefault((getattr(report, "tidldiag_option", ""), cause), []).append(name_of(report))

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for option in sorted({option for option, _ in self._causes}):
            heading = f"passed in spite of this; {option} fails them" if option else "root causes"
            terminalreporter.section(f"tidldiag: {heading}", yellow=bool(option))
            causes = [(cause, tests) for (own, cause), tests in self._causes.items() if own == option]
            for cause, tests in sorted(causes, key=lambda item: (-len(item[1]), item[0])):
                terminalreporter.line(f"{counted(len(tests), 'test')}: {cause}")
                for test in sorted(tests)[:_TESTS_LISTED]:
                    terminalreporter.line(f"    {test}")
                if len(tests) > _TESTS_LISTED:
                    terminalreporter.line(f"    and {len(tests) - _TESTS_LISTED} more")

    def _output_of(self, result: pytest.TestReport) -> list[str]:
        """Return the test's sessions and output. Later tests may still feed a fixture's session, so it has no count."""
        test = self._test
        lines = self._observation.lines(test.observed_from)
        of_fixtures = len(lines) if test.call_observed_from is None else test.call_observed_from - test.observed_from
        sessions = (lines[:of_fixtures] + self._observation.with_frames(lines[of_fixtures:])).decode()
        return [*filter(None, [sessions]), *_captured(result.sections), *test.subtest_output]

    def _take_output(self) -> list[str]:
        """Return what was printed since the last subtest ended."""
        flush_everything()
        if self._capture is None:
            return []
        out, err = self._capture.read_global_capture()
        self._test.taken += [("stdout", out), ("stderr", err)]
        return [out, err]

    def _judge_subtest(self, result: pytest.TestReport, subtest: _EndedSubtest) -> None:
        """One that passed is judged with its test, as a whole."""
        own = _captured(result.sections[subtest.sections_before :])
        self._test.subtest_output += own
        if not result.failed:
            return
        self._test.is_judged = True
        setup = _captured(result.sections[: subtest.sections_before])
        if sys.version_info >= (3, 11) or own:
            self._adviser.explain_failure(result, [*setup, *own, *subtest.output], subtest.error)
        # Python 3.10's unittest reports all the subtests at the end, when their output cannot be told apart.
        elif not self._adviser.explain_failure(result, setup, subtest.error):
            self._adviser.explain_failure(result, [*setup, *(text for _, text in self._test.taken)], subtest.error)


def _captured(sections: Iterable[tuple[str, str]]) -> list[str]:
    return [text for title, text in sections if title.startswith("Captured")]

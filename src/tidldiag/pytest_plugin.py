"""The pytest plug-in's options. Nothing else is imported unless one of them is given."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tidldiag", "diagnosis of TIDL failures")
    group.addoption("--tidldiag", action="store_true", help="diagnose each failed test's output and exception")
    group.addoption("--tidldiag-html", metavar="DIR", help="also write an HTML report for each diagnosed failure")
    group.addoption(
        "--tidldiag-fail-on-error",
        action="store_true",
        help="also fail a test that passed while its output shows a TIDL failure",
    )
    group.addoption(
        "--tidldiag-fail-on-fallback",
        action="store_true",
        help="also fail a test that passed while TIDL fell back to the CPU",
    )
    group.addoption(
        "--tidldiag-no-redact",
        action="store_true",
        help="leave names, addresses and secrets in HTML reports, and in the advice that goes into --junitxml",
    )
    group.addoption("--tidldiag-no-observe", action="store_true", help="do not look at the options of TIDL sessions")
    group.addoption("--tidldiag-sdk", metavar="VERSION", help="the SDK or tools version")
    group.addoption("--tidldiag-soc", metavar="NAME", help="the SoC")
    group.addoption(
        "--tidldiag-rules",
        metavar="DIR",
        action="append",
        default=[],
        help="add or override rules; default: TIDLDIAG_RULES",
    )


def pytest_configure(config: pytest.Config) -> None:
    given = config.option
    if given.tidldiag or given.tidldiag_html or given.tidldiag_fail_on_error or given.tidldiag_fail_on_fallback:
        from tidldiag.capture.pytest_hooks import Hooks

        config.pluginmanager.register(Hooks(config), "tidldiag-hooks")

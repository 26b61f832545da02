"""Reads a failing TI Deep Learning (TIDL) log and says what went wrong and how to fix it.

Only the names in `__all__` are public. They load on first use, so that importing the package costs nothing.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from tidldiag.version import __version__

if TYPE_CHECKING:
    from tidldiag.api import diagnose, diagnose_file
    from tidldiag.errors import TidldiagError, TidlFailure
    from tidldiag.harness.capture import capture
    from tidldiag.harness.triage import triage
    from tidldiag.harness.triage_model import Triage
    from tidldiag.model import Cause, Fact, Finding, Fix, LogLine, Run, Step
    from tidldiag.report import Report
    from tidldiag.saved import load_report

__all__ = [
    "Cause",
    "Fact",
    "Finding",
    "Fix",
    "LogLine",
    "Report",
    "Run",
    "Step",
    "TidlFailure",
    "TidldiagError",
    "Triage",
    "__version__",
    "capture",
    "diagnose",
    "diagnose_file",
    "load_report",
    "triage",
]

_HOMES = {
    "diagnose": "api",
    "diagnose_file": "api",
    "capture": "harness.capture",
    "triage": "harness.triage",
    "Triage": "harness.triage_model",
    "load_report": "saved",
    "Report": "report",
    "TidldiagError": "errors",
    "TidlFailure": "errors",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'tidldiag' has no attribute {name!r}")
        return getattr(importlib.import_module(f"tidldiag.{_HOMES.get(name, 'model')}"), name)


def __dir__() -> list[str]:
    return list(__all__)

"""Reads a failing TI Deep Learning (TIDL) log and says what went wrong and how to fix it.

Only the names in `__all__` are public. They load on first use, so that importing the package costs nothing.
"""

from __future__ import annotations

import importlib
import sys
from types import ModuleType
from typing import TYPE_CHECKING

from tidldiag.core.version import __version__

if TYPE_CHECKING:
    from tidldiag.api import diagnose, diagnose_file
    from tidldiag.api.report import Report, TidlFailure
    from tidldiag.api.saved import load_report
    from tidldiag.capture.block import capture
    from tidldiag.core.errors import TidldiagError
    from tidldiag.core.results import Cause, Fact, Finding, Fix, LogLine, Run, Step
    from tidldiag.triage.batch import triage
    from tidldiag.triage.results import Triage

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
    "capture": "capture.block",
    "triage": "triage.batch",
    "Triage": "triage.results",
    "load_report": "api.saved",
    "Report": "api.report",
    "TidldiagError": "core.errors",
    "TidlFailure": "api.report",
}


class _Package(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        """Importing the packages `capture` and `triage` must not hide the functions of the same names."""
        if not (name in _HOMES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'tidldiag' has no attribute {name!r}")
        return getattr(importlib.import_module(f"tidldiag.{_HOMES.get(name, 'core.results')}"), name)


def __dir__() -> list[str]:
    return list(__all__)

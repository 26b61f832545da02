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
    from tidldiag.model import Cause, Fact, Finding, Fix, LogLine, Run, Step
    from tidldiag.report import Report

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
    "__version__",
    "diagnose",
    "diagnose_file",
]

_HOMES = {
    "diagnose": "api",
    "diagnose_file": "api",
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

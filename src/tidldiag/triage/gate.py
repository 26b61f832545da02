"""What a triage makes of the exit status."""

from __future__ import annotations

from typing import Literal

from tidldiag.core.report import exit_status
from tidldiag.core.results import FailOn
from tidldiag.triage.results import Triage

Gate = FailOn | Literal["new"]


def triage_status(triage: Triage, fail_on: Gate) -> int:
    """A regression counts as a warning."""
    changes = triage.baseline
    if fail_on == "new":
        if changes is None or not triage.logs:
            return triage_status(triage, "warning")
        return int(bool(changes.new or changes.regressed or changes.missing))
    if any(exit_status(log.verdict, fail_on) == 1 or (log.regressions and fail_on == "warning") for log in triage.logs):
        return 1
    return exit_status(triage.verdict, fail_on)

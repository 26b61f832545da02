"""Completes a run with what `doctor` output shows."""

from __future__ import annotations

from tidldiag.context.run import RunLog


def add_machine(run: RunLog) -> None:
    """Called once the run has these events."""

"""Completes a run with what a model shows."""

from __future__ import annotations

from tidldiag.context.run import RunLog


def add_model(run: RunLog) -> None:
    """Called once the run has these events."""

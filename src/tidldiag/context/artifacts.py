"""Completes a run with what an artifacts folder shows."""

from __future__ import annotations

from tidldiag.context.run import RunLog


def add_artifacts(run: RunLog) -> None:
    """Called once the run has these events."""


def compare_with_model(run: RunLog) -> None:
    """Called last, when an incident has both an artifacts folder and a model."""

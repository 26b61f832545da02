"""Logs: what a program, a board or a shell printed."""

from tidldiag.evidence.kind import Kind, lazily

KIND = Kind(
    name="log",
    claims=lambda given: True,
    read=lazily(f"{__name__}.reader", "read"),
    reconcile=lazily(f"{__name__}.reader", "reconcile"),
    most_inputs=None,
)

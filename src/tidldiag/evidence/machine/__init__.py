"""Machines: what `doctor` printed on a PC or a board."""

from tidldiag.evidence.kind import Kind, lazily
from tidldiag.evidence.log.embedded import EmbeddedLines

KIND = Kind(
    name="machine",
    claims=lambda given: False,
    read=lazily(f"{__name__}.reader", "read"),
    after=("log",),
    is_present=lambda incident: bool(EmbeddedLines.of(incident, "machine")),
)

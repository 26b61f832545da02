"""Sessions: what a Python program asked of TIDL, as `tidldiag run` and `capture` observe it."""

from tidldiag.evidence.kind import Kind, lazily
from tidldiag.evidence.log.embedded import EmbeddedLines

KIND = Kind(
    name="sessions",
    claims=lambda given: False,
    read=lazily(f"{__name__}.reader", "read"),
    after=("log",),
    is_present=lambda incident: bool(EmbeddedLines.of(incident, "sessions")),
)

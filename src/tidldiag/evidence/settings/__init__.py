"""Settings: a compile's options, a detector's prototxt, and the configuration of the stand-alone importer."""

from tidldiag.evidence.kind import Kind, lazily
from tidldiag.evidence.settings.formats import format_of

KIND = Kind(
    name="settings",
    claims=lambda given: given.stream is None and format_of(given.name) is not None,
    read=lazily(f"{__name__}.reader", "read"),
    reconcile=lazily(f"{__name__}.reconciliation", "reconcile"),
    after=("log", "artifacts"),
    most_inputs=None,
    is_present=lambda incident: bool(incident.options) or any(run.options for run in incident.runs),
)

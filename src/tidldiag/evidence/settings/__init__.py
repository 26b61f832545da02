"""Settings: a compile's options, a detector's prototxt, and the configuration of the stand-alone importer."""

from typing import TYPE_CHECKING

from tidldiag.evidence.kind import Kind, lazily
from tidldiag.evidence.settings.formats import format_of

if TYPE_CHECKING:
    from tidldiag.evidence.settings.records import SettingSet


class HandedSettings(list["SettingSet"]):
    """Settings that an earlier kind of evidence found, such as a session's options. They are checked like a file's."""


KIND = Kind(
    name="settings",
    claims=lambda given: given.stream is None and format_of(given.name) is not None,
    read=lazily(f"{__name__}.reader", "read"),
    reconcile=lazily(f"{__name__}.reconciliation", "reconcile"),
    after=("log", "sessions", "artifacts"),
    most_inputs=None,
    is_present=lambda incident: (
        bool(incident.options or incident.get(HandedSettings)) or any(run.options for run in incident.runs)
    ),
)

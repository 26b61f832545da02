"""Lines that another kind of evidence wrote into a log, such as those of `doctor`. They never join the log's runs."""

from __future__ import annotations

from tidldiag.core.events import Event
from tidldiag.evidence.incident import Incident


class EmbeddedLines(dict[str, list[Event]]):
    """The events of such lines, by the name of their kind, which their grammar gives as its `origin`."""

    @classmethod
    def of(cls, incident: Incident, kind: str) -> list[Event]:
        return (incident.get(cls) or cls()).get(kind, [])

"""Reads `doctor` output, alone or pasted into a log."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.log.embedded import EmbeddedLines
from tidldiag.evidence.machine.against_run import add_machines
from tidldiag.evidence.machine.inspection import inspections_of, is_only_doctor_output


def read(inputs: Sequence[Input], incident: Incident) -> None:
    inspections = inspections_of(EmbeddedLines.of(incident, "machine"))
    _name_sources(incident, {inspection.lines[0].source for inspection in inspections})
    add_machines(incident.runs, inspections, incident.given)


def _name_sources(incident: Incident, inspected: set[str]) -> None:
    """Mark the inputs that hold only `doctor` output. A healthy machine must not vouch for a log without TIDL."""
    for index, text in enumerate(incident.excerpts if inspected else ()):
        if text.source in inspected and is_only_doctor_output(text.lines().values()):
            incident.sources[index] = dataclasses.replace(incident.sources[index], sort="machine")
        elif not incident.runs:
            hint = "; for a verdict on the machine, give the `doctor` lines alone" if text.source in inspected else ""
            incident.notices.add(f"{text.source}: no TIDL output was recognised in this log{hint}", incomplete=True)

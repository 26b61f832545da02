"""Reads the observer's lines: each session's options become settings, and its files part of the incident."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from tidldiag.core.events import Event
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.kinds import kind_of
from tidldiag.evidence.log.embedded import EmbeddedLines
from tidldiag.evidence.settings import HandedSettings
from tidldiag.evidence.settings.records import Place, Setting, SettingSet
from tidldiag.evidence.settings.tables import OPTIONS
from tidldiag.evidence.settings.values import value_read

_KIND = "sessions"
_FRAMES, _ARTIFACTS, _SCALES = (
    "advanced_options:calibration_frames",
    "artifacts_folder",
    "advanced_options:quantization_scale_type",
)


class _Session:
    def __init__(self, lines: list[Event]) -> None:
        self.begin, *self._lines = lines
        self.process = str(self.begin.fields["session"]).partition(".")[0]
        self.folder = Path(_decoded(self.begin, "folder"))
        self.options: dict[str, Setting] = {}
        for line in self.of_kind("session_option"):
            key, value = _decoded(line, "key"), _decoded(line, "value")
            earlier = self.options.get(key, Setting(key, "", _place(line)))  # A long value has several lines.
            self.options[key] = earlier._replace(value=earlier.value + value)

    def of_kind(self, kind: str) -> list[Event]:
        return [line for line in self._lines if line.kind == kind]

    def is_whole(self) -> bool:
        return len(self.of_kind("session_option")) == self.begin.fields.get("lines")

    def settings(self, is_live: bool) -> SettingSet:
        """Return the options. Their files are looked for only where the program ran, and if it has not removed any."""
        paths = [self.options[_decoded(line, "key")] for line in self._lines if "existed" in line.fields]
        has_files = is_live and all(os.path.exists(self.folder / path.value) for path in paths)
        models = [Setting("model", _decoded(line, "path"), _place(line)) for line in self.of_kind("session_model")]
        return SettingSet(
            list(self.options.values()),
            reader="compile" if self.begin.fields["task"] == "compile" else "inference",
            folder=self.folder if has_files else None,
            model=next(iter(models), None),
        )

    def target(self) -> tuple[object, ...]:
        """Return what two sessions have in common if they make the same artifacts from the same model."""
        paths = [_decoded(line, "path") for line in self.of_kind("session_model")]
        paths += [self.options[_ARTIFACTS].value] if _ARTIFACTS in self.options else []
        return self.begin.source, self.begin.fields["task"], *(os.path.normpath(self.folder / path) for path in paths)

    def ends(self) -> list[Event]:
        """Return the count of frames, unless a call of the session failed or never returned."""
        return [count for count in self.of_kind("session_frames") if "interrupted" not in count.fields]

    def is_fed(self) -> bool:
        return any(_count(count, "frames") >= self.number(_FRAMES) for count in self.ends())

    def number(self, key: str) -> float:
        value = value_read(self.options[key].value if key in self.options else "", OPTIONS()[key])
        return value if isinstance(value, int | float) else 0


def read(inputs: Sequence[Input], incident: Incident) -> None:
    sessions = list(_sessions(EmbeddedLines.of(incident, _KIND), incident))
    incident.put(HandedSettings(session.settings(incident.is_live) for session in sessions))
    if sessions and not any(session.begin.fields["optimized"] for session in sessions):
        incident.options.setdefault("graph_optimization_level", "ORT_DISABLE_ALL")
    compiles = [session for session in sessions if session.begin.fields["task"] == "compile"]
    fed = {session.target() for session in compiles if session.is_fed()}
    spare = [session for session in compiles if session.ends() and not session.is_fed() and session.target() in fed]
    if spare and all(session.is_fed() or session in spare for session in compiles):
        _excuse_subgraphs(len(spare), incident)
    for index, session in enumerate(sessions):
        is_over = any(later.process == session.process for later in sessions[index + 1 :])
        for count in session.ends() if session not in spare else ():
            run = incident.run_for(count.source)
            incident.add_events(run, _KIND, [_ended(session, count, is_over, incident.is_live)], before_log=is_over)
        if incident.is_live and session.of_kind("session_frames") and _ARTIFACTS in session.options:
            _name_artifacts(Path(os.path.normpath(session.folder / session.options[_ARTIFACTS].value)), incident)


def _excuse_subgraphs(spare_sessions: int, incident: Incident) -> None:
    """Take as finished the subgraphs of sessions that a script made besides the one that it fed, if the counts fit."""
    steps = [event for run in incident.runs for event in run.events if event.fields.get("step") == "subgraph"]
    left = [step for step in steps if step.kind == "step_unfinished"]
    finished = sum(_count(step, "times") for step in steps)
    if sum(_count(step, "total") - _count(step, "done") for step in left) <= spare_sessions * finished:
        for step in left:
            step.kind, step.fields = "step_finished", {"step": "subgraph", "times": 0}


def _count(event: Event, field: str) -> int:
    return int(str(event.fields.get(field, 0)))


def _sessions(lines: Sequence[Event], incident: Incident) -> Iterator[_Session]:
    """Yield each session whose options are all there. A line that was cut lacks its session's name."""
    by_name: dict[object, list[Event]] = {}
    for line in (line for line in lines if "index" in line.fields):
        by_name.setdefault((line.source, line.fields["session"]), []).append(line)
    for own in by_name.values():
        session = _Session(own) if own[0].kind == "session_began" else None
        if session and session.is_whole():
            yield session
        else:
            incident.notices.add(f"{own[0].source}: a session's lines are not all there, so it was not checked")


def _ended(session: _Session, count: Event, is_over: bool, is_live: bool) -> Event:
    models = (os.path.basename(_decoded(line, "path")) for line in session.of_kind("session_model"))
    return _place(count).event(
        "session_ended",
        runtime=session.begin.fields["runtime"],
        task=session.begin.fields["task"],
        model=next(models, None),
        frames=count.fields["frames"],
        calibration_frames=int(session.number(_FRAMES)),
        is_default=int(_FRAMES not in session.options),
        scale_type=int(session.number(_SCALES)),
        is_over=int(is_over),
        is_live=int(is_live),
    )


def _name_artifacts(folder: Path, incident: Incident) -> None:
    """Have the folder read, unless the program left nothing in it."""
    parts_of = kind_of(Input(str(folder))).parts_of if os.access(folder, os.R_OK) else None
    if parts_of and parts_of(folder):
        incident.named_files.append(str(folder))


def _decoded(line: Event, field: str) -> str:
    return unquote(str(line.fields.get(field, "")))


def _place(line: Event) -> Place:
    return Place(line.source, line.line, line.text)

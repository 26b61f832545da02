"""Works out a run's SDK, SoC, runtime, host, mode and phases, each with the line that shows it."""

from __future__ import annotations

from collections.abc import Mapping

from tidldiag.context.run import RunLog
from tidldiag.context.sdk import firmware_fact, sdk_fact
from tidldiag.context.tables import COMPILE_PHASES
from tidldiag.core.errors import UsageError
from tidldiag.core.events import Event
from tidldiag.core.results import Fact
from tidldiag.knowledge.common_tables import SOCS, soc_in, soc_named
from tidldiag.knowledge.sdk_numbers import LEGACY, release_of
from tidldiag.knowledge.tool_releases import exact_version

_CASCADE_LINES = 4
_BOARD_HOST_NAMES = ("-evm", "-sk")
# A compile creates and runs the network in order to calibrate it, and inference partitions the model on loading it.
_PHASE_IN_MODE: dict[tuple[str | None, str], str] = {
    ("compile", "creation"): "calibration",
    ("compile", "inference"): "calibration",
    ("inference", "import"): "setup",
}


def given_facts(sdk: str | None, soc: str | None) -> dict[str, Fact]:
    """Check what the user says about the run."""
    facts = {}
    if sdk is not None:
        release = release_of(str(sdk))
        if release is None:
            raise UsageError(f"`{sdk}` is not an SDK version such as 9.2 or 11.2.1, or a tools tag such as 09_02_09_00")
        facts["sdk"] = Fact((release,), "stated", "--sdk", None)
        if (version := exact_version(str(sdk))) != release:
            facts["sdk_version"] = Fact((version,), "stated", "--sdk", None)
    if soc is not None:
        facts["soc"] = Fact((soc_named(soc),), "stated", "--soc", None)
    return facts


def add_facts(run: RunLog, given: Mapping[str, Fact]) -> None:
    events = run.events
    mode = _noted(events, "mode", prefer="compile")
    found = {
        "sdk": sdk_fact(events),
        "firmware_sdk": firmware_fact(events),
        "tools": _tools(events),
        "soc": _soc(events),
        "runtime": _noted(events, "runtime", avoid="tidlrt"),
        "host": _host(events, mode),
        "mode": mode,
    }
    run.facts = {name: fact for name, fact in {**found, **given}.items() if fact}
    soc = run.facts.get("soc")
    if soc and SOCS()[soc.values[0]].legacy and "sdk" not in given:
        run.facts["sdk"] = Fact((LEGACY,), "inferred", soc.source, soc.line)
    if run.fact("host") == "board" and mode is None and any(event.origin == "tidl" for event in events):
        run.facts["mode"] = Fact(("inference",), "inferred", run.facts["host"].source, run.facts["host"].line)
    _add_phases(run)


def _inferred(value: str, event: Event) -> Fact:
    return Fact((value,), "inferred", event.source, event.line)


def _noted(events: list[Event], key: str, prefer: str = "", avoid: str = "") -> Fact | None:
    noted = [(value, event) for event in events if (value := event.note(key))]
    best = min(noted, key=lambda pair: (pair[0] != prefer, pair[0] == avoid), default=None)
    return best and _inferred(*best)


def _tools(events: list[Event]) -> Fact | None:
    event = next((event for event in events if event.kind == "tools_version" and "version" in event.fields), None)
    return Fact((str(event.fields["version"]),), "stated", event.source, event.line) if event else None


def _soc(events: list[Event]) -> Fact | None:
    for event in events:
        field = event.messages[-1].notes.get("soc_in") if event.messages else None
        if field and (soc := soc_in(str(event.fields.get(field, "")))):
            return Fact((soc,), "stated" if field == "soc" else "inferred", event.source, event.line)
    return None


def _host(events: list[Event], mode: Fact | None) -> Fact | None:
    for event in events:
        if event.clock_host or event.is_remote:
            return _inferred(event.clock_host or "board", event)
    for event in events:
        prompt = str(event.fields.get("prompt", "")).partition("@")[2].partition(":")[0]
        if prompt.endswith(_BOARD_HOST_NAMES):
            return _inferred("board", event)
    if mode and mode.values == ("compile",):
        return Fact(("pc",), "inferred", mode.source, mode.line)
    return _noted(events, "host")


def _add_phases(run: RunLog) -> None:
    """The phase reached is the one in force at the first error, or else the last one in the log."""
    marks = []
    for event in run.events:
        if event.messages and (phase := event.note("phase")) and not (event.is_remote and phase == "setup"):
            marks.append((event, _PHASE_IN_MODE.get((run.fact("mode"), phase), phase)))
    if not marks:
        return
    error = next((event for event in run.events if event.level == "error" and event.origin != "other"), None)
    if error:
        # The first line of a cascade may not say which phase failed, where the next one does.
        own = (
            event for event, _ in marks if event.level == "error" and 0 <= event.order - error.order <= _CASCADE_LINES
        )
        until = next(own, error).order
        marks = [mark for mark in marks if mark[0].order <= until] or marks[:1]
        event, phase = marks[-1]
    else:
        event, phase = max(marks, key=lambda mark: (mark[1] != "setup", mark[0].last_order))
    run.facts["phase"] = _inferred(phase, event)
    seen = {phase for _, phase in marks}
    run.phases = tuple(phase for phase in COMPILE_PHASES() if phase in seen)

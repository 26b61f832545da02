"""Decides from a line's strength and its place in the run whether it is a failure, a suspect or an aside."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.context.run import RunLog
from tidldiag.context.tables import TI_SCRIPTS, UNKNOWN_ERRORS
from tidldiag.core.events import Event
from tidldiag.core.places import Place
from tidldiag.knowledge.tables import table_pattern

_LAST_LINES = 6
_LEADS_BY_LINES = 4
_OWN = ("tidl", "openvx")
_NEVER = float("-inf")


class Course(NamedTuple):
    """How a run went, as far as the place of a line depends on it. The positions are those of `Event.order`."""

    involves_tidl: bool
    is_paste: bool  # The input is a few lines, and none of them shows TIDL.
    started: float  # TIDL's first line.
    worked: float  # Its last line of work.
    finished: float  # The last end of a subgraph's compile or of a frame.
    closed: float  # The first line of the tear-down after that work, or else the run's last line.
    last_line: int
    traced: float  # The first line of a traceback.
    stops_compiling: bool
    failure: Event | None = None  # The first line that is a failure wherever it stands.


def course_of(run: RunLog, involves_tidl: bool, is_paste: bool) -> Course:
    table = UNKNOWN_ERRORS()
    own = [event for event in run.events if event.origin in _OWN and event.level != "error" and event.messages]
    worked = max((event.last_order for event in own if event.kind not in table.tear_down), default=_NEVER)
    course = Course(
        involves_tidl,
        is_paste,
        started=min((event.order for event in own), default=_NEVER),
        worked=worked,
        finished=max(
            (e.last_order for e in run.of_kind(*table.finished) if not e.fields.get("errors")), default=_NEVER
        ),
        closed=min((event.last_order for event in own if event.last_order > worked), default=run.last_line),
        last_line=run.last_line,
        traced=min((event.order for event in run.of_kind("traceback", "traceback_frame")), default=float("inf")),
        stops_compiling=any(stop.fields["compiles"] for stop in run.of_kind("step_unfinished")),
    )
    errors = (event for event in run.events if event.level == "error")
    return course._replace(
        failure=next((e for e in errors if place_of(e, course) in (Place.STATED, Place.FATAL)), None)
    )


def place_of(line: Event, run: Course) -> Place:
    """Return what a line means for its run. This changes neither."""
    table, strength = UNKNOWN_ERRORS(), line.strength
    # An exception without a traceback may be one that the program caught and printed.
    is_fatal = strength == "fatal" and not (line.kind == "python_exception" and line.order < run.traced)
    if line.origin != "other":
        return Place.STATED
    if line.fields.get("ignored"):
        return Place.IGNORED
    if is_fatal and run.involves_tidl:
        return Place.FATAL
    if strength == "none" or any(row.background and row.name == line.speaker for row in table.printers.values()):
        return Place.BACKGROUND
    if line.last_order < run.last_line and table_pattern(table.carries_on).search(line.text):
        return Place.HANDLED
    if strength == "hint":
        return Place.TOO_WEAK
    if not run.involves_tidl:
        says_enough = strength != "weak" or line.likeness or "family" in line.fields
        return Place.PASTED if run.is_paste and says_enough else Place.NOT_TIDL
    if line.last_order < run.finished and not line.is_remote:
        return Place.OUTLIVED
    if run.failure and run.failure.order < line.order:
        return Place.PASSES_ON if strength != "weak" and _only_follows(line) else Place.BESIDE_FAILURE
    if run.failure:
        return Place.GIVES_REASON if _leads_to(line, run.failure, run) else Place.BESIDE_FAILURE
    if line.is_remote:  # Its lines are placed by their clock, so what follows them here says little.
        if line.fields.get("printer") == "c7x":
            return Place.REMOTE if strength == "weak" else Place.FROM_C7X
        return Place.TOO_WEAK if strength == "weak" else Place.REMOTE
    if line.last_order < run.started:
        return Place.BEFORE_START
    is_last = line.last_order >= run.worked
    is_near_end = any(0 <= end - int(line.last_order) < _LAST_LINES for end in (run.closed, run.last_line))
    if strength == "weak" and not (is_last and is_near_end):
        return Place.TOO_WEAK
    if is_last and strength in ("error", "fatal"):
        return Place.LAST_RECORD
    return Place.LAST_WORDS if is_last and _has_second_sign(line, run) else Place.UNCONFIRMED


def shows_tidl(run: RunLog, lines: list[Event]) -> bool:
    """Tell whether TIDL, the C7x or TI's scripts printed something, or a traceback, command or error names them."""
    places = [str(frame.fields.get("file")) for frame in run.of_kind("traceback_frame")]
    return (
        any(event.origin in _OWN or event.is_in_group("ti_script") for event in run.events)
        or names_ti_script(" ".join([*places, *(command.text for command in run.of_kind("command"))]))
        or any(line.kind in UNKNOWN_ERRORS().own or _names_tidl(line) for line in lines)
    )


def names_ti_script(text: str) -> bool:
    return any(part in text.lower().replace("tidldiag", "") for part in TI_SCRIPTS())


def _names_tidl(line: Event) -> bool:
    is_heard = line.strength != "hint" or line.is_remote
    return is_heard and table_pattern(UNKNOWN_ERRORS().names_tidl).search(line.text) is not None


def _has_second_sign(line: Event, run: Course) -> bool:
    """Tell whether, besides its wording, a line resembles a known error, names TIDL, or ends an unfinished compile."""
    if line.likeness:
        return True
    is_weak = line.strength == "weak"
    if table_pattern(UNKNOWN_ERRORS().played_down).search(line.text) or (is_weak and "family" not in line.fields):
        return False
    return (not is_weak and _names_tidl(line)) or (run.stops_compiling and line.last_order >= run.last_line - 1)


def _leads_to(line: Event, failure: Event, run: Course) -> bool:
    """Tell whether a line states the reason for a failure that comes next and states none."""
    if failure.is_within("python_exception") and failure.body and not _only_follows(failure):
        return False
    is_record, states_cause = line.strength in ("error", "fatal"), "family" in line.fields and not _only_follows(line)
    is_near = failure.order - line.last_order <= _LEADS_BY_LINES and (states_cause or is_record)
    is_reason = is_near or (is_record and states_cause and line.order > run.started)
    return is_reason and (failure.is_in_group("aftermath") or _only_follows(failure))


def _only_follows(line: Event) -> bool:
    return line.kind == "run_exited" or line.fields.get("family") in UNKNOWN_ERRORS().consequences

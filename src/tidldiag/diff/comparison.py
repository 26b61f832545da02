"""Compares what a passing run and a failing run mean, and not their text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from tidldiag.api.report import Report
from tidldiag.core import conclusion
from tidldiag.core.events import Event
from tidldiag.core.results import LogLine, Run
from tidldiag.rendering import wording

SCHEMA_VERSION = 1
# Compared elsewhere, or different in any two runs.
_OTHER_KINDS = {"command", "option", "traceback_frame", "layer_cycles", "memory_record", "model_started", "model_file"}
_VERSION_KINDS = {"firmware_version": "firmware", "runtime_version": "runtime version", "model_opset": "opset"}
_PLACE_FIELDS = {"function", "source_line", "location", "table", "pass"}
# Layer names have slashes too, so a path is known by where it starts or by its extension.
_PATH = (
    r"(?<![\w/])(?:~|\.{1,2}|/(?:home|root|opt|tmp|usr|mnt|srv|var|data|work\w*))/\S*|(?<!\S)\S*/[\w.-]*\.[a-z]{2,8}\b"
)
_INCIDENTAL = re.compile(rf"{_PATH}|0x[0-9a-fA-F]{{9,}}|\d+(?:[-:]\d+){{2}}\S*|\d+\.\d+ ?s:")
_PATH_NAMES = ("path", "folder", "dir", "file")
_MEMORY_TOLERANCE = 0.01


@dataclass(frozen=True)
class Difference:
    """One thing that differs. A side is None where its log does not show it."""

    section: str
    name: str
    good: str | None
    bad: str | None


@dataclass(frozen=True)
class Parting:
    """The last event that both runs share, as the bad log has it, and the next one of each. None is a log's end."""

    shared: LogLine | None
    good: LogLine | None
    bad: LogLine | None


@dataclass(frozen=True)
class Comparison:
    good: str
    bad: str
    same: bool
    differences: tuple[Difference, ...]
    parting: Parting | None


def compare(good: Report, bad: Report) -> Comparison:
    has_events = bool(good._details.events and bad._details.events)
    sides = [dict(_meaning(report, has_events)) for report in (good, bad)]
    order = ["result", "environment", "options", "offload", "memory", "findings"]
    differences = tuple(
        Difference(*key, sides[0].get(key), sides[1].get(key))
        for key in sorted({**sides[0], **sides[1]}, key=lambda key: order.index(key[0]))
        if _differs(key[0], sides[0].get(key), sides[1].get(key))
    )
    parting = _parting(_events(good), _events(bad)) if has_events else None
    good_name, bad_name = (", ".join(source.name for source in report.sources) for report in (good, bad))
    return Comparison(good_name, bad_name, not differences and parting is None, differences, parting)


def _events(report: Report) -> Sequence[Event]:
    run = conclusion.main_run(report)
    return next(
        (events for other, events in zip(report.runs, report._details.events, strict=False) if other is run), ()
    )


def _meaning(report: Report, with_events: bool) -> Iterator[tuple[tuple[str, str], str]]:
    yield ("result", "verdict"), report.verdict
    for finding in reversed(report.findings):
        yield ("findings", finding.rule), finding.title
    run = conclusion.main_run(report)
    if run is None:
        return
    for name, fact in run.context.items():
        yield ("result" if name == "phase" else "environment", name), wording.fact_text(name, fact)
    for event in _events(report) if with_events else ():
        if event.kind in _VERSION_KINDS:
            yield (
                ("environment", _VERSION_KINDS[event.kind]),
                str(event.fields.get("version", event.fields.get("opset"))),
            )
    yield from ((("options", name), value) for name, value in run.options.items() if not name.endswith(_PATH_NAMES))
    yield from ((("offload", name), str(value)) for name, value in _offload(run) if value is not None)
    for pool in run.memory_pools:
        yield ("memory", f"{pool.space}, {pool.attribute.lower()}"), f"{pool.needed_kb:.2f} KB"


def _offload(run: Run) -> Iterator[tuple[str, int | None]]:
    if offload := run.offload:
        yield from (("offloaded nodes", offload.offloaded), ("total nodes", offload.total))
        yield "subgraphs", offload.subgraphs
        yield from ((f"{op} on Arm", count) for op, count in Counter(n.op for n in offload.on_arm if n.op).items())


def _differs(section: str, good: str | None, bad: str | None) -> bool:
    if good is None or bad is None:
        return bool(good or bad)
    if section == "memory":
        sizes = [float(text.partition(" ")[0]) for text in (good, bad)]
        return abs(sizes[0] - sizes[1]) > _MEMORY_TOLERANCE * max(sizes)
    return _INCIDENTAL.sub("*", good) != _INCIDENTAL.sub("*", bad)


def _signature(event: Event) -> Hashable:
    if event.level == "progress":
        return event.kind
    fields = ((name, value) for name, value in event.fields.items() if name not in (*_PLACE_FIELDS, *_PATH_NAMES))
    return event.kind, *(
        (name, value if name == "node" else _INCIDENTAL.sub("*", str(value))) for name, value in fields
    )


def _steps(events: Sequence[Event]) -> dict[Hashable, Event]:
    """Return the first of each meaning, in order."""
    steps: dict[Hashable, Event] = {}
    for event in events:
        is_compared = event.kind not in (*_OTHER_KINDS, *_VERSION_KINDS, "tools_version") and event.messages
        if is_compared and (event.origin != "other" or event.has_flag("fatal")):
            steps.setdefault(_signature(event), event)
    return steps


def _parting(good_events: Sequence[Event], bad_events: Sequence[Event]) -> Parting | None:
    """A chattier debug level is not a parting, so progress that only one side prints counts only at its end."""
    good, bad = _steps(good_events), _steps(bad_events)
    shared: Hashable = None
    own = None
    for key, event in bad.items():
        if key in good:
            shared = key
        elif event.level in ("error", "warning") or (event.level == "info" and _has_kind(good, event.kind)):
            own = event
            break
    keys = list(good)
    ahead = [good[key] for key in keys[keys.index(shared) + 1 if shared else 0 :] if key not in bad or own]
    if own is None and not ahead:
        return None
    twin = next((event for event in ahead if own and event.kind == own.kind), ahead[0] if ahead else None)
    return Parting(*(_line(event) for event in (bad.get(shared), twin, own)))


def _has_kind(steps: dict[Hashable, Event], kind: str) -> bool:
    return any(event.kind == kind for event in steps.values())


def _line(event: Event | None) -> LogLine | None:
    return LogLine(event.source, event.line, event.text, event.count) if event else None

"""Compares what a passing run and a failing run mean, and not their text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tidldiag.api.report import Report
from tidldiag.core.events import Event
from tidldiag.core.results import Run
from tidldiag.diagnosis import conclusion
from tidldiag.diff.cycles import cycle_differences
from tidldiag.diff.divergence import first_divergence
from tidldiag.diff.incidental import without_incidentals
from tidldiag.diff.results import Comparison, Difference, Parting
from tidldiag.diff.tables import COMPARISON
from tidldiag.knowledge.fact_text import fact_text
from tidldiag.rendering.figures import time_parts

_SECTIONS = ("result", "environment", "options", "offload", "memory", "time", "cycles", "findings")
_TOLERANCES = {"memory": 0.01, "time": 0.1}
_Key = tuple[str, str]  # A section, and a name in it.


class _Side(NamedTuple):
    number: int
    run: Run | None
    events: Sequence[Event]


class _RunComparison(NamedTuple):
    number: int
    differences: list[Difference]
    parting: Parting | None


def compare(good: Report, bad: Report) -> Comparison:
    """Compare the runs that the verdicts rest on or, where those are alike, the first two like runs that are not."""
    has_events = bool(good._details.events and bad._details.events)
    goods, bads = _sides(good, has_events), _sides(bad, has_events)
    main_good, main_bad = _main(good, goods), _main(bad, bads)
    are_paired = len(goods) == len(bads) > 1
    pairs = [(main_good, main_bad)]
    if are_paired:
        pairs = [(goods[main_bad.number - 1], main_bad), *zip(goods, bads, strict=True)]
    unlike = (one for one in (_compare_runs(*pair) for pair in pairs) if one.differences or one.parting)
    runs = next(unlike, _RunComparison(0, [], None))
    differences = [*_differences(_outcome(good), _outcome(bad)), *runs.differences]
    differences.sort(key=lambda difference: _SECTIONS.index(difference.section))
    good_name, bad_name = (", ".join(source.name for source in report.sources) for report in (good, bad))
    is_same = not differences and runs.parting is None
    number = runs.number if are_paired and runs.number else None
    return Comparison(good_name, bad_name, is_same, tuple(differences), runs.parting, number)


def _sides(report: Report, with_events: bool) -> list[_Side]:
    events = report._details.events
    return [_Side(index + 1, run, events[index] if with_events else ()) for index, run in enumerate(report.runs)]


def _main(report: Report, sides: list[_Side]) -> _Side:
    run = conclusion.main_run(report)
    return next((side for side in sides if side.run is run), _Side(0, None, ()))


def _compare_runs(good: _Side, bad: _Side) -> _RunComparison:
    differences = list(_differences(dict(_values(good)), dict(_values(bad))))
    differences += cycle_differences(good.run.layers if good.run else (), bad.run.layers if bad.run else ())
    return _RunComparison(bad.number, differences, first_divergence(good.events, bad.events))


def _outcome(report: Report) -> dict[_Key, str]:
    findings = {("findings", finding.rule): finding.title for finding in reversed(report.findings)}
    return {("result", "verdict"): report.verdict, **findings}


def _values(side: _Side) -> Iterator[tuple[_Key, str]]:
    run, table = side.run, COMPARISON()
    if run is None:
        return
    for name, fact in run.context.items():
        yield ("result" if name == "phase" else "environment", name), fact_text(name, fact)
    for event in side.events:
        if version := table.versions.get(event.kind):
            yield ("environment", version.name), str(event.fields.get(version.field))
    paths = tuple(table.path_names)
    yield from ((("options", name), value) for name, value in run.options.items() if not name.endswith(paths))
    yield from ((("offload", name), str(value)) for name, value in _offload(run) if value is not None)
    for pool in run.memory_pools:
        yield ("memory", f"{pool.space}, {pool.attribute.lower()}"), f"{pool.needed_kb:.2f} KB"
    for timing in run.timings:
        model = f"{timing.model}, " if run.timings[1:] else ""
        figures = {"each frame": timing.latency_ms, "frame rate": timing.fps, **time_parts(timing)}
        for name, value in ((name, value) for name, value in figures.items() if value is not None):
            yield ("time", model + name), f"{value} {'fps' if name == 'frame rate' else 'ms'}"


def _offload(run: Run) -> Iterator[tuple[str, int | None]]:
    if offload := run.offload:
        yield from (("offloaded nodes", offload.offloaded), ("total nodes", offload.total))
        yield "subgraphs", offload.subgraphs
        yield from ((f"{op} on Arm", count) for op, count in Counter(n.op for n in offload.on_arm if n.op).items())


def _differences(good: Mapping[_Key, str], bad: Mapping[_Key, str]) -> Iterator[Difference]:
    for key in {**good, **bad}:
        if _differs(key[0], good.get(key), bad.get(key)):
            yield Difference(*key, good.get(key), bad.get(key))


def _differs(section: str, good: str | None, bad: str | None) -> bool:
    if good is None or bad is None:
        return bool(good or bad)
    if section in _TOLERANCES:
        sizes = [float(text.partition(" ")[0]) for text in (good, bad)]
        return abs(sizes[0] - sizes[1]) > _TOLERANCES[section] * max(sizes)
    return without_incidentals(good) != without_incidentals(bad)

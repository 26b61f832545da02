"""Gathers the time of a frame, and how it divides, from what TI's programs print."""

from __future__ import annotations

from collections.abc import Mapping

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import Timing

_FIGURES = ("ms", "us", "fps", "without_copy_ms", "c7x_ms", "milliseconds", "copy_ms")
_MODELS = 50


def add_timings(run: RunLog) -> None:
    """Keep each model's last figures. Those of host emulation and of a compile say nothing of a board."""
    if run.fact("host") == "pc" or run.fact("mode") == "compile":
        return
    models: dict[str, tuple[dict[str, float], Event]] = {}
    model = ""
    for event in (event for event in run.events if event.is_in_group("timing")):
        model = str(event.fields.get("model", model))
        if found := {name: float(event.fields[name]) for name in _FIGURES if float(event.fields.get(name, 0)) > 0}:
            models.setdefault(model, ({}, event))[0].update(found)
    if (stats := run.having("subgraph_times", "copy_out_us")) and len(models) < 2:
        figures, _ = models.setdefault(next(iter(models), ""), ({}, stats[-1]))
        if not figures.keys() & {"c7x_ms", "milliseconds"}:
            figures |= _subgraph_figures(run, stats)
    timed = [(_timing(name, figures, event), event) for name, (figures, event) in models.items() if figures][:_MODELS]
    run.timings = tuple(timing for timing, _ in timed)
    run.events += [_time_split(timing, event) for timing, event in timed if timing.c7x_ms]


def _subgraph_figures(run: RunLog, stats: list[Event]) -> dict[str, float]:
    """Return the mean of a frame's subgraphs. The first frame is left out where there are others."""
    subgraphs = (run.offload and run.offload.subgraphs) or sum(event.count for event in run.of_kind("subgraph_create"))
    steady = stats[subgraphs:] or stats

    def frame_ms(*names: str) -> float:
        return subgraphs * sum(float(event.fields[name]) for name in names for event in steady) / len(steady) / 1000

    found = {"c7x_ms": frame_ms("c7x_us"), "copy_ms": frame_ms("copy_in_us", "copy_out_us")}
    return found if found["c7x_ms"] > 0 else {}


def _timing(model: str, figures: Mapping[str, float], event: Event) -> Timing:
    whole, without_copy = figures.get("ms") or figures.get("us", 0) / 1000, figures.get("without_copy_ms")
    c7x, copy = figures.get("c7x_ms") or figures.get("milliseconds"), figures.get("copy_ms")
    if whole and without_copy and whole > without_copy:  # With several subgraphs TI's scripts print the two alike.
        copy = whole - without_copy
    latency = whole or (without_copy and without_copy + (copy or 0)) or None
    arm = max(0, latency - c7x - (copy or 0)) if latency and c7x else None
    rounded = (value if value is None else round(value, 2) for value in (latency, figures.get("fps"), c7x, copy, arm))
    return Timing(model, event.line, *rounded)


def _time_split(timing: Timing, event: Event) -> Event:
    parts = {"c7x_ms": timing.c7x_ms, "copy_ms": timing.copy_ms, "arm_ms": timing.arm_ms}
    known = {name: value for name, value in parts.items() if value is not None}
    return derive("time_split", event, total_ms=round(sum(known.values()), 2), **known)

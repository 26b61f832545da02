"""Completes the runs of an incident."""

from __future__ import annotations

from collections.abc import Mapping

from tidldiag.context.derived import derive
from tidldiag.context.facts import add_facts
from tidldiag.context.merging import merge
from tidldiag.context.run import RunLog
from tidldiag.context.summary import add_layers, add_offload, add_options
from tidldiag.core.results import Fact


def build_runs(logs: list[list[RunLog]], given: Mapping[str, Fact]) -> list[RunLog]:
    runs = merge(logs)
    for run in runs:
        add_facts(run, given)
        _add_end(run)
        add_options(run)
        add_offload(run)
        add_layers(run)
        run.events.sort(key=lambda event: event.order)
    share_soc(runs)
    return runs


def share_soc(runs: list[RunLog]) -> None:
    """An incident that names one SoC is taken to be about that SoC throughout."""
    named = {run.facts["soc"].values: run.facts["soc"] for run in runs if "soc" in run.facts}
    if len(named) == 1:
        fact = next(iter(named.values()))
        for run in runs:
            run.facts.setdefault("soc", Fact(fact.values, "inferred", fact.source, fact.line))


def _add_end(run: RunLog) -> None:
    own = [event for event in run.events if event.origin != "other"] or run.events
    last = max(own, key=lambda event: event.last_order)
    end = derive("run_end", last, followed_by=run.followed_by, last_kind=last.kind)
    end.order = end.last_order = max(event.last_order for event in run.events) + 1
    run.events.append(end)

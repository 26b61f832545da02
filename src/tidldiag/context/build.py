"""Completes the runs of an incident."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tidldiag.context.cores import name_remote_cores
from tidldiag.context.derived import derive
from tidldiag.context.facts import add_facts
from tidldiag.context.layer_cycles import add_layers
from tidldiag.context.run import RunLog
from tidldiag.context.summary import add_offload, add_options
from tidldiag.context.work_steps import add_work_steps
from tidldiag.core.results import Fact


def build_runs(runs: list[RunLog], given: Mapping[str, Fact]) -> list[RunLog]:
    name_remote_cores(runs)
    for run in runs:
        add_facts(run, given)
        _say_what_facts_are_about(run, given)
        _add_end(run)
        add_options(run)
        add_offload(run)
        add_layers(run)
        run.events.sort(key=lambda event: event.order)
    add_work_steps(runs)
    share_soc(runs)
    return runs


def _say_what_facts_are_about(run: RunLog, given: Mapping[str, Fact]) -> None:
    about: Any = "compile" if run.fact("mode") == "compile" else run.fact("host")
    run.facts = {name: fact if name in given else replace(fact, about=about) for name, fact in run.facts.items()}


def share_soc(runs: list[RunLog]) -> None:
    """Give every run the SoC that the incident names, if it names only one. A PC's says nothing of a board's."""
    socs = (run.facts["soc"] for run in runs if "soc" in run.facts)
    named = {fact.values: fact for fact in socs if fact.about != "pc"}
    if len(named) == 1:
        fact = next(iter(named.values()))
        for run in runs:
            run.facts.setdefault("soc", replace(fact, basis="inferred"))


def _add_end(run: RunLog) -> None:
    own = [event for event in run.events if event.origin != "other"] or run.events
    last = max(own, key=lambda event: event.last_order)
    end = derive("run_end", last, followed_by=run.followed_by, last_kind=last.kind)
    end.order = end.last_order = max(event.last_order for event in run.events) + 1
    run.events.append(end)

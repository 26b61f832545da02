"""Runs the stages in turn: evidence, context, diagnosis."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tidldiag.api.report import Report
from tidldiag.context.artifacts.completion import add_artifacts, compare_with_model
from tidldiag.context.build import build_runs
from tidldiag.context.errors.weighing import weigh_errors
from tidldiag.context.files import join, run_for_files
from tidldiag.context.machine.inspection import is_only_doctor_output
from tidldiag.context.model.completion import add_model
from tidldiag.context.run import RunLog
from tidldiag.context.splitter import EventBudget, split_runs
from tidldiag.context.target import release_notices
from tidldiag.core.errors import UsageError
from tidldiag.core.notices import Notices
from tidldiag.core.report import Details, LogText
from tidldiag.core.results import Fact, Run, Source, Verdict
from tidldiag.core.text import printable
from tidldiag.diagnosis.engine import diagnose_runs
from tidldiag.evidence.choice import Sort, read, sort_of
from tidldiag.evidence.reader import Input, Setting
from tidldiag.knowledge.packs import Knowledge

# In the order of reading: the artifacts may tell for which release the model is to be judged.
_FILE_CONTEXT = {"artifacts": add_artifacts, "model": add_model}


class Incident(NamedTuple):
    runs: list[RunLog]
    sources: list[Source]
    excerpts: list[LogText]
    notices: Notices


def read_incident(
    inputs: Iterable[Input],
    knowledge: Knowledge,
    given: Mapping[str, Fact],
    exhaustive: bool = False,
    options: Mapping[str, object] | None = None,
) -> Incident:
    incident = Incident([], [], [], Notices())
    setting = Setting(knowledge, incident.notices, given, options or {}, exhaustive)
    budget = EventBudget(incident.notices)
    logs: list[list[RunLog]] = []
    files: dict[Sort, Input] = {}
    for one in inputs:
        if (sort := sort_of(one)) == "log":
            logs.append(_read_log(one, setting, budget, incident))
        elif files.setdefault(sort, one) is not one:
            raise UsageError(f"give {files[sort].name} and {one.name} in separate calls: each is an incident")
    incident.runs.extend(build_runs(logs, given))
    weigh_errors(incident.runs, knowledge)
    _set_doctor_output_apart(incident)
    if files:
        _read_files(files, setting, incident)
    for text in release_notices(incident.runs):
        incident.notices.add(text)
    return incident


def _read_log(log: Input, setting: Setting, budget: EventBudget, incident: Incident) -> list[RunLog]:
    events, text = read(log, setting)
    assert text is not None
    runs = split_runs(events, text.source, budget)
    runs[-1].last_line = text.line_count
    incident.sources.append(Source(text.source, text.line_count, tuple(text.identities)))
    incident.excerpts.append(text)
    return runs


def _set_doctor_output_apart(incident: Incident) -> None:
    """A healthy machine must not vouch for a log that shows nothing of TIDL."""
    events = [event for run in incident.runs for event in run.events]
    inspected = {event.source for event in events if event.origin == "machine"}
    has_log = any(event.origin != "machine" for event in events)
    for index, text in enumerate(incident.excerpts if inspected else ()):
        if text.source in inspected and is_only_doctor_output(text.lines().values()):
            incident.sources[index] = dataclasses.replace(incident.sources[index], sort="machine")
        elif not has_log:
            hint = "; for a verdict on the machine, give the `doctor` lines alone" if text.source in inspected else ""
            incident.notices.add(f"{text.source}: no TIDL output was recognised in this log{hint}", incomplete=True)


def _read_files(files: Mapping[Sort, Input], setting: Setting, incident: Incident) -> None:
    for log in incident.sources if not incident.runs else ():
        incident.notices.add(f"{log.name}: no TIDL output was recognised in this log", incomplete=True)
    run = run_for_files(incident.runs, next(iter(files.values())).name, setting.facts)
    for sort in sorted(files, key=list(_FILE_CONTEXT).index):
        known = setting._replace(facts=run.facts, options={**run.options, **setting.options}, offload=run.offload)
        join(run, read(files[sort], known).events, files[sort].name, sort)
        _FILE_CONTEXT[sort](run)
        incident.sources.append(Source(printable(files[sort].name), 0, sort=sort))
    if len(files) == len(_FILE_CONTEXT):
        compare_with_model(run)
    run.events.sort(key=lambda event: event.order)


def report_on(incident: Incident, knowledge: Knowledge) -> Report:
    diagnosis = diagnose_runs(incident.runs, knowledge, incident.notices)
    return Report(
        verdict=diagnosis.verdict,
        sources=tuple(incident.sources),
        runs=tuple(map(_public_run, incident.runs, diagnosis.run_verdicts)),
        findings=diagnosis.findings,
        unrecognized=diagnosis.unrecognized,
        notices=incident.notices.texts(),
        unread=incident.notices.unread(),
        _details=Details([run.events for run in incident.runs], incident.excerpts),
    )


def _public_run(run: RunLog, verdict: Verdict) -> Run:
    return Run(
        source=run.source,
        first_line=run.first_line,
        last_line=run.last_line,
        verdict=verdict,
        context=run.facts,
        phases=run.phases,
        remote_cores=tuple(sorted({str(event.fields["core"]) for event in run.events if event.is_remote})),
        options=run.options,
        offload=run.offload,
        memory_records=run.memory_records,
        memory_pools=run.memory_pools,
        layers=run.layers,
        partition=run.partition,
        details=tuple(run.details),
    )

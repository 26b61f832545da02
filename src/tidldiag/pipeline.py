"""Runs the stages in turn: read, parse, context, diagnose."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tidldiag.context.build import build_runs
from tidldiag.context.run import RunLog
from tidldiag.context.splitter import EventBudget, split_runs
from tidldiag.diagnosis.engine import diagnose_runs
from tidldiag.diagnosis.pack import Knowledge
from tidldiag.limits import Notices
from tidldiag.model import Fact, Run, Source, Verdict
from tidldiag.parsing.scanner import Scanner
from tidldiag.reading.chunks import read_chunks
from tidldiag.reading.clean import printable
from tidldiag.reading.excerpt import Excerpt
from tidldiag.reading.streams import Readable
from tidldiag.report import Details, Report


class Log(NamedTuple):
    name: str
    stream: Readable
    is_output: bool = False


class Incident(NamedTuple):
    runs: list[RunLog]
    excerpts: list[Excerpt]
    notices: Notices


def read_incident(
    logs: Iterable[Log], knowledge: Knowledge, given: Mapping[str, Fact], exhaustive: bool = False
) -> Incident:
    notices = Notices()
    budget = EventBudget(notices)
    runs, excerpts = [], []
    for log in logs:
        name = printable(log.name)
        excerpt = Excerpt(name)
        events = Scanner(knowledge.grammar, excerpt, notices, exhaustive).events(
            read_chunks(log.stream, name, notices, log.is_output)
        )
        runs.append(split_runs(events, name, budget))
        runs[-1][-1].last_line = excerpt.line_count
        excerpts.append(excerpt)
    return Incident(build_runs(runs, given), excerpts, notices)


def report_on(incident: Incident, knowledge: Knowledge) -> Report:
    diagnosis = diagnose_runs(incident.runs, knowledge.rules, incident.notices)
    return Report(
        verdict=diagnosis.verdict,
        sources=tuple(Source(part.source, part.line_count, tuple(part.identities)) for part in incident.excerpts),
        runs=tuple(map(_public_run, incident.runs, diagnosis.run_verdicts)),
        findings=diagnosis.findings,
        unrecognized=diagnosis.unrecognized,
        notices=incident.notices.texts(),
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
    )

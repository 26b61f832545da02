"""Runs the stages in turn: evidence, context, diagnosis."""

from __future__ import annotations

from collections.abc import Iterable

from tidldiag.api.report import Report
from tidldiag.context.run import RunLog
from tidldiag.context.target import release_notices
from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.report import Details
from tidldiag.core.results import Run, Verdict
from tidldiag.core.text import printable
from tidldiag.diagnosis.engine import diagnose_runs
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input, Kind
from tidldiag.evidence.kinds import all_kinds, kind_of


def read_incident(inputs: Iterable[Input], incident: Incident) -> Incident:
    """Let each kind of evidence read its inputs into `incident`, and then reconcile them with the others'."""
    with incident.knowledge.tables.in_force():
        claimed = [(kind_of(given), given) for given in inputs]
        present = []
        for kind in all_kinds():
            own = [given for owner, given in claimed if owner is kind]
            if kind.most_inputs is not None and len(own) > kind.most_inputs:
                names = " and ".join(given.name for given in own[kind.most_inputs - 1 :][:2])
                raise UsageError(f"give {names} in separate calls: each is an incident")
            if kind.most_inputs and incident.sources and own and all(given.is_member for given in own):
                if _read_or_note(kind, own, incident, "a member of the archive", incomplete=True):
                    present.append(kind)
            elif own or (kind.is_present and kind.is_present(incident)):
                kind.read(own, incident)
                present.append(kind)
            elif _read_named_file(kind, incident):
                present.append(kind)
        for reconcile in filter(None, (kind.reconcile for kind in present)):
            reconcile(incident)
        for text in release_notices(incident.runs):
            incident.notices.add(text)
    for run in incident.runs:
        run.has_other_logs = len(incident.excerpts) > 1
        run.events.sort(key=lambda event: event.order)
    return incident


def _read_named_file(kind: Kind, incident: Incident) -> bool:
    """Read the file of this kind that the inputs name. A whole run is judged without its files too."""
    named = [given for given in map(Input, dict.fromkeys(incident.named_files)) if kind_of(given) is kind]
    what = "a file that the settings name"
    return len(named) == 1 and _read_or_note(kind, named, incident, what, incomplete=not incident.is_live)


def _read_or_note(kind: Kind, inputs: list[Input], incident: Incident, what: str, incomplete: bool) -> bool:
    """Read files that the user did not name, so that a refusal is only a notice."""
    try:
        kind.read(inputs, incident)
    except (InputError, UsageError) as error:
        incident.notices.add(printable(f"{what} was not read: {error}"), incomplete=incomplete)
        return False
    return True


def report_on(incident: Incident) -> Report:
    with incident.knowledge.tables.in_force():
        diagnosis = diagnose_runs(incident.runs, incident.knowledge, incident.notices)
    return Report(
        verdict=diagnosis.verdict,
        sources=tuple(incident.sources),
        runs=tuple(map(_public_run, incident.runs, diagnosis.run_verdicts)),
        findings=diagnosis.findings,
        unrecognized=diagnosis.unrecognized,
        notices=incident.notices.texts(),
        unread=incident.notices.unread(),
        _details=Details([run.events for run in incident.runs], incident.excerpts, tables=incident.knowledge.tables),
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
        timings=run.timings,
        partition=run.partition,
        details=tuple(run.details),
        accuracy=run.accuracy,
        finished={str(event.fields["step"]): int(event.fields["times"]) for event in run.of_kind("step_finished")},
    )

"""Reads logs: their bytes become lines, their lines events, and their events runs with facts."""

from __future__ import annotations

import contextlib
import shlex
from collections.abc import Sequence

from tidldiag.context.build import build_runs, share_soc
from tidldiag.context.errors.annotation import annotate_errors
from tidldiag.context.memory import add_memory
from tidldiag.context.merging import merge
from tidldiag.context.run import RunLog
from tidldiag.context.splitter import EventBudget, split_runs
from tidldiag.context.timings import add_timings
from tidldiag.core import endings
from tidldiag.core.errors import NotALogError
from tidldiag.core.file_types import type_by_name
from tidldiag.core.files import open_input
from tidldiag.core.results import Source
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.kinds import all_kinds
from tidldiag.evidence.log.embedded import EmbeddedLines
from tidldiag.evidence.log.excerpt import Excerpt
from tidldiag.evidence.log.labels import without_blanket_label
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.evidence.log.scanner import Scanner
from tidldiag.evidence.log.text.chunks import read_chunks
from tidldiag.knowledge.grammar.messages import Grammar

_NO_OTHER_KIND = "nor is it another sort of file that tidldiag reads"


def read(inputs: Sequence[Input], incident: Incident) -> None:
    incident.is_live = any(log.is_output for log in inputs)
    budget = EventBudget(incident.notices)
    logs = [runs for log in inputs if (runs := _runs_of(log, incident, budget))]
    incident.put(_embedded_lines([run for log in logs for run in log]))
    runs = merge(logs)
    if runs and incident.exit_status is not None:
        _add_exit_status(runs[-1], incident.exit_status, incident.knowledge.grammar)
    incident.runs += build_runs(runs, incident.given)
    annotate_errors(incident.runs, incident.knowledge.grammar)


def reconcile(incident: Incident) -> None:
    """Work out what depends on the SoC or the host, which any input may name."""
    share_soc(incident.runs)
    for run in incident.runs:
        add_memory(run)
        add_timings(run)


def _runs_of(log: Input, incident: Incident, budget: EventBudget) -> list[RunLog]:
    grammar, excerpt = incident.knowledge.grammar, Excerpt(printable(log.name))
    if log.name.endswith(".py") and not log.is_output:  # A script quotes messages and options, and is never run here.
        advice = f"tidldiag run -- python3 {shlex.quote(excerpt.source)}"
        raise NotALogError(f"{excerpt.source} is a Python script; to check its options and its output, use: {advice}")
    with contextlib.ExitStack() as files:
        stream = log.stream or files.enter_context(open_input(log.name))
        chunks = without_blanket_label(read_chunks(stream, excerpt.source, incident.notices, log.is_output), grammar)
        events = Scanner(grammar, excerpt, incident.notices, incident.exhaustive).events(chunks)
        runs = split_runs(events, excerpt.source, budget)
    if not (log.is_output or incident.notices.incomplete or any(run.events for run in runs)):
        named_as = type_by_name(log.name)
        if log.is_member and named_as != "log":
            incident.notices.add(f"{excerpt.source}: skipped, because nothing in it was recognised")
            return []
        if named_as in ("other", "document") and excerpt.line_count:
            raise NotALogError(f"{excerpt.source} is not a log: nothing in it was recognised; {_NO_OTHER_KIND}")
    runs[-1].last_line = excerpt.line_count
    incident.sources.append(Source(excerpt.source, excerpt.line_count, tuple(excerpt.identities)))
    incident.excerpts.append(excerpt)
    return runs


def _add_exit_status(run: RunLog, status: int, grammar: Grammar) -> None:
    """End the run with the line that `tidldiag run` would have written. It is cited by the option's name."""
    ending = endings.of_status(status)
    line = endings.last_line(ending)
    (event,) = LineParser(grammar).events(line, grammar.router.triggers_for(line.encode()))
    event.fields.pop("observed", None)  # Only `tidldiag run` is sure to have all the output.
    event.source, event.location, event.text = run.source, f"exit status {status}", ending
    event.order = event.last_order = max(run.last_line, *(other.last_order for other in run.events)) + 1
    run.events.append(event)


def _embedded_lines(runs: list[RunLog]) -> EmbeddedLines:
    embedded, kinds = EmbeddedLines(), {kind.name for kind in all_kinds()}
    for run in runs:
        events, run.events = run.events, []
        for event in events:
            (embedded.setdefault(event.origin, []) if event.origin in kinds else run.events).append(event)
    return embedded

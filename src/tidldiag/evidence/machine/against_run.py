"""Joins `doctor` output to the run that it bears on."""

from __future__ import annotations

from collections.abc import Mapping

from tidldiag.context.merging import troubled
from tidldiag.context.run import RunLog
from tidldiag.core.results import Fact
from tidldiag.evidence.machine.against_target import compare_tools_with_target
from tidldiag.evidence.machine.board import examine_board
from tidldiag.evidence.machine.host import examine_host
from tidldiag.evidence.machine.inspection import Inspection


def add_machines(runs: list[RunLog], inspections: list[Inspection], given: Mapping[str, Fact]) -> None:
    """A PC and a board join the run in trouble. Given alone they make a run, as does each further machine."""
    if not inspections:
        return
    is_alone = not runs
    run = _new_run(runs, inspections[0], given) if is_alone else troubled(runs)
    joined: dict[str, Inspection] = {}
    for inspection in inspections:
        (examine_host if inspection.role == "host" else examine_board)(inspection)
        if joined.setdefault(inspection.role, inspection) is not inspection:
            _join(_new_run(runs, inspection, given), inspection, is_alone=True)
    # The board goes first: it decides which tools are right.
    for role in sorted(joined):
        _join(run, joined[role], is_alone and len(joined) == 1)
    compare_tools_with_target(run, given)


def _new_run(runs: list[RunLog], inspection: Inspection, given: Mapping[str, Fact]) -> RunLog:
    run = RunLog(inspection.lines[0].source, inspection.lines[0].line)
    run.last_line = inspection.lines[-1].line
    run.facts = dict(given)
    runs.append(run)
    return run


def _join(run: RunLog, inspection: Inspection, is_alone: bool) -> None:
    """What a log observed outranks the state of the machine, so the machine's events come after the log's."""
    events = sorted([*inspection.lines, *inspection.derived], key=lambda event: event.order)
    start = max((event.last_order for event in run.events), default=0) + 1
    for offset, event in enumerate(events):
        event.order = event.last_order = start + offset
    run.events += events
    run.details += inspection.details
    if is_alone:
        inspection.state("host", inspection.machine, events[0])
    _add_facts(run, inspection)


def _add_facts(run: RunLog, inspection: Inspection) -> None:
    """Add the machine's facts. A machine's release and a PC's SoC say nothing about the other machine's log."""
    facts, known = inspection.facts, run.facts.get("sdk")
    if "host" in facts:
        run.facts["host"] = facts["host"]
    is_own_log = run.fact("host") == inspection.machine
    may_be_board_log = run.fact("host") == "board" or (run.fact("host") is None and run.fact("mode") == "inference")
    is_other_machine = inspection.machine == "pc" and may_be_board_log
    if "soc" in facts:
        run.facts.setdefault("tools_soc" if is_other_machine else "soc", facts["soc"])
    if "tools" in facts:
        run.facts.setdefault("tools", facts["tools"])
    fills_gap = known is None and run.fact("host") is None and not is_other_machine
    if "sdk" in facts and (fills_gap or (is_own_log and (known is None or known.basis == "inferred"))):
        run.facts |= {name: fact for name, fact in facts.items() if name != "soc"}

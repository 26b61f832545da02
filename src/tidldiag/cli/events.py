"""`tidldiag events`."""

from __future__ import annotations

from tidldiag.cli import options
from tidldiag.cli.inputs import Inputs
from tidldiag.cli.output import check_outputs, emit, outputs_of, say
from tidldiag.rendering.events import event_rows, events_csv, events_jsonl, events_page


def main(words: list[str]) -> int:
    parser = options.new_parser("events", "Lists the events that the grammars find in a log.")
    parser.add_argument("logs", nargs="*", metavar="LOG", help="log files; none, or -, is standard input")
    options.add_output(parser, "table", "jsonl", "csv")
    options.add_context(parser)
    options.add_compile_options(parser)
    given = parser.parse_intermixed_args(words)
    check_outputs(outputs_of(given), [*(given.logs or ["-"]), *given.rules], given.force)
    incident = Inputs(given.logs).incident(options.diagnoser(given))
    rows = event_rows(run.events for run in incident.runs)
    if given.format == "table":
        emit(events_page(rows), given.output)
    else:
        emit(events_jsonl(rows) if given.format == "jsonl" else events_csv(rows), given.output)
    for notice in incident.notices.texts():
        say(notice)
    return 0

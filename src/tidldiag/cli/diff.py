"""`tidldiag diff`."""

from __future__ import annotations

from tidldiag.cli import options
from tidldiag.cli.inputs import Inputs
from tidldiag.cli.output import check_outputs, emit, outputs_of, page_width, say
from tidldiag.core.serialize import to_json, to_plain
from tidldiag.diff.comparison import compare
from tidldiag.diff.results import SCHEMA_VERSION
from tidldiag.diff.text import diff_page
from tidldiag.redaction.redactor import Redactor


def main(words: list[str]) -> int:
    parser = options.new_parser("diff", "Says what differs between a passing run and a failing one.")
    parser.add_argument("good", metavar="GOOD", help="the passing run's log or saved report")
    parser.add_argument("bad", metavar="BAD", help="the failing run's log or saved report")
    options.add_output(parser, "text", "json")
    options.add_context(parser)
    options.add_redaction(parser)
    given = parser.parse_args(words)
    if given.good == given.bad == "-":
        parser.error("only one of the logs can be standard input")
    check_outputs(outputs_of(given, "comparison"), [given.good, given.bad, *given.rules], given.force)
    diagnoser = options.diagnoser(given)
    reports = [Inputs([name]).report(diagnoser) for name in (given.good, given.bad)]
    redactor = Redactor(given.redact_term, automatic=options.redacts(given, given.format))
    for name, report in zip((given.good, given.bad), reports, strict=True):
        redactor.learn(event.text for run in report._details.events for event in run)
        for notice in report.notices if report.runs else [f"nothing in {name} was recognised"]:
            say(notice)
    comparison = compare(*reports)
    redactor.learn_from(comparison)
    comparison = redactor.within(comparison)
    if given.format == "json":
        emit(to_json({"schema_version": SCHEMA_VERSION, **to_plain(comparison)}), given.output)
    else:
        emit(diff_page(comparison, page_width(given.output)), given.output)
    return 0

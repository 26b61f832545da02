"""The options that say how a report is shown, for `tidldiag` and `tidldiag run`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tidldiag.api.report import Report
from tidldiag.cli import options
from tidldiag.cli.output import Echo, emit, is_stdout, page_width, say
from tidldiag.redaction.reports import shown
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.text import report_page


def add_report_options(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "text", "json", "markdown", "html", "junit")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write an HTML report for a support ticket")
    parser.add_argument("-v", "--verbose", action="store_true", help="show every finding, fix and folded line")
    options.add_context(parser)
    options.add_fail_on(parser)
    options.add_redaction(parser)


def new_echo(given: argparse.Namespace) -> Echo:
    return Echo(beside_machine_output=given.format != "text" and is_stdout(given.output))


def show_report(report: Report, given: argparse.Namespace) -> None:
    emit(_rendered(report, given.format, given), given.output)
    if given.format != "text" or not is_stdout(given.output):
        for notice in report.notices:
            say(notice)
    if given.html:
        emit(_rendered(report, "html", given), given.html)
        say(f"wrote {given.html}")


def _rendered(report: Report, form: str, given: argparse.Namespace) -> str | TerminalText:
    redact, terms = options.redacts(given, form), given.redact_term
    if form == "text":
        return report_page(shown(report, redact, terms), given.verbose, page_width(given.output))
    if form == "junit":
        return report.to_junit(fail_on=given.fail_on, redact=redact, redact_terms=terms)
    render = {"json": report.to_json, "markdown": report.to_markdown, "html": report.to_html}[form]
    return render(redact=redact, redact_terms=terms)

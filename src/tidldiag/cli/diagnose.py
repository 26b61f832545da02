"""`tidldiag [LOG...]`."""

from __future__ import annotations

import sys

from tidldiag.cli import options
from tidldiag.cli.inputs import named_logs
from tidldiag.cli.output import emit, page_width
from tidldiag.rendering.text import report_page
from tidldiag.report import exit_status
from tidldiag.version import __version__


def main(words: list[str]) -> int:
    parser = options.new_parser("", "Reads a TI Deep Learning (TIDL) log and says what went wrong and how to fix it.")
    parser.add_argument(
        "logs", nargs="*", metavar="LOG", help="log files of one incident; none, or -, is standard input"
    )
    options.add_output(parser, "text", "json")
    options.add_context(parser)
    options.add_fail_on(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="show every finding, fix and folded line")
    parser.add_argument("--version", action="version", version=f"tidldiag {__version__}")
    given = parser.parse_intermixed_args(words)
    if not given.logs and sys.stdin.isatty():
        parser.print_help(sys.stderr)
        return 2
    report = options.diagnoser(given).report(named_logs(given.logs))
    emit(report.to_json() if given.format == "json" else report_page(report, given.verbose, page_width()), given.output)
    return exit_status(report.verdict, given.fail_on)

"""`tidldiag [INPUT...]`."""

from __future__ import annotations

import sys

from tidldiag.cli import options
from tidldiag.cli.inputs import Inputs
from tidldiag.cli.main import COMMANDS
from tidldiag.cli.output import check_outputs, outputs_of
from tidldiag.cli.reporting import add_report_options, new_echo, show_report
from tidldiag.core.report import exit_status
from tidldiag.core.version import __version__

_DESCRIPTION = """Reads a TI Deep Learning (TIDL) log, and says what went wrong and how to fix it.

  tidldiag compile.log
  tidldiag run -- python3 onnxrt_ep.py -c
  python3 infer.py 2>&1 | tidldiag --tee
  tidldiag app.log c7x.log --html report.html"""
_EPILOG = "\n".join(
    [
        "commands, each with its own --help:",
        *(f"  {name:<9}{text}" for name, text in COMMANDS.items()),
        "",
        "exit status: 0 ok or degraded, 1 failed, 2 wrong call or unreadable input, 3 unknown",
    ]
)


def main(words: list[str]) -> int:
    usage = "tidldiag [options] [INPUT...]\n       tidldiag COMMAND ..."
    parser = options.new_parser("", _DESCRIPTION, usage=usage, epilog=_EPILOG)
    parser.add_argument(
        "logs",
        nargs="*",
        metavar="INPUT",
        help="the logs, settings, model, artifacts and traces of one incident, or a saved report; - is standard input",
    )
    add_report_options(parser)
    options.add_exit_status(parser)
    options.add_compile_options(parser)
    parser.add_argument("--tee", action="store_true", help="show the log as it arrives; Ctrl-C ends it and diagnoses")
    parser.add_argument("--version", action="version", version=f"tidldiag {__version__}")
    given = parser.parse_intermixed_args(words)
    if not given.logs and (sys.stdin is None or sys.stdin.isatty()):
        parser.print_help(sys.stderr)
        return 2
    check_outputs(outputs_of(given), [*(given.logs or ["-"]), *given.rules], given.force)
    echo = new_echo(given) if given.tee else None
    report = Inputs(given.logs, echo).report(options.diagnoser(given))
    if echo:
        echo.finish()
    show_report(report, given)
    return exit_status(report.verdict, given.fail_on)

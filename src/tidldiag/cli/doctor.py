"""`tidldiag doctor`."""

from __future__ import annotations

import io

from tidldiag.cli import options
from tidldiag.cli.output import check_outputs, emit, outputs_of
from tidldiag.cli.reporting import add_report_options, show_report
from tidldiag.core.report import exit_status
from tidldiag.evidence.kind import Input
from tidldiag.evidence.machine.collector import collect, script

_DESCRIPTION = """Checks the PC or the board that it runs on, and lists every fault in the order in which to fix them.
It only reads. Run it in the shell and the Python environment from which you start your own script.

  tidldiag doctor
  tidldiag doctor --script | ssh root@board sh | tidldiag
  tidldiag doctor --script | ssh root@board sh | tidldiag app.log artifacts/ -"""


def main(words: list[str]) -> int:
    parser = options.new_parser("doctor", _DESCRIPTION)
    parser.add_argument("--script", action="store_true", help="print the shell script that collects the facts")
    add_report_options(parser)
    given = parser.parse_args(words)
    if given.script and (given.format != "text" or given.html):
        parser.error("--script prints a shell script, so it takes neither --format nor --html")
    check_outputs([(given.output, "doctor script")] if given.script else outputs_of(given), given.rules, given.force)
    if given.script:
        emit(script(), given.output)
        return 0
    report = options.diagnoser(given).report([Input("<doctor>", io.BytesIO(collect()))])
    show_report(report, given)
    return exit_status(report.verdict, given.fail_on)

"""`tidldiag run`."""

from __future__ import annotations

import argparse
import contextlib
import math
import os
import sys
from pathlib import Path

from tidldiag.api.pipeline import report_on
from tidldiag.cli import options
from tidldiag.cli.output import check_outputs, outputs_of, page_width, say
from tidldiag.cli.reporting import add_report_options, new_echo, show_report
from tidldiag.core import endings
from tidldiag.core.errors import UsageError
from tidldiag.core.files import atomic_writer, reason_to_keep
from tidldiag.core.own_output import SAVED_LOG
from tidldiag.core.report import exit_status
from tidldiag.core.results import Finding
from tidldiag.evidence.kind import Input
from tidldiag.evidence.log.text.streams import BlockStream
from tidldiag.evidence.sessions.observation import observing
from tidldiag.rendering.finding_text import finding_with_step
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.running.early_findings import watching
from tidldiag.running.spool import Spool
from tidldiag.running.supervisor import supervise

_DISK_FAILED = "the temporary folder did not take all the output ({}); set TMPDIR to another one, and run it again"


def main(words: list[str]) -> int:
    parser = options.new_parser(
        "run",
        "Runs a command on a pseudo-terminal, shows its output, and diagnoses it with its exit signal.",
        usage="tidldiag run [options] -- CMD...",
        epilog="exit status: the command's own (128 + the signal if it was killed), or 1 if that is 0 and it failed",
    )
    add_report_options(parser)
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the log")
    parser.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="stop the command, and say where it hung")
    parser.add_argument(
        "--no-observe", action="store_true", help="do not look at the options of Python's TIDL sessions"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="CMD", help="the command and its arguments")
    given = parser.parse_args(words)
    command = given.command[1:] if given.command[:1] == ["--"] else given.command
    if not command:
        parser.error("give the command to run, as in: tidldiag run -- python3 onnxrt_ep.py -c")
    if str(given.save) == "-":
        parser.error("--save needs a file's name")
    inputs = ["-", *filter(os.path.isfile, command), *given.rules]
    check_outputs([*outputs_of(given), (given.save, SAVED_LOG)], inputs, given.force)
    diagnoser = options.diagnoser(given)
    echo = new_echo(given)
    with contextlib.closing(Spool()) as spool:

        def record(data: bytes) -> None:
            echo.write(data)
            spool.write(data)

        environment = dict(os.environ)
        with observing(environment, not given.no_observe) as observation:
            with watching(observation, diagnoser, _show_early):
                ending = supervise(command, environment, record, given.timeout, say)
            spool.head = observation.with_frames(observation.lines())
        echo.finish()
        spool.write_line(endings.last_line(ending.message))
        if ending.message != endings.exited(0):
            say(ending.message)
        name = str(given.save) if given.save and _save(spool, given.save, given.force) else "<output>"
        incident = diagnoser.read([Input(name, BlockStream(spool.blocks()), is_output=True)])
    if spool.failure:
        incident.notices.add(_DISK_FAILED.format(spool.failure), incomplete=True)
    report = report_on(incident)
    try:
        check_outputs(outputs_of(given), [], given.force)  # The command may have made a file of that name.
        show_report(report, given)
    except UsageError as error:
        say(str(error))
        return ending.status or 2
    return ending.status or int(exit_status(report.verdict, given.fail_on) == 1)


def _show_early(finding: Finding) -> None:
    page = TerminalText(page_width())
    page.line(("tidldiag: the command is still running; Ctrl-C stops it", ""))
    finding_with_step(page, finding, ())
    with contextlib.suppress(OSError):  # The keyboard may be in raw mode, where a line feed does not return the cursor.
        print(
            f"\n{page.plain()}\n".replace("\n", "\r\n" if sys.stderr.isatty() else "\n"),
            end="",
            file=sys.stderr,
            flush=True,
        )


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"`{text}` is not a positive number of seconds")


def _save(spool: Spool, path: Path, force: bool) -> bool:
    if spool.has_gap:  # Read again later, the rest might pass for a whole and healthy log.
        say(f"cannot write {path}: part of the output was lost")
        return False
    if not force and reason_to_keep(path, SAVED_LOG):
        say(f"did not save the log, because the command itself wrote {path}")
        return False
    try:
        with atomic_writer(path) as saved:
            saved.writelines(spool.blocks())
    except OSError as error:
        say(f"cannot write {path}: {error.strerror}")
        return False
    return True

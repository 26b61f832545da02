"""`tidldiag run`."""

from __future__ import annotations

import argparse
import contextlib
import math
import shutil
import tempfile
from pathlib import Path
from typing import IO

from tidldiag.cli import options
from tidldiag.cli.output import check_outputs, is_stdout, say
from tidldiag.cli.reporting import add_report_options, new_echo, show_report
from tidldiag.core.errors import UsageError
from tidldiag.core.files import atomic_writer
from tidldiag.core.report import exit_status
from tidldiag.evidence.reader import Input
from tidldiag.running.supervisor import supervise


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
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="CMD", help="the command and its arguments")
    given = parser.parse_args(words)
    command = given.command[1:] if given.command[:1] == ["--"] else given.command
    if not command:
        parser.error("give the command to run, as in: tidldiag run -- python3 onnxrt_ep.py -c")
    if given.save and is_stdout(given.save):
        parser.error("--save needs a file's name")
    check_outputs([given.output, given.html, given.save], ["-", *command, *given.rules])
    diagnoser = options.diagnoser(given)
    echo = new_echo(given)
    with tempfile.TemporaryFile(buffering=0) as spool:

        def record(data: bytes) -> None:
            echo.write(data)
            with contextlib.suppress(OSError):  # A full disk must not stall the command.
                spool.write(data)

        ending = supervise(command, record, given.timeout, say)
        echo.finish()
        _end_log(spool, ending.message)
        if ending.status:
            say(ending.message)
        is_saved = given.save and _save(spool, given.save)
        spool.seek(0)
        report = diagnoser.report([Input(str(given.save) if is_saved else "<output>", spool, is_output=True)])
    try:
        show_report(report, given)
    except UsageError as error:
        say(str(error))
        return ending.status or 2
    return ending.status or int(exit_status(report.verdict, given.fail_on) == 1)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"`{text}` is not a positive number of seconds")


def _end_log(spool: IO[bytes], message: str) -> None:
    """The last line says how the command ended, so that the saved log gets the same diagnosis."""
    spool.seek(max(0, spool.tell() - 1))
    separator = b"" if spool.read() in (b"", b"\n") else b"\n"
    with contextlib.suppress(OSError):
        spool.write(separator + f"tidldiag: {message}\n".encode())


def _save(spool: IO[bytes], path: Path) -> bool:
    spool.seek(0)
    try:
        with atomic_writer(path) as saved:
            shutil.copyfileobj(spool, saved)
    except OSError as error:
        say(f"cannot write {path}: {error.strerror}")
        return False
    return True

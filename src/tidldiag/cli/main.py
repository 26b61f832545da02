"""Chooses the command, and turns every expected failure into one line and an exit status."""

from __future__ import annotations

import atexit
import contextlib
import contextvars
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from tidldiag.core.errors import RulePackError, TidldiagError

COMMANDS = {
    "run": "run a command, show its output, then diagnose it",
    "doctor": "check this machine, or print the script that checks another",
    "fix": "rewrite a model so that more of it is offloaded, with the same outputs",
    "triage": "group many logs by root cause",
    "diff": "compare a passing run with a failing one",
    "events": "list the parsed events",
    "explain": "look up a rule, a status code, a SoC, an SDK, an option or a topic",
    "rules": "list, check and debug rules",
}
_WRONG_CALL = 2
_INTERRUPTED = 130


def console() -> int:
    """Run the command as the whole process. A diagnosis then ends without freeing its objects one by one."""
    status = None

    def leave() -> None:
        with contextlib.suppress(OSError):
            if status is not None:
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    if set(sys.argv[1:2]).isdisjoint(COMMANDS):
        atexit.register(leave)  # Handlers that are registered later run before it.
    status = main()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for closed in (name for name in ("stdout", "stderr") if getattr(sys, name) is None):
        setattr(sys, closed, open(os.devnull, "w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An ASCII locale must not turn a log's text into a crash.
    name = words.pop(0) if words and words[0] in COMMANDS else "diagnose"
    if os.name == "nt" and arguments is None and name != "run":
        from tidldiag.cli.wildcards import expanded

        words = expanded(words)
    if name == "diagnose" and arguments is None:  # Searching the loaded rules for cycles takes a fifth of a short call.
        gc.set_threshold(100_000)
    try:
        status: int = contextvars.copy_context().run(importlib.import_module(f"tidldiag.cli.{name}").main, words)
    except RulePackError as error:
        _complain(*str(error).split("\n"), f"tidldiag: the rules have {len(error.mistakes)} mistake(s)")
        return _WRONG_CALL
    except TidldiagError as error:
        _complain(f"tidldiag: {error}")
        return _WRONG_CALL
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        _settle_stderr()
    return status


def _settle_stderr() -> None:
    """Text that a closed pipe never took would make Python replace the exit status with 120."""
    try:
        sys.stderr.flush()
    except OSError:
        from tidldiag.cli.output import discard

        discard(sys.stderr)


def _complain(*lines: str) -> None:
    from tidldiag.core.text import printable

    with contextlib.suppress(OSError):
        print(*map(printable, lines), sep="\n", file=sys.stderr)

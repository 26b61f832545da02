"""Words an exception as lines of a log."""

from __future__ import annotations

import subprocess
import traceback

from tidldiag.core import endings


def ending_text(error: BaseException) -> str:
    """Return what `tidldiag run` would have recorded, had the error ended a program."""
    if isinstance(error, KeyboardInterrupt):
        return exception_text(error.__context__) + endings.last_line(endings.INTERRUPTED)
    if not isinstance(error, SystemExit):
        return exception_text(error)
    if error.code is None or error.code == 0:
        return endings.last_line(endings.exited(0))
    status = int(error.code) if isinstance(error.code, int) else 1
    return exception_text(error) + endings.last_line(endings.exited(status))


def exception_text(error: BaseException | None, ignored: tuple[type[BaseException], ...] = ()) -> str:
    """Return the error and its causes, earliest first. Source lines are left out, since code may quote a message."""
    chain: list[BaseException] = []
    while error is not None and not any(error is seen for seen in chain):
        chain.append(error)
        error = error.__cause__ or error.__context__
    return "".join(_one(link) for link in reversed(chain) if not isinstance(link, ignored))


def _one(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "" if isinstance(error.code, int | None) else f"{error.code}\n"
    parts = []
    if isinstance(error, subprocess.CalledProcessError | subprocess.TimeoutExpired):
        outputs = filter(None, (error.stdout, error.stderr))
        parts = [output.decode(errors="replace") if isinstance(output, bytes) else output for output in outputs]
    parts.append("Traceback (most recent call last):")
    parts += [f'  File "{frame.filename}", line {frame.lineno}' for frame in traceback.extract_tb(error.__traceback__)]
    return "\n".join([*parts, *traceback.format_exception_only(type(error), error)])

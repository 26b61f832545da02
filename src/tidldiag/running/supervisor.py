"""Starts the command, passes its output and our signals on, and says how it ended."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tidldiag.core import endings
from tidldiag.core.errors import UsageError
from tidldiag.running import process_tree
from tidldiag.running.pagers import without_pagers

_FORWARDED = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
_SIGNAL_BASE = 128
_TIMED_OUT = 124
_LINGER_SECONDS = 0.5
_PATIENCE_SECONDS = 5


class Ending(NamedTuple):
    status: int
    message: str


def supervise(
    command: Sequence[str],
    environment: Mapping[str, str],
    record: Callable[[bytes], None],
    timeout: float | None,
    warn: Callable[[str], None],
) -> Ending:
    spared = process_tree.children()
    process_tree.adopt_orphans()
    ctrl_c = threading.Event()
    with contextlib.ExitStack() as stack:
        process, output = _start(command, environment, stack, ctrl_c, warn)
        finished = threading.Event()
        pump = threading.Thread(target=_pump, args=(output, record, finished), daemon=True)
        received = stack.enter_context(_signals_sent_to(process))
        try:
            pump.start()
            timed_out = _wait(process, timeout, received)
            if not timed_out:
                pump.join(_LINGER_SECONDS)  # A child of the command, such as `tee`, may still be writing.
        finally:
            process_tree.end_family(process, spared)
            finished.set()
        pump.join()
    code = process.poll()
    status = _TIMED_OUT if code is None else _SIGNAL_BASE - code if code < 0 else code
    if timed_out and timeout:
        return Ending(status or _TIMED_OUT, endings.timed_out(timeout))
    if received or ctrl_c.is_set() or status == _SIGNAL_BASE + signal.SIGINT:
        return Ending(status, endings.INTERRUPTED)
    if code is not None and code < 0:
        names = {member.value: member.name for member in signal.Signals}
        return Ending(status, endings.killed(names.get(-code, f"SIG{-code}")))
    return Ending(status, endings.exited(status))


def _start(
    command: Sequence[str],
    environment: Mapping[str, str],
    stack: contextlib.ExitStack,
    ctrl_c: threading.Event,
    warn: Callable[[str], None],
) -> tuple[subprocess.Popen[bytes], int]:
    prepare, keyboard = None, False
    try:
        from tidldiag.running import terminal

        ours, theirs = terminal.open_terminal()
        prepare, keyboard = terminal.take_control, terminal.has_keyboard()
    except (ImportError, OSError):
        warn("no pseudo-terminal is available, so the command runs on pipes and a crash may lose its last output")
        ours, theirs = os.pipe()
    stack.callback(os.close, ours)
    try:
        process = subprocess.Popen(
            command,
            stdin=theirs if keyboard else None,
            stdout=theirs,
            stderr=theirs,
            env=without_pagers(environment, is_attended=keyboard and terminal.is_attended()),
            start_new_session=True,
            preexec_fn=prepare,
        )
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise UsageError(f"cannot run {command[0]}: {getattr(error, 'strerror', None) or error}") from error
    finally:
        os.close(theirs)
    if prepare:
        previous = signal.signal(signal.SIGWINCH, lambda *_: terminal.copy_size(ours))
        stack.callback(signal.signal, signal.SIGWINCH, previous)
    if keyboard:
        stack.enter_context(terminal.keyboard_sent_to(ours, ctrl_c))
    return process, ours


@contextlib.contextmanager
def _signals_sent_to(process: subprocess.Popen[bytes]) -> Iterator[list[int]]:
    received: list[int] = []

    def forward(number: int, _: object) -> None:
        received.append(number)
        process_tree.signal_group(process, number)

    numbers = [getattr(signal, name) for name in _FORWARDED if hasattr(signal, name)]
    # Under nohup the hang-up is ignored, and must stay so.
    wanted = [number for number in numbers if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, forward) for number in wanted}
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _wait(process: subprocess.Popen[bytes], timeout: float | None, received: list[int]) -> bool:
    """Return whether the time ran out. Stop waiting, too, for a command that outlasts a request to end."""
    deadline = time.monotonic() + timeout if timeout else float("inf")
    give_up = float("inf")
    while time.monotonic() < min(deadline, give_up):
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
            return False
        if received not in ([], [signal.SIGINT]):
            give_up = min(give_up, time.monotonic() + _PATIENCE_SECONDS)
    return deadline <= give_up


def _pump(output: int, record: Callable[[bytes], None], finished: threading.Event) -> None:
    """Copy until the end, which a pseudo-terminal reports as an error, or until only a stranger holds it open."""
    reads_left = 256
    while reads_left:
        reads_left -= finished.is_set()
        if os.name == "posix" and not select.select([output], [], [], 0.1)[0]:
            if finished.is_set():
                return
            continue
        try:
            data = os.read(output, 65536)
        except BlockingIOError:
            continue
        except OSError:
            return
        if not data:
            return
        record(data)

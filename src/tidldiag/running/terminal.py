"""A pseudo-terminal for the command, and the user's own terminal while the command has the keyboard."""

from __future__ import annotations

import contextlib
import fcntl
import os
import select
import struct
import termios
import threading
import tty
from collections.abc import Iterator

_OUTPUT_FLAGS = 1
_LOCAL_FLAGS = 3
_CONTROL_KEYS = 6
_DEFAULT_SIZE = struct.pack("HHHH", 50, 200, 0, 0)
_UNATTENDED_ROWS = struct.pack("H", 10_000)  # A pager does not wait for a key while its text fits.


def open_terminal() -> tuple[int, int]:
    """Return the two ends of a pseudo-terminal that passes output through byte for byte."""
    ours, theirs = os.openpty()
    settings = termios.tcgetattr(theirs)
    settings[_OUTPUT_FLAGS] &= ~termios.OPOST
    termios.tcsetattr(theirs, termios.TCSANOW, settings)
    copy_size(ours)
    return ours, theirs


def copy_size(terminal: int) -> None:
    size = _DEFAULT_SIZE
    for descriptor in (0, 2, 1):
        with contextlib.suppress(OSError):
            size = fcntl.ioctl(descriptor, termios.TIOCGWINSZ, size)
    if not is_attended():
        size = _UNATTENDED_ROWS + size[len(_UNATTENDED_ROWS) :]
    with contextlib.suppress(OSError):
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, size)


def take_control() -> None:
    """In the child: make the pseudo-terminal its controlling terminal, so that Ctrl-C and /dev/tty work."""
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)


def has_keyboard() -> bool:
    try:
        return os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return False


def is_attended() -> bool:
    """Return whether somebody sees the output, and can press a key."""
    return has_keyboard() and os.isatty(1)


def _interrupts(keys: bytes, terminal: int) -> bool:
    settings = termios.tcgetattr(terminal)
    return bool(settings[_LOCAL_FLAGS] & termios.ISIG) and settings[_CONTROL_KEYS][termios.VINTR] in keys


@contextlib.contextmanager
def keyboard_sent_to(terminal: int, ctrl_c: threading.Event) -> Iterator[None]:
    """Pass every key on, and restore the user's terminal afterwards. Note Ctrl-C, which the command may catch."""
    saved = termios.tcgetattr(0)
    done = threading.Event()
    os.set_blocking(terminal, False)

    def forward() -> None:
        keys = b""
        with contextlib.suppress(OSError, termios.error):
            while not done.is_set():
                readable, writable, _ = select.select([] if keys else [0], [terminal] if keys else [], [], 0.05)
                if readable and not (keys := os.read(0, 1024)):
                    return
                if readable and _interrupts(keys, terminal):
                    ctrl_c.set()
                if writable:
                    with contextlib.suppress(BlockingIOError):
                        keys = keys[os.write(terminal, keys) :]

    thread = threading.Thread(target=forward, daemon=True)
    try:
        tty.setraw(0, termios.TCSANOW)
        raw = termios.tcgetattr(0)
        raw[_OUTPUT_FLAGS] = saved[_OUTPUT_FLAGS]
        termios.tcsetattr(0, termios.TCSANOW, raw)
        thread.start()
        yield
    finally:
        done.set()
        if thread.is_alive():
            thread.join()
        with contextlib.suppress(termios.error):
            termios.tcsetattr(0, termios.TCSADRAIN, saved)

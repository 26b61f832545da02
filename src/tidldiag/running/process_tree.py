"""Signals a command together with everything that it started."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
_GRACE_SECONDS = 2


def adopt_orphans() -> None:
    """On Linux, have even a process that leaves its session come to us when its parent ends."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def children() -> set[int]:
    """Return this process's living children, where /proc tells them."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):
            state, parent = path.read_bytes().rpartition(b")")[2].split()[:2]
            if int(parent) == os.getpid() and state != b"Z":
                found.add(int(path.parent.name))
    return found


def signal_group(process: subprocess.Popen[bytes], number: int) -> None:
    with contextlib.suppress(OSError):
        if os.name == "posix":
            os.killpg(process.pid, number)
        else:
            process.terminate()


def end_family(process: subprocess.Popen[bytes], spared: set[int]) -> None:
    """Ask first and kill only then: a TIDL process that is killed outright can leave the C7x stuck."""
    for number in (signal.SIGTERM, getattr(signal, "SIGKILL", signal.SIGTERM)):
        signal_group(process, number)
        signalled = {process.pid}
        deadline = time.monotonic() + _GRACE_SECONDS
        while ((left := children() - spared) or process.poll() is None) and time.monotonic() < deadline:
            for pid in left - signalled:
                with contextlib.suppress(OSError):
                    os.kill(pid, number)
            signalled |= left
            time.sleep(0.02)

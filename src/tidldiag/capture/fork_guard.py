"""Keeps a forked child from inheriting a lock, an import or a pipe that another thread's capture was busy with."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Iterator

_PATIENCE_SECONDS = 10  # The busy thread may itself be waiting for a lock that another library took for the fork.
_lock = threading.RLock()


@contextlib.contextmanager
def no_fork() -> Iterator[None]:
    """One thread at a time runs such a block, and a fork waits for it to end."""
    with _lock:
        yield


def _before_fork() -> None:
    _lock.acquire(timeout=_PATIENCE_SECONDS)


def _in_parent() -> None:
    with contextlib.suppress(RuntimeError):  # The wait timed out.
        _lock.release()


def _in_child() -> None:
    global _lock
    _lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_in_parent, after_in_child=_in_child)

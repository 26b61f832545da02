"""Copies file descriptors 1 and 2 to a file while anyone in the process wants that."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, TextIO

from tidldiag.capture.fork_guard import no_fork
from tidldiag.core.errors import TidldiagError

_BLOCK_BYTES = 256 * 1024
_recorders: dict[int, Recorder] = {}  # By process id, because a forked child must start its own.


def flush_everything() -> None:
    """Flush Python's streams and C's. TIDL prints with printf, which holds output back when it is not a terminal."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(OSError, ValueError):
            if stream:
                stream.flush()
    with contextlib.suppress(ImportError, OSError, TypeError, AttributeError):
        import ctypes

        ctypes.CDLL(None).fflush(None)


@contextlib.contextmanager
def recording() -> Iterator[Recorder]:
    """The descriptors belong to the process, so nested and concurrent users share one recorder."""
    with no_fork():
        recorder = _recorders.get(os.getpid()) or _recorders.setdefault(os.getpid(), Recorder())
        recorder.users += 1
    try:
        yield recorder
    finally:
        with no_fork():
            recorder.users -= 1
            if not recorder.users and recorder.is_ours():
                _recorders.pop(os.getpid(), None)
                recorder.close()


class Recorder:
    def __init__(self) -> None:
        self.users = 0
        self.is_whole = True  # Until something that was printed could not be kept.
        self._pid = os.getpid()
        flush_everything()
        with contextlib.ExitStack() as stack:
            # A daemon may have closed some of descriptors 0 to 2, and ours must not take their numbers.
            while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
                stack.callback(os.close, spare)
            os.close(spare)
            self._log = stack.enter_context(self._new_log())
            self._redirect(stack)
            for name in ("stdout", "stderr"):
                stream = getattr(sys, name)
                if stream is not None and not _uses_standard_descriptor(stream):
                    stack.callback(setattr, sys, name, stream)
                    setattr(sys, name, _Copying(stream, self._append))
            self.close = stack.pop_all().close

    def is_ours(self) -> bool:
        """A forked child leaves the block too, but the helper and the record are its parent's."""
        return self._pid == os.getpid()

    def position(self) -> int:
        """Return the size of the record, once all that was printed so far is in it."""
        with no_fork():
            flush_everything()
            self.is_whole &= self._ask(b"s") == b"."
            return os.fstat(self._log.fileno()).st_size

    def blocks(self, start: int, end: int) -> Iterator[bytes]:
        for offset in range(start, end, _BLOCK_BYTES):
            yield os.pread(self._log.fileno(), min(_BLOCK_BYTES, end - offset), offset)

    def _new_log(self) -> IO[bytes]:
        try:
            return tempfile.TemporaryFile("a+b", buffering=0)
        except OSError:
            self.is_whole = False
            return open(os.devnull, "r+b", buffering=0)

    def _append(self, data: bytes) -> None:
        try:
            self.is_whole &= self._log.write(data) == len(data)
        except OSError:
            self.is_whole = False
        except ValueError:  # A logging handler may keep a stream after the block.
            pass

    def _redirect(self, stack: contextlib.ExitStack) -> None:
        real = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
        # Where both streams go to one place, one pipe keeps their exact order.
        is_shared = os.path.samestat(os.fstat(1), os.fstat(2))
        pipes = {descriptor: os.pipe() for descriptor in ((1,) if is_shared else (1, 2))}
        for descriptor in (*real.values(), *(writing for _, writing in pipes.values())):
            stack.callback(os.close, descriptor)
        routes = {reading: real[descriptor] for descriptor, (reading, _) in pipes.items()}
        arguments = [str(self._log.fileno()), *(f"{pipe}:{target}" for pipe, target in routes.items())]
        try:
            self._helper = subprocess.Popen(
                [sys.executable, "-I", "-S", str(Path(__file__).with_name("tee.py")), *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pass_fds=(self._log.fileno(), *routes, *routes.values()),
                start_new_session=True,
                bufsize=0,
            )
        finally:
            for reading in routes:  # Were they kept open here, a write would block for ever once the helper died.
                os.close(reading)
        stack.callback(self._dismiss_helper)
        if not self._ask(b"s"):
            raise TidldiagError("capture could not start its helper process")
        for descriptor in real:
            stack.callback(os.dup2, real[descriptor], descriptor)
            os.dup2(pipes.get(descriptor, pipes[1])[1], descriptor)
        stack.callback(flush_everything)

    def _ask(self, request: bytes) -> bytes:
        assert self._helper.stdin and self._helper.stdout
        with contextlib.suppress(OSError):
            self._helper.stdin.write(request)
        return self._helper.stdout.read(1)

    def _dismiss_helper(self) -> None:
        assert self._helper.stdin and self._helper.stdout
        with self._helper.stdin, self._helper.stdout:
            self._ask(b"q")
        threading.Thread(target=self._helper.wait, daemon=True).start()


class _Copying:
    """Stands in for a `sys.stdout` that bypasses the descriptors, as Jupyter's and pytest's do."""

    def __init__(self, stream: TextIO, record: Callable[[bytes], None]) -> None:
        self._stream = stream
        self._record = record

    def write(self, text: str) -> int:
        self._record(text.encode("utf-8", "replace"))
        return self._stream.write(text)

    def writelines(self, lines: Iterator[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _uses_standard_descriptor(stream: TextIO) -> bool:
    try:
        return stream.fileno() in (1, 2)
    except (OSError, ValueError, AttributeError):
        return False

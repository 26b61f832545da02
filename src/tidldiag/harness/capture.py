"""Catches what native code writes to file descriptors 1 and 2."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, TextIO

from tidldiag.api import Diagnoser, RuleFolders
from tidldiag.errors import InputError, TidldiagError
from tidldiag.pipeline import Log
from tidldiag.report import Report

_descriptors = threading.RLock()  # They belong to the process, so threads take turns.


class Captured:
    """What `capture` yields."""

    _report: Report | None = None

    @property
    def report(self) -> Report:
        """The diagnosis, once the block has ended."""
        if self._report is None:
            raise TidldiagError("the report is ready only after the `with` block")
        return self._report


@contextlib.contextmanager
def capture(sdk: str | None = None, soc: str | None = None, rules: RuleFolders = ()) -> Iterator[Captured]:
    """Diagnose all that the block prints, from Python, native code or child processes. The output still shows.

    An exception that leaves the block is part of the diagnosis, and is raised as usual.
    """
    diagnoser = Diagnoser(sdk, soc, rules)
    captured = Captured()
    with tempfile.TemporaryFile("a+b", buffering=0) as log:
        try:
            with _descriptors, _copied_to(log), _python_streams_copied_to(log):
                yield captured
        except Exception as error:
            log.write(("\n" + "".join(traceback.format_exception(error))).encode("utf-8", "replace"))
            raise
        finally:
            log.seek(0)
            try:
                captured._report = diagnoser.report([Log("<captured>", log)])
            except InputError as error:
                captured._report = Report("unknown", (), (), (), notices=(str(error),))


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
def _copied_to(log: IO[bytes]) -> Iterator[None]:
    flush_everything()
    with contextlib.ExitStack() as stack:
        real = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
        # Where both streams go to one place, one pipe keeps their exact order.
        is_shared = os.path.samestat(os.fstat(1), os.fstat(2))
        pipes = {descriptor: os.pipe() for descriptor in ((1,) if is_shared else (1, 2))}
        for descriptor in (*real.values(), *(end for ends in pipes.values() for end in ends)):
            stack.callback(os.close, descriptor)
        routes = {reading: real[descriptor] for descriptor, (reading, _) in pipes.items()}
        stack.enter_context(_helper(log.fileno(), routes))
        for descriptor in real:
            stack.callback(os.dup2, real[descriptor], descriptor)
            os.dup2(pipes.get(descriptor, pipes[1])[1], descriptor)
        stack.callback(flush_everything)
        yield


@contextlib.contextmanager
def _helper(log: int, routes: dict[int, int]) -> Iterator[None]:
    script = str(Path(__file__).with_name("tee.py"))
    helper = subprocess.Popen(
        [sys.executable, "-I", "-S", script, str(log), *(f"{pipe}:{real}" for pipe, real in routes.items())],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=(log, *routes, *routes.values()),
        start_new_session=True,
        bufsize=0,
    )
    assert helper.stdin and helper.stdout
    try:
        with helper.stdin, helper.stdout:
            if not helper.stdout.read(1):
                raise TidldiagError("capture could not start its helper process")
            try:
                yield
            finally:
                with contextlib.suppress(OSError):
                    helper.stdin.write(b".")  # A forked child may hold the pipe open, so closing it is not enough.
                helper.stdout.read(1)
    finally:
        threading.Thread(target=helper.wait, daemon=True).start()


class _Copying:
    """Stands in for a `sys.stdout` that bypasses the descriptors, as Jupyter's and pytest's do."""

    def __init__(self, stream: TextIO, log: IO[bytes]) -> None:
        self._stream = stream
        self._log = log

    def write(self, text: str) -> int:
        with contextlib.suppress(ValueError):  # A logging handler may keep this object after the block.
            self._log.write(text.encode("utf-8", "replace"))
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def _python_streams_copied_to(log: IO[bytes]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is not None and not _uses_standard_descriptor(stream):
                stack.callback(setattr, sys, name, stream)
                setattr(sys, name, _Copying(stream, log))
        yield


def _uses_standard_descriptor(stream: TextIO) -> bool:
    try:
        return stream.fileno() in (1, 2)
    except (OSError, ValueError, AttributeError):
        return False

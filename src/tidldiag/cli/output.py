"""Writes results to standard output or a file."""

from __future__ import annotations

import contextlib
import os
import select
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from tidldiag.core.errors import UsageError
from tidldiag.core.files import descriptor_named, write_atomically
from tidldiag.core.text import printable
from tidldiag.rendering.terminal_text import DEFAULT_WIDTH, TerminalText, wants_colour, width_of


def is_stdout(path: Path | None) -> bool:
    return path is None or str(path) == "-" or descriptor_named(path) == 1


def page_width(path: Path | None = None) -> int:
    return width_of(sys.stdout) if is_stdout(path) else DEFAULT_WIDTH


def check_outputs(outputs: Sequence[Path | None], inputs: Iterable[str | Path]) -> None:
    """Refuse, before any work is done, an output that cannot be written or that would replace an input."""
    paths = [path for path in outputs if path and not is_stdout(path)]
    for path in paths:
        if os.path.isdir(path) or not os.path.isdir(path.parent):
            raise UsageError(f"cannot write {path}: {'it is a folder' if os.path.isdir(path) else 'no such folder'}")
    paths = [path for path in paths if os.path.isfile(path) or not os.path.exists(path)]
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise UsageError("two outputs name the same file")
    for name in inputs:
        for path in paths:
            if _is_same_file(name, path) or _is_in_pack(path, name):
                raise UsageError(f"will not write over {path}, which is an input")


def _is_in_pack(path: Path, folder: str | Path) -> bool:
    is_pack_file = path.suffix in (".yaml", ".yml", ".lark") and os.path.isdir(folder)
    return is_pack_file and path.resolve().is_relative_to(Path(folder).resolve())


def _is_same_file(name: str | Path, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(0) if name == "-" else os.stat(name), path.stat())
    except (OSError, ValueError):
        return False


def emit(result: str | TerminalText, path: Path | None = None) -> None:
    """A page follows the terminal's encoding and colours. Anything else is UTF-8."""
    text = result if isinstance(result, str) else result.plain()
    try:
        if path and not is_stdout(path):
            write_atomically(path, text.encode())
            return
        if isinstance(result, TerminalText):
            sys.stdout.write(result.coloured() if wants_colour(sys.stdout) else text)
        else:
            sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()
    except OSError as error:
        if is_stdout(path):
            discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # The reader, such as `head`, has what it wants.
            raise UsageError(f"cannot write {path or 'the output'}: {error.strerror}") from error


def discard(stream: TextIO) -> None:
    """Keep Python from reporting the same failure again when it exits."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def say(message: str) -> None:
    with contextlib.suppress(OSError):
        print(f"tidldiag: {printable(message)}", file=sys.stderr, flush=True)


class Echo:
    """Shows a log as it arrives. If nobody reads it any more, the log is still diagnosed."""

    def __init__(self, beside_machine_output: bool) -> None:
        self._descriptor: int | None = 2 if beside_machine_output else 1
        self._last = b"\n"

    def write(self, data: bytes) -> None:
        self._last = data[-1:] or self._last
        rest = memoryview(data)
        while rest and self._descriptor is not None:
            try:
                rest = rest[os.write(self._descriptor, rest) :]
            except BlockingIOError:
                select.select([], [self._descriptor], [])
            except OSError:
                self._descriptor = None

    def finish(self) -> None:
        """Start what follows on a line of its own."""
        if self._last != b"\n":
            self.write(b"\n")

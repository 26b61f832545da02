"""Writes results to standard output or a file."""

from __future__ import annotations

import argparse
import contextlib
import os
import select
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from tidldiag.core.errors import UsageError
from tidldiag.core.files import check_replaceable, check_writable, descriptor_named, is_replaced_whole, write_atomically
from tidldiag.core.own_output import CLOSING_LINE, HTML_REPORT
from tidldiag.core.text import printable
from tidldiag.rendering.terminal_text import DEFAULT_WIDTH, TerminalText, wants_colour, width_of

_OUTPUT_TYPES = {
    "text": "text report",
    "table": "text report",
    "html": HTML_REPORT,
    "markdown": "Markdown report",
    "junit": "JUnit report",
    "csv": "CSV table",
    "jsonl": "JSON Lines table",
}


def is_stdout(path: Path | None) -> bool:
    return path is None or str(path) == "-" or descriptor_named(path) == 1


def page_width(path: Path | None = None) -> int:
    return width_of(sys.stdout) if is_stdout(path) else DEFAULT_WIDTH


def outputs_of(given: argparse.Namespace, subject: str = "report") -> list[tuple[Path | None, str]]:
    """Return the files that `-o` and `--html` name, each with the type of output that it is to hold."""
    output_type = f"JSON {subject}" if given.format == "json" else _OUTPUT_TYPES[given.format]
    return [(given.output, output_type), (getattr(given, "html", None), HTML_REPORT)]


def check_outputs(outputs: Iterable[tuple[Path | None, str]], inputs: Sequence[str | Path], force: bool) -> None:
    """Refuse, before any work is done, an output that cannot be written or that would replace a user's file."""
    named = [(path, output_type) for path, output_type in outputs if path and not is_stdout(path)]
    files = [(path, output_type) for path, output_type in named if is_replaced_whole(path)]
    if len({os.path.realpath(path) for path, _ in files}) < len(files):
        raise UsageError("two outputs name the same file")
    for path, output_type in files:
        if any(_is_same_file(name, path) or _is_in_pack(path, name) for name in inputs):
            raise UsageError(f"will not write over {path}, which is an input, even with --force; give another name")
        if not force:
            check_replaceable(path, output_type)
            if os.path.isfile(path) and not path.stat().st_size and any(_is_in(path, name) for name in inputs):
                raise UsageError(f"will not replace {path}: its folder is an input; give another name, or --force")
    for path, _ in named:
        check_writable(path)


def _is_in_pack(path: Path, folder: str | Path) -> bool:
    return path.suffix in (".yaml", ".yml", ".lark") and _is_in(path, folder)


def _is_in(path: Path, folder: str | Path) -> bool:
    return os.path.isdir(folder) and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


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
            is_page_in_file = isinstance(result, TerminalText) and is_replaced_whole(path)
            write_atomically(path, (f"{text}\n{CLOSING_LINE}" if is_page_in_file else text).encode())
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

"""Keeps a command's output until it can be diagnosed."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from typing import IO

from tidldiag.core.limits import MIB

_BLOCK_BYTES = MIB // 4
_TAIL_BYTES = 8 * MIB


class Spool:
    """A temporary file. A full disk must not stall the command, so the end of the output is then kept in memory."""

    def __init__(self) -> None:
        self.failure = ""
        self.has_gap = False
        self.head = b""  # Lines that go before the output.
        self._file: IO[bytes] | None = None
        self._tail = bytearray()
        self._ends_a_line = True

    def write(self, data: bytes) -> None:
        self._ends_a_line = data.endswith(b"\n")
        try:
            while data and not self.failure:
                self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                data = data[self._file.write(data) :]
        except OSError as error:
            self.failure = str(error.strerror if self._file else "no file could be made there")
        self._tail += data
        if len(self._tail) > _TAIL_BYTES:
            del self._tail[:-_TAIL_BYTES]
            self.has_gap = True

    def write_line(self, line: str) -> None:
        self.write(line.encode() if self._ends_a_line else f"\n{line}".encode())

    def blocks(self) -> Iterator[bytes]:
        yield self.head
        if self._file:
            self._file.seek(0)
            while block := self._file.read(_BLOCK_BYTES):
                yield block
        yield b"\n" + self._tail if self.has_gap else bytes(self._tail)

    def close(self) -> None:
        if self._file:
            self._file.close()

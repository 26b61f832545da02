"""The helper process of `capture`: copies pipes to their real destinations and to a log.

It is a process and not a thread because native code may fill a pipe while it holds the interpreter's lock, and so that
output still shows when the captured process crashes.

Arguments: the log's descriptor, then a `pipe:destination` pair of descriptors for each stream. A byte on standard input
asks it to drain the pipes, and it answers with a byte. After `q`, or the end of its input, it stops writing to the log.
"""

from __future__ import annotations

import contextlib
import os
import select
import sys

_DRAINED_READS = 64


def _write(descriptor: int, data: bytes) -> None:
    with contextlib.suppress(OSError):
        while data:
            data = data[os.write(descriptor, data) :]


def _copy(routes: dict[int, int], ready: list[int], log: int | None) -> None:
    for pipe in ready:
        data = os.read(pipe, 1 << 16)
        if not data:
            del routes[pipe]
            continue
        if log is not None:
            _write(log, data)
        _write(routes[pipe], data)


def main(log: int, routes: dict[int, int]) -> None:
    request = b"s"
    while request == b"s":
        while 0 not in (ready := select.select([0, *routes], [], [])[0]):
            _copy(routes, ready, log)
        request = os.read(0, 1)
        for _ in range(_DRAINED_READS):
            _copy(routes, select.select(list(routes), [], [], 0)[0], log)
        _write(1, b".")
    while routes:  # A child that was started in the block may go on writing.
        _copy(routes, select.select(list(routes), [], [])[0], None)


if __name__ == "__main__":
    pairs = (argument.partition(":") for argument in sys.argv[2:])
    main(int(sys.argv[1]), {int(pipe): int(destination) for pipe, _, destination in pairs})

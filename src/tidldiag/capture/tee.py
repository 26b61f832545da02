"""The helper process of `capture`: copies pipes to their real destinations and to a log.

It is a process and not a thread because native code may fill a pipe while it holds the interpreter's lock, and so that
output still shows when the captured process crashes.

Arguments: the log's descriptor, then a `pipe:destination` pair of descriptors for each stream. A byte on standard input
asks it to drain the pipes. It answers `.`, or `!` once the log has failed to take something. After `q`, or the end of
its input, it stops writing to the log.
"""

from __future__ import annotations

import os
import select
import sys
from collections.abc import Iterable

_DRAINED_READS = 64


def _ready(descriptors: Iterable[int], event: int = select.POLLIN, wait: bool = True) -> list[int]:
    """`select.select` would refuse a descriptor above 1,023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, event)
    return [descriptor for descriptor, _ in poll.poll(None if wait else 0)]


def _write(descriptor: int, data: bytes) -> bool:
    while data:
        try:
            data = data[os.write(descriptor, data) :]
        except BlockingIOError:
            _ready([descriptor], select.POLLOUT)
        except OSError:
            return False
    return True


def _copy(routes: dict[int, int], ready: list[int], log: int | None) -> bool:
    """Return whether the log took it all."""
    is_whole = True
    for pipe in ready:
        data = os.read(pipe, 1 << 16)
        if not data:
            del routes[pipe]
            continue
        if log is not None:
            is_whole &= _write(log, data)
        _write(routes[pipe], data)
    return is_whole


def main(log: int, routes: dict[int, int]) -> None:
    request, is_whole = b"s", True
    while request == b"s":
        while 0 not in (ready := _ready([0, *routes])):
            is_whole &= _copy(routes, ready, log)
        request = os.read(0, 1)
        for _ in range(_DRAINED_READS):
            is_whole &= _copy(routes, _ready(routes, wait=False), log)
        _write(1, b"." if is_whole else b"!")
    while routes:  # A child that was started in the block may go on writing.
        _copy(routes, _ready(routes), None)


if __name__ == "__main__":
    pairs = (argument.partition(":") for argument in sys.argv[2:])
    main(int(sys.argv[1]), {int(pipe): int(destination) for pipe, _, destination in pairs})

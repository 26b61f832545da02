"""Opens the logs that a command line names."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from tidldiag.api import open_log
from tidldiag.pipeline import Log


def named_logs(names: Sequence[str]) -> Iterator[Log]:
    for name in dict.fromkeys(names or ["-"]):
        if name == "-":
            yield Log("<stdin>", sys.stdin.buffer)
        else:
            with open_log(name) as stream:
                yield Log(name, stream)

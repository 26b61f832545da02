"""One way in which a private value shows in a line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

NAME = r"\w[\w.-]{0,63}(?<![.-])"
HOST = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,120}(?<![.-])"


class Private(NamedTuple):
    """`is_sure` is false for a value that only may be a name, which is then not hidden elsewhere."""

    kind: str
    start: int
    end: int
    is_sure: bool = True


class Finder:
    """A pattern in which each group's name, up to any `_`, is the kind of value that the group holds.

    It is tried only on a line that has one of the `cues`, in any case. Every quantifier is bounded or anchored, so
    the time is linear. `holds` may refuse a match.
    """

    def __init__(
        self, cues: str, pattern: str, holds: Callable[[re.Match[str]], bool] | None = None, is_sure: bool = True
    ) -> None:
        self.cues = cues.split("|")
        self._pattern = re.compile(pattern)
        self._holds = holds
        self._is_sure = is_sure

    def find(self, text: str) -> Iterator[Private]:
        for match in self._pattern.finditer(text):
            if self._holds is None or self._holds(match):
                groups = (group for group, value in match.groupdict().items() if value and group != "key")
                yield from (Private(group.partition("_")[0], *match.span(group), self._is_sure) for group in groups)


def around(match: re.Match[str]) -> tuple[str, str]:
    """Return the text just before a match, and just after it."""
    return match.string[max(0, match.start() - 48) : match.start()], match.string[match.end() : match.end() + 16]

"""The names that one line gave away, which are then hidden in every other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import unquote

from tidldiag.redaction.finder import Private
from tidldiag.redaction.vocabulary import is_common

_MOST = 2000
_SHORTEST = {"user": 3, "host": 3, "secret": 6, "serial": 6, "ip": 7}
_SHORT = 4  # A name of up to this length is also a syllable, so it is not looked for inside `camelCase` words.


class LearnedNames:
    def __init__(self) -> None:
        self._kinds: dict[str, str] = {}
        self._companies: set[str] = set()
        self._pattern: re.Pattern[str] | None = None

    def add(self, kind: str, value: str) -> None:
        for spelling in (value, unquote(value)) if kind in _SHORTEST else ():
            self._remember(kind, spelling, _SHORTEST[kind])
        if kind == "email":
            self._remember("user", value.partition("@")[0], 5)
        elif kind == "host" and value.count(".") and not value[0].isdigit():
            *labels, _ = (
                label for label in value.lower().split(".") if label not in ("co", "ac") or value.endswith(label)
            )
            self._remember("host", labels[0] if labels else "", 7)
            if labels and self._remember("host", labels[-1], 5):
                self._companies.add(labels[-1])

    def users_below_companies(self, text: str) -> Iterator[str]:
        """Some networks put each home in a folder that is named for the company."""
        for found in re.finditer(r"/home/([\w-]{1,64})/([\w.-]{1,64})/", text) if self._companies else ():
            if found[1].lower() in self._companies:
                yield found[2]

    def find(self, text: str) -> Iterator[Private]:
        if not self._kinds:
            return
        if self._pattern is None:
            names = "|".join(map(re.escape, sorted(self._kinds, key=len, reverse=True)))
            self._pattern = re.compile(f"(?:(?<![a-z])|(?<=%[0-9][a-f]))(?:{names})(?-i:(?![a-z]))", re.IGNORECASE)
        for found in self._pattern.finditer(text):
            if _stands_alone(found[0], text[max(0, found.start() - 2) : found.start()], text[found.end() :][:2]):
                yield Private(self._kinds.get(found[0].lower(), "user"), *found.span())

    def _remember(self, kind: str, value: str, shortest: int) -> bool:
        if value.isdecimal():
            shortest = max(shortest, 6)
        if len(value) < shortest or len(self._kinds) >= _MOST or is_common(value):
            return False
        if value.lower() not in self._kinds:
            self._kinds[value.lower()] = kind
            self._pattern = None
        return True


def _stands_alone(name: str, before: str, after: str) -> bool:
    """`gpu1` is not in `gpu17`, nor a numeric name in a longer number."""
    if name[0].isdigit() and re.search(r"\d\.?$", before) and not before.startswith("%"):
        return False
    if name[-1].isdigit() and re.match(r"\.?\d", after):
        return False
    return len(name) > _SHORT or not after[:1].isalpha()

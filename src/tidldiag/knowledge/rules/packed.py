"""Keeps each compiled rule as text until it is needed. A log's events can start only a few of the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from typing import Any

from tidldiag.knowledge import compiled_json
from tidldiag.knowledge.rules.model import Pattern, Rule

Packed = list[str]  # What a rule recognises, its decisive kinds, its decisive patterns, and the whole rule.


def packed(rule: Rule) -> Packed:
    parts = (compiled_json.compressed(compiled_json.dumps(part)) for part in (rule.when[0].patterns, rule))
    return [rule.recognises, " ".join(sorted(rule.decisive_kinds)), *parts]


class Rules:
    """The rules in force, in their order."""

    def __init__(self, entries: Iterable[Packed]) -> None:
        self._entries = [(tier, kinds.split(), patterns, rule) for tier, kinds, patterns, rule in entries]
        self._unpacked: dict[str, Any] = {}

    def __iter__(self) -> Iterator[Rule]:
        return (self._unpack(entry[-1]) for entry in self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def started_by(self, kinds: Set[str], recognises: str, fits: Callable[[Iterable[Pattern]], object]) -> list[Rule]:
        """Return the rules of one tier whose decisive patterns allow one of these kinds, and pass `fits`."""
        return [
            self._unpack(rule)
            for tier, own, patterns, rule in self._entries
            if tier == recognises and not (own and kinds.isdisjoint(own)) and fits(self._unpack(patterns))
        ]

    def _unpack(self, text: str) -> Any:
        return self._unpacked.get(text) or self._unpacked.setdefault(
            text, compiled_json.loads(compiled_json.expanded(text))
        )

"""Keeps each compiled rule as text until it is needed. A log's events can start only a few of the rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set

from tidldiag.knowledge import plain
from tidldiag.knowledge.rules.model import Rule

Packed = list[str]  # What a rule recognises, its decisive kinds, and the rule as `plain` writes it.


def packed(rule: Rule) -> Packed:
    return [rule.recognises, " ".join(sorted(rule.decisive_kinds)), plain.compressed(plain.dumps(rule))]


class Rules:
    """The rules in force, in their order."""

    def __init__(self, entries: Iterable[Packed]) -> None:
        self._entries = [(recognises, kinds.split(), text) for recognises, kinds, text in entries]
        self._unpacked: dict[int, Rule] = {}

    def __iter__(self) -> Iterator[Rule]:
        return map(self._rule, range(len(self)))

    def __len__(self) -> int:
        return len(self._entries)

    def started_by(self, kinds: Set[str], recognises: str) -> list[Rule]:
        """Return the rules of one tier for which an event of these kinds may be decisive."""
        entries = enumerate(self._entries)
        return [
            self._rule(n) for n, (tier, own, _) in entries if tier == recognises and not (own and kinds.isdisjoint(own))
        ]

    def _rule(self, number: int) -> Rule:
        rule = self._unpacked.get(number)
        return rule or self._unpacked.setdefault(number, plain.loads(plain.expanded(self._entries[number][2])))

"""Ranks entries against a few words. Rare words count most, and so do words in a headline or in a row."""

from __future__ import annotations

import difflib
import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tidldiag.core.text import stem_of

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_TYPO = 4
_TYPO_LIKENESS = 0.8
_LEAST_COVERAGE = 0.6
_LEAST_OF_BEST = 0.25
_PER_REPEAT = 0.15
_PER_SHARE_OF_PASSAGE = 0.5


class Passage(NamedTuple):
    label: str  # Empty for a headline, which a list of results shows anyway.
    text: str
    weight: float


class Entry(NamedTuple):
    name: str
    summary: str
    passages: tuple[Passage, ...]
    weight: float = 1.0


class Hit(NamedTuple):
    entry: Entry
    passage: Passage
    score: float


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


class Index:
    def __init__(self, entries: Iterable[Entry], ignored: Collection[str], synonyms: Mapping[str, str]) -> None:
        self._ignored = frozenset(ignored)
        self._synonyms = synonyms
        self._entries = [(entry, [self._stems(one.text) for one in entry.passages]) for entry in entries]
        self._entries_with = Counter(
            stem for _, passages in self._entries for stem in {stem for stems in passages for stem in stems}
        )
        texts = (passage.text for entry, _ in self._entries for passage in entry.passages)
        self._known_words = sorted({*synonyms, *words_in(" ".join(texts))})

    def corrections(self, text: str) -> dict[str, str]:
        """Return the nearest known word for each word that no entry has."""
        found = {}
        for word in words_in(text):
            is_known = word in self._ignored or all(stem in self._entries_with for stem in self._stems(word))
            if is_known or not word.isalpha() or len(word) < _SHORTEST_TYPO:
                continue
            if close := difflib.get_close_matches(word, self._known_words, 1, _TYPO_LIKENESS):
                found[word] = close[0]
        return found

    def search(self, text: str) -> list[Hit]:
        """Return the entries that have most of the words, best first."""
        corrections = self.corrections(text)
        stems = self._stems(" ".join(corrections.get(word, word) for word in words_in(text)))
        rarity = {stem: math.log(1 + len(self._entries) / (self._entries_with[stem] or 1)) for stem in stems}
        hits = [hit for entry, passages in self._entries if (hit := _hit(entry, passages, stems, rarity))]
        hits.sort(key=lambda hit: (-hit.score, hit.entry.name))
        return [hit for hit in hits if hit.score >= _LEAST_OF_BEST * hits[0].score]

    def _stems(self, text: str) -> list[str]:
        words = [word for word in words_in(text) if word not in self._ignored]
        return [stem_of(part) for word in words for part in self._synonyms.get(word, word).split()]


def _hit(entry: Entry, passages: Sequence[list[str]], stems: Sequence[str], rarity: Mapping[str, float]) -> Hit | None:
    weights: dict[str, list[float]] = {}
    closeness = []
    for passage, own in zip(entry.passages, passages, strict=True):
        shared = sorted(rarity.keys() & own)
        for stem in shared:
            weights.setdefault(stem, []).append(passage.weight)
        in_a_row = sorted(set(pairwise(stems)).intersection(pairwise(own))) if len(shared) > 1 else []
        matched = sum(rarity[stem] for stem in (*shared, *(stem for pair in in_a_row for stem in pair)))
        closeness.append(matched * (1 + _PER_SHARE_OF_PASSAGE * len(shared) / (len(own) or 1)))
    coverage = sum(rarity[stem] for stem in weights) / (sum(rarity.values()) or 1)
    if coverage < _LEAST_COVERAGE:
        return None
    anywhere = sum(
        rarity[stem] * (max(found) + _PER_REPEAT * math.log(sum(found) + 1)) for stem, found in weights.items()
    )
    together = max(close * passage.weight for close, passage in zip(closeness, entry.passages, strict=True))
    best = max(zip(closeness, entry.passages, strict=True), key=lambda pair: (pair[0], pair[1].weight))[1]
    return Hit(entry, best, (anywhere + together) * coverage**2 * entry.weight)

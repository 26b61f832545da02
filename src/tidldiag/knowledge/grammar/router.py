"""Decides from a line's shape which messages it could hold."""

from __future__ import annotations

import base64
import functools
from collections.abc import Collection, Iterable, Iterator
from itertools import repeat

from ahocorasick_rs import AhoCorasick, Implementation

from tidldiag.knowledge.grammar.compiled import Trigger

# A line's shape is what is left without these: numbers, pointers, spacing and the characters that pastes alter.
MASKED = b"0123456789abcdef \t\r'\"\\." + bytes(range(1, 9)) + bytes(range(0x7F, 0x100))
_LOWER = bytes(range(256)).lower()
_TELLING_BYTES = 4
_MANY_SHAPES = 2000

Signature = frozenset[str]


class Router:
    """Finds the masked keywords in a shape, as it is and in lower case. They are its signature."""

    def __init__(self, triggers: Iterable[Trigger]) -> None:
        self._triggers = list(triggers)
        # Case is ignored by folding ASCII, so a keyword in another script is looked for in each of its cases.
        keywords = [(index, form.encode()) for index, trigger in enumerate(self._triggers) for form in _forms(trigger)]
        faint = (w for _, w in keywords if not w.isascii() and len(w.translate(None, MASKED)) < _TELLING_BYTES)
        words = sorted({max(word.split(), key=len) for word in faint}, key=lambda word: (-len(word), word))
        self._marks = [(word, base64.b32encode(word)) for word in words]
        self._by_keyword: dict[str, list[int]] = {}
        shapes = self.shape(b"\n".join(keyword for _, keyword in keywords)).decode().split("\n")
        for (index, _), shape in zip(keywords, shapes, strict=True):
            self._by_keyword.setdefault(shape, []).append(index)
        self._everywhere = self._by_keyword.pop("", [])
        self._searcher = AhoCorasick(self._by_keyword, store_patterns=True)

    @functools.cached_property
    def _bulk_searcher(self) -> AhoCorasick:
        """It is twice as quick, and takes ten times as long to build."""
        return AhoCorasick(self._by_keyword, store_patterns=True, implementation=Implementation.DFA)

    def shape(self, text: bytes) -> bytes:
        """Mask one line or many. A keyword in another script, of which nothing would be left, leaves a mark."""
        if not text.isascii():
            for word, mark in self._marks:
                if all(map(text.__contains__, word)):  # Single bytes are found much faster than a word.
                    text = text.replace(word, word + mark)
        return text.translate(None, MASKED)

    def signatures(self, shapes: Collection[bytes]) -> Iterator[Signature]:
        searcher = self._bulk_searcher if len(shapes) > _MANY_SHAPES else self._searcher
        texts = (f"{shape.decode()} {shape.translate(_LOWER, b'ABCDEF').decode()}" for shape in shapes)
        return map(frozenset, map(searcher.find_matches_as_strings, texts, repeat(True)))

    def triggers(self, signature: Signature) -> list[Trigger]:
        """They come in the order in which the grammars have them."""
        indices = {index for keyword in signature for index in self._by_keyword[keyword]}
        return [self._triggers[index] for index in sorted(indices.union(self._everywhere))]

    def triggers_for(self, raw: bytes) -> list[Trigger]:
        return self.triggers(next(self.signatures([self.shape(raw)])))


def _forms(trigger: Trigger) -> Iterable[str]:
    keyword = trigger.keyword
    return [keyword] if keyword.isascii() or not trigger.ignores_case else {keyword, keyword.title(), keyword.upper()}

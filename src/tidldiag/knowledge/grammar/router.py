"""Decides from a line's shape which messages it could hold."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable
from typing import Any

from tidldiag.knowledge.grammar.compiled import Trigger

# A line's shape is what is left without these: numbers, pointers, spacing and the characters that pastes alter.
MASKED = b"0123456789abcdef \t\r'\"\\." + bytes(range(1, 9)) + bytes(range(0x7F, 0x100))
_STEM_BYTES = 7
_TELLING_BYTES = 4
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")
_REMEMBERED_SHAPES = 8192
_REMEMBERED_SHAPE_BYTES = 200

Signature = tuple[bytes, ...]


class Router:
    """Finds the masked keywords in a shape. Lines with the same keywords have the same signature."""

    def __init__(self, triggers: Iterable[Trigger]) -> None:
        self._triggers: dict[bytes, list[Trigger]] = {}
        marks: dict[bytes, bytes] = {}
        for trigger in triggers:
            keyword = trigger.keyword.encode()
            masked = keyword.translate(None, MASKED)
            if len(masked) < _TELLING_BYTES and not keyword.isascii():
                word = max(_NOT_ASCII.findall(keyword), key=len)
                masked = marks[word] = base64.b32encode(word).translate(None, MASKED)
            self._triggers.setdefault(masked, []).append(trigger)
        self._marks = sorted(marks.items(), key=lambda pair: -len(pair[0]))
        self._everywhere: Signature = (b"",) if b"" in self._triggers else ()
        # Short stems keep the expression quick to compile; a hit is then checked against whole keywords.
        stems = {keyword[:_STEM_BYTES] for keyword in self._triggers if keyword}
        self._search = re.compile(_trie_pattern(stems)).search
        self._keywords: dict[bytes, list[bytes]] = {}
        for keyword in filter(None, self._triggers):
            shortest = next(keyword[:size] for size in range(1, _STEM_BYTES + 1) if keyword[:size] in stems)
            self._keywords.setdefault(shortest, []).append(keyword)
        self._known: dict[bytes, Signature] = {}

    def shape(self, text: bytes) -> bytes:
        """Mask one line or many. A keyword in another script, of which nothing would be left, leaves a mark."""
        if not text.isascii():
            for word, mark in self._marks:
                if word[0] in text:
                    text = text.replace(word, word + mark)
        return text.translate(None, MASKED)

    def signature(self, shape: bytes) -> Signature:
        signature = self._known.get(shape)
        if signature is not None:
            return signature
        keywords: dict[bytes, None] = {}
        found = self._search(shape)
        while found:
            start = found.start()
            for keyword in self._keywords[found[0]]:
                if shape.startswith(keyword, start):
                    keywords[keyword] = None
            found = self._search(shape, start + 1)
        signature = (*keywords, *self._everywhere)
        if len(self._known) < _REMEMBERED_SHAPES and len(shape) <= _REMEMBERED_SHAPE_BYTES:
            self._known[shape] = signature
        return signature

    def triggers(self, signature: Signature) -> list[Trigger]:
        return [trigger for keyword in signature for trigger in self._triggers[keyword]]

    def triggers_for(self, raw: bytes) -> list[Trigger]:
        return self.triggers(self.signature(self.shape(raw)))


def _trie_pattern(stems: Iterable[bytes]) -> bytes:
    """Return an expression that matches the shortest stem at a position."""
    root: dict[int | None, Any] = {}
    for stem in stems:
        node = root
        for byte in stem:
            node = node.setdefault(byte, {})
        node[None] = {}

    def pattern(node: dict[Any, Any]) -> bytes:
        if None in node:
            return b""
        branches = [re.escape(bytes([byte])) + pattern(node[byte]) for byte in sorted(node)]
        return branches[0] if len(branches) == 1 else b"(?:" + b"|".join(branches) + b")"

    return pattern(root)

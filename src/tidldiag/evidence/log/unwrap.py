"""Mends lines that a terminal or a mail program wrapped or cut. The grammar decides whether a log is wrapped."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from tidldiag.core.text import straight_quotes
from tidldiag.evidence.log.line_parser import Found, LineParser
from tidldiag.evidence.log.text.clean import decode_line
from tidldiag.knowledge.grammar.messages import Grammar
from tidldiag.knowledge.grammar.router import MASKED

_WIDTHS = range(40, 241)
_CLEAR_ABOVE = 6  # No line is a little longer than the width at which lines were wrapped.
_CANDIDATES = 3
_TRIALS = 40
_CHUNKS_EXAMINED = 4
_CUT_LINES = 3
_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_LAST_NUMBER = re.compile(rb"(?<=[ =])-?(?:0x[0-9a-f]*|[0-9]+)$")


class _Wrapping(NamedTuple):
    width: int
    at_spaces: bool
    prefix: int  # The length of what was put before every line afterwards.


class Unwrapper:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._parser = LineParser(grammar)
        self._wrapping: _Wrapping | None = None
        self._chunks = 0

    def unwrap(self, data: bytes) -> bytes:
        """Move each continuation to the line it continues, and leave an empty line in its place."""
        self._chunks += 1
        is_examined = not self._wrapping and self._chunks <= _CHUNKS_EXAMINED
        if not (is_examined or self._wrapping):
            return data
        lines = [line.rstrip(b"\r") for line in data.split(b"\n")]
        if is_examined:
            self._detect(list(filter(None, lines)))
        if self._wrapping:
            return b"\n".join(self._joined(lines, self._wrapping))
        if cut_at := _cut_width(lines):  # -111 may be what is left of -1110, and no value is better than a wrong one.
            return b"\n".join(_LAST_NUMBER.sub(b"", line) if len(line) == cut_at else line for line in lines)
        return data

    def _joined(self, lines: list[bytes], wrapping: _Wrapping) -> list[bytes]:
        joined = list(lines)
        filled = [index for index, line in enumerate(lines) if line]
        is_double_spaced = 2 * len(filled) <= len(lines) + 1
        target = filled[0] if filled else 0
        for before, index in pairwise(filled):
            rest = lines[index][wrapping.prefix :]
            glue = _glue(lines[before], rest, wrapping) if index - before <= 1 + is_double_spaced else None
            if glue is not None and self._continues(joined[target][-2000:], glue, rest):
                joined[target] += glue + rest
                joined[index] = b""
            else:
                target = index
        return joined

    def _detect(self, lines: list[bytes]) -> None:
        distinct = set(lines)
        lengths = Counter(len(line) for line in distinct if b" " in line.strip() or b"/" in line)  # Rules may overhang.
        edges = [n for n in lengths if n in _WIDTHS and not any(lengths[n + step + 1] for step in range(_CLEAR_ABOVE))]
        # Prose may stand around a wrapped paste, but no line that holds a message is longer than the width.
        longest = heapq.nlargest(_TRIALS, distinct, key=lambda line: (len(line), line))
        at_least = next((len(line) for line in longest if b" " in line and self._score(line[:2000])), 0)
        edges = [width for width in edges if width >= at_least]
        edges.sort(key=lambda width: (-sum(lengths[width - step] for step in range(_CLEAR_ABOVE)), width))
        prefixes = {0, _shared_start([line[:80].translate(_ZEROS) for line in distinct])}
        trials = [
            _Wrapping(width, at_spaces, prefix)
            for width in edges[:_CANDIDATES]
            for at_spaces in (False, True)
            for prefix in sorted(prefixes)
        ]
        pairs = _unlike_pairs(lines) if trials else []
        gains = {trial: self._gain(pairs, trial) for trial in trials}
        if any(gains.values()):
            self._wrapping = max(gains, key=gains.__getitem__)

    def _gain(self, pairs: list[tuple[bytes, bytes]], wrapping: _Wrapping) -> int:
        """Count the literal text that joining brings into whole messages."""
        gain = 0
        tried: set[bytes] = set()
        for first, second in pairs:
            rest = second[wrapping.prefix :]
            glue = _glue(first, rest, wrapping)
            if glue is None or (shape := (first + rest).translate(None, MASKED)) in tried:
                continue
            tried.add(shape)
            joined = first + glue + rest
            if not self._is_record(rest) and self._grammar.router.triggers_for(joined):
                gain += max(0, self._score(joined) - self._score(first) - self._score(second))
            if len(tried) == _TRIALS:
                break
        return gain

    def _continues(self, first: bytes, glue: bytes, second: bytes) -> bool:
        own = self._find(second)
        starts_record = self._is_record(second)
        if own and own[0].start < 3 and not starts_record:  # It may yet be the body that an envelope is waiting for.
            is_awaited = any("envelope" in found.message.flags for found in self._find(first)[-1:])
            starts_record = not is_awaited or "envelope" in own[0].message.flags
        return not starts_record or self._score(first + glue + second) > self._score(first) + self._score(second)

    def _is_record(self, raw: bytes) -> bool:
        return b"s:" in raw and self._grammar.clock.search(decode_line(raw[:40])) is not None

    def _find(self, raw: bytes) -> list[Found]:
        text = straight_quotes(" ".join(decode_line(raw).split()))
        chains = self._parser.find(text, self._grammar.router.triggers_for(raw))
        return [found for chain in chains or () for found in chain]

    def _score(self, raw: bytes) -> int:
        return sum(len(found.match.wording) for found in self._find(raw) if found.match.complete)


def _unlike_pairs(lines: list[bytes]) -> list[tuple[bytes, bytes]]:
    """Return one pair of neighbours for each pair of shapes and length."""
    shapes = b"\n".join(lines).translate(None, MASKED).split(b"\n")
    return list(
        dict(zip(zip(map(len, lines), shapes, shapes[1:], strict=False), pairwise(lines), strict=True)).values()
    )


def _cut_width(lines: list[bytes]) -> int:
    """Return the width at which several different lines stop and none goes on, or 0."""
    longest = max(map(len, lines))
    if longest not in _WIDTHS:
        return 0
    full = {line.translate(None, MASKED) for line in lines if len(line) == longest and line[-1] not in b"*=|-"}
    return longest if len(full) >= _CUT_LINES else 0


def _shared_start(lines: list[bytes]) -> int:
    least, most = min(lines, default=b""), max(lines, default=b"")
    return next((index for index, byte in enumerate(least) if byte != most[index]), len(least))


def _glue(first: bytes, second: bytes, wrapping: _Wrapping) -> bytes | None:
    """Return what stood between two lines if the first was full, else None."""
    width, at_spaces, _ = wrapping
    if not first or not second or first.endswith((b"---", b"===", b"****")):
        return None
    if first.endswith(b"|") and second.startswith((b"| ", b"---")):
        return None
    if at_spaces:
        if first.startswith(b"|") and (second.endswith(b"|") or not first.endswith(b"|")):  # A table's row.
            return b" "
        word = second.partition(b" ")[0]
        if len(first) == width and b" " not in first:
            return b""
        is_full = len(first) + 1 + len(word) >= width and (len(first) <= width or b" " not in first)
        return b" " if is_full else None
    return {width: b"", width - 1: b" "}.get(len(first))

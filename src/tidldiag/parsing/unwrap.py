"""Joins lines that a terminal or a mail program wrapped. The grammar decides whether a log is wrapped at all."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from tidldiag.parsing.grammar import Grammar
from tidldiag.parsing.line import Found, LineParser
from tidldiag.reading.clean import decode_line

_WIDTHS = range(40, 241)
_TRIALS = 60
_SAMPLE_LINES = 1500


class Unwrapper:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._parser = LineParser(grammar)
        self._width = 0
        self._at_spaces = False
        self._decided = False

    def unwrap(self, data: bytes) -> bytes:
        """Move each continuation to the line it continues, and leave an empty line in its place."""
        if not self._decided:
            self._decided = True
            self._detect([line.rstrip(b"\r") for line in data.split(b"\n", _SAMPLE_LINES)[:_SAMPLE_LINES]])
        if not self._width:
            return data
        lines = [line.rstrip(b"\r") for line in data.split(b"\n")]
        joined = list(lines)
        target = 0
        for index in range(1, len(lines)):
            glue = _glue(lines[index - 1], lines[index], self._width, self._at_spaces)
            if glue is not None and self._continues(joined[target][-2000:], glue, lines[index]):
                joined[target] += glue + lines[index]
                joined[index] = b""
            else:
                target = index
        return b"\n".join(joined)

    def _detect(self, lines: list[bytes]) -> None:
        lengths = Counter(len(line) for line in lines if b" " in line.strip())  # A long word may overhang.
        longest = max(lengths, default=0)
        if longest in _WIDTHS:
            trials = [(longest, False), (longest, True)]
        else:  # Prose may stand around a wrapped paste.
            common = max(_WIDTHS, key=lambda width: lengths[width] - lengths[width + 1] * 4)
            trials = [(common, False)] if lengths[common] > 1 else []
        gains = {trial: self._gain(lines, *trial) for trial in trials}
        if any(gains.values()):
            self._width, self._at_spaces = max(gains, key=gains.__getitem__)

    def _gain(self, lines: list[bytes], width: int, at_spaces: bool) -> int:
        """Count the literal text that joining brings into whole messages."""
        gain = trials = 0
        for first, second in dict.fromkeys(pairwise(lines)):
            glue = _glue(first, second, width, at_spaces)
            if glue is not None:
                gain += max(0, self._score(first + glue + second) - self._score(first) - self._score(second))
                trials += 1
                if trials == _TRIALS:
                    break
        return gain

    def _continues(self, first: bytes, glue: bytes, second: bytes) -> bool:
        own = self._find(second)
        starts_record = bool(self._grammar.clock.search(decode_line(second[:40])))
        if own and own[0].start < 3 and not starts_record:  # It may yet be the body that an envelope is waiting for.
            is_awaited = any("envelope" in found.message.flags for found in self._find(first)[-1:])
            starts_record = not is_awaited or "envelope" in own[0].message.flags
        return not starts_record or self._score(first + glue + second) > self._score(first) + self._score(second)

    def _find(self, raw: bytes) -> list[Found]:
        return self._parser.find(" ".join(decode_line(raw).split()), self._grammar.router.triggers_for(raw))

    def _score(self, raw: bytes) -> int:
        return sum(len(found.match.wording) for found in self._find(raw) if found.match.complete)


def _glue(first: bytes, second: bytes, width: int, at_spaces: bool) -> bytes | None:
    """Return what stood between two lines if the first was full, else None."""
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
        return b" " if len(first) + 1 + len(word) >= width else None
    return {width: b"", width - 1: b" "}.get(len(first))

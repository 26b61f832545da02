"""Keeps the lines that a report shows: all of a small log; the head, tail and troubled parts of a large one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from tidldiag.evidence.log.text.clean import decode_line

_WHOLE_BYTES = 600_000
_WHOLE_LINES = 12_000
_EDGE_LINES = 500
_WINDOW_LINES = 12
_WINDOW_BYTES = 500_000
_LINE_BYTES = 4000
_IDENTITIES = 100
_HOME_BYTES = 10_000_000  # Prompts are cheap to find, but searching a whole log for home folders is not.
_PROMPT_END = re.compile(rb"@[\w.-]{1,64}[: ][~/]")
_PROMPT_START = re.compile(rb"[\w.-]*\Z")
_HOME = re.compile(rb"/home/[\w.-]{1,64}")


class Excerpt:
    """Part of one log, by line number."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.line_count = 0
        self.identities: dict[str, None] = {}
        self._size = 0
        self._head: list[bytes] = []
        self._tail: list[bytes] = []
        self._windows: dict[int, bytes] = {}
        self._window_size = 0

    def add_chunk(self, data: bytes, line_count: int) -> None:
        was_whole = self._is_whole()
        self._size += len(data)
        self.line_count += line_count
        if was_whole:
            self._head.append(data)
        self._tail = [*self._tail[-1:], data]
        if len(self.identities) < _IDENTITIES:
            self._note_identities(data)

    def _note_identities(self, data: bytes) -> None:
        """A name must be hidden in the lines that are kept, even if the line that gave it away is not."""
        found = dict.fromkeys(_HOME.findall(data)) if self._size < _HOME_BYTES else {}
        for prompt in islice(_PROMPT_END.finditer(data), _IDENTITIES) if b"@" in data else ():
            user = _PROMPT_START.search(data[max(0, prompt.start() - 64) : prompt.start()])
            found[(user[0] if user else b"") + prompt[0][:-2] + b":~"] = None
        self.identities |= dict.fromkeys(text.decode() for text in islice(found, _IDENTITIES - len(self.identities)))

    def keep_around(self, lines: Sequence[bytes], index: int, first_number: int) -> None:
        """Keep the neighbours of `lines[index]`, where `lines[0]` has the number `first_number`."""
        if self._window_size > _WINDOW_BYTES:
            return
        for near in range(max(0, index - _WINDOW_LINES), min(len(lines), index + _WINDOW_LINES + 1)):
            if first_number + near not in self._windows:
                self._windows[first_number + near] = kept = lines[near][:_LINE_BYTES]
                self._window_size += len(kept) + 100

    def lines(self) -> dict[int, str]:
        head = b"\n".join(self._head).split(b"\n") if self._head else []
        if self._is_whole():
            return {number: _shown(raw) for number, raw in enumerate(head, 1)}
        tail = b"\n".join(self._tail).rsplit(b"\n", _EDGE_LINES)[-_EDGE_LINES:]
        kept = {
            **dict(enumerate(head[:_EDGE_LINES], 1)),
            **self._windows,
            **dict(enumerate(tail, self.line_count - len(tail) + 1)),
        }
        return {number: _shown(kept[number]) for number in sorted(kept)}

    def _is_whole(self) -> bool:
        return self._size <= _WHOLE_BYTES and self.line_count <= _WHOLE_LINES


def _shown(raw: bytes) -> str:
    """Show what a terminal would: the last of the texts that carriage returns wrote over each other."""
    raw = raw.rstrip(b"\r").rpartition(b"\r")[2]
    if len(raw) <= _LINE_BYTES:
        return decode_line(raw)
    return decode_line(raw[:_LINE_BYTES].rpartition(b" ")[0]) + " [...]"

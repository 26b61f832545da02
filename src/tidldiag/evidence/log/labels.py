"""Disarms the word ERROR where a logger put it before every line, as one does that takes over standard error."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.evidence.log.text.clean import decode_line
from tidldiag.knowledge.grammar.messages import Grammar

_LABEL = re.compile(rb"^([^\n]{0,80}?)(?<![A-Za-z_])ERROR\b", re.MULTILINE)
_LINES_EXAMINED = 100
_LABELLED_SHARE = 0.9


def without_blanket_label(chunks: Iterable[bytes], grammar: Grammar) -> Iterator[bytes]:
    rest = iter(chunks)
    first = next(rest, None)
    if first is None:
        return rest
    every = chain([first], rest)
    return (_LABEL.sub(rb"\1INFO", chunk) for chunk in every) if _has_blanket_label(first, grammar) else every


def _has_blanket_label(chunk: bytes, grammar: Grammar) -> bool:
    """A paste of nothing but errors has the word on every line too, but never before a message of progress."""
    lines = [line for line in chunk.split(b"\n", _LINES_EXAMINED)[:_LINES_EXAMINED] if line.strip()]
    labelled = [line[label.end() :] for line in lines if (label := _LABEL.match(line))]
    if len(labelled) < _LABELLED_SHARE * len(lines):
        return False
    parser = LineParser(grammar)
    events = (event for raw in labelled for event in parser.events(decode_line(raw), grammar.router.triggers_for(raw)))
    return any(event.level == "progress" for event in events)

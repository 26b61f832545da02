"""Reads a log: its bytes become lines, and its lines events."""

from __future__ import annotations

from tidldiag.core.text import printable
from tidldiag.evidence.log.excerpt import Excerpt
from tidldiag.evidence.log.labels import without_blanket_label
from tidldiag.evidence.log.scanner import Scanner
from tidldiag.evidence.log.text.chunks import read_chunks
from tidldiag.evidence.reader import Evidence, Input, Setting


def read(log: Input, setting: Setting) -> Evidence:
    assert log.stream is not None
    excerpt = Excerpt(printable(log.name))
    chunks = read_chunks(log.stream, excerpt.source, setting.notices, log.is_output)
    chunks = without_blanket_label(chunks, setting.knowledge.grammar)
    scanner = Scanner(setting.knowledge.grammar, excerpt, setting.notices, setting.exhaustive)
    return Evidence(scanner.events(chunks), excerpt)

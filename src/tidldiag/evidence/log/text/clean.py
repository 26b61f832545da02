"""Removes what terminals, browsers and forums add to text."""

from __future__ import annotations

import re

from tidldiag.core.text import printable

_ESCAPES = re.compile(rb"\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>M])")
_ENTITY = re.compile(rb"&(?:amp;)?(#?\w{2,8};)")
# Colour codes whose escape character was lost or spelt out, and Markdown's backslashes.
_LEFTOVERS = re.compile(
    r"(?:\^\[|\\033|\\x1b|\\u001b|#033|ESC|[\u241b\ufffd])?\[\d{1,2}(?:;\d{1,3}){0,4}m|\\(?=[_*\[\]])"
)
_COLOUR = re.compile(r"\[[\d;]{1,20}m")  # A quick test before the slow one.


def without_escapes(chunk: bytes) -> bytes:
    """Drop terminal escapes and HTML entities, and keep every line break."""
    if b"\x1b" in chunk:
        chunk = _ESCAPES.sub(b"", chunk)
    return _ENTITY.sub(_character, chunk) if b"&" in chunk else chunk


def _character(entity: re.Match[bytes]) -> bytes:
    import html

    return printable(html.unescape(f"&{entity[1].decode()}")).encode()


def decode_line(raw: bytes) -> str:
    # The one byte of a Windows code page that can stand inside a message is the no-break space.
    text = printable(raw.decode("utf-8", "surrogateescape").replace("\udca0", " "))
    if "\\" in text or _COLOUR.search(text):
        text = _LEFTOVERS.sub("", text)
    return text.rstrip()

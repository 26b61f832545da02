"""Removes what terminals, browsers and forums add to text."""

from __future__ import annotations

import re

from tidldiag.core.text import printable

_ESCAPES = re.compile(rb"\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>M])")
_ENTITY = re.compile(rb"&(?:amp;)?(lt|gt|amp|quot|apos|nbsp|#\d{2,3}|#x[0-9a-fA-F]{2});")
_ENTITIES = {b"lt": b"<", b"gt": b">", b"amp": b"&", b"quot": b'"', b"apos": b"'", b"nbsp": b" "}
# Colour codes whose escape character was lost or spelt out, and Markdown's backslashes.
_LEFTOVERS = re.compile(
    r"(?:\^\[|\\033|\\x1b|\\u001b|#033|ESC|[\u241b\ufffd])?\[\d{1,2}(?:;\d{1,3}){0,4}m|\\(?=[_*\[\]])"
)
_COLOUR = re.compile(r"\[[\d;]{1,20}m")  # A quick test before the slow one.


def clean_block(data: bytes) -> bytes:
    """Drop NULs, terminal escapes and HTML entities, and keep every line break."""
    if b"\x00" in data:
        data = data.replace(b"\x00", b"")
    if b"\x1b" in data:
        data = _ESCAPES.sub(b"", data)
    if b"&" in data:
        data = _ENTITY.sub(_character, data)
    return data


def _character(entity: re.Match[bytes]) -> bytes:
    name = entity[1]
    if name in _ENTITIES:
        return _ENTITIES[name]
    code = int(name[2:], 16) if name.startswith(b"#x") else int(name[1:])
    return chr(code).encode() if code >= ord(" ") else b" "


def decode_line(raw: bytes) -> str:
    try:
        text = raw.decode()
    except UnicodeDecodeError:
        text = raw.replace(b"\xc2\xa0", b" ").decode("utf-8", "surrogateescape").replace("\udca0", " ")
    text = printable(text)
    if "\\" in text or _COLOUR.search(text):
        text = _LEFTOVERS.sub("", text)
    return text.rstrip()

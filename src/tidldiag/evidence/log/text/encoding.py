"""Turns bytes into text. Lines are routed as UTF-8, and only those that are parsed or shown are decoded."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator

from tidldiag.evidence.log.text.streams import peek

# Line noise can start like a byte-order mark, but then goes on in one byte a letter.
_UTF16 = re.compile(rb"(?:\xff\xfe|\xfe\xff)(?!.*[ -~]{12})", re.DOTALL)


def as_utf8(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Dropping NULs also mends serial captures, truncated logs and the ASCII of any wide encoding."""
    head, blocks = peek(blocks)
    if _UTF16.match(head):
        blocks = codecs.iterencode(codecs.iterdecode(blocks, "utf-16", "replace"), "utf-8")
    return (block.replace(b"\x00", b"").removeprefix(codecs.BOM_UTF8) for block in blocks)


def decode(raw: bytes) -> str:
    """The one byte of a Windows code page that can stand inside a message is the no-break space."""
    return raw.decode("utf-8", "surrogateescape").replace("\udca0", " ")

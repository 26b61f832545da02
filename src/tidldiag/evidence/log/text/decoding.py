"""Takes a file's bytes to UTF-8, in bounded memory. Only the lines that are parsed or shown are decoded further."""

from __future__ import annotations

import codecs
import contextlib
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.file_types import text_form_of, type_of
from tidldiag.core.notices import Notices
from tidldiag.evidence.log.text.streams import peek

_CODECS: dict[str, Callable[[], Any]] = {
    "gzip": lambda: import_module("zlib").decompressobj(wbits=31),
    "lzma": lambda: import_module("lzma").LZMADecompressor(),
    "bz2": lambda: import_module("bz2").BZ2Decompressor(),
}
_STEP_BYTES = 64 * 1024  # Small steps keep most of what precedes any damage.


def as_utf8(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Dropping NULs also mends serial captures, truncated logs and the ASCII of any wide encoding."""
    head, blocks = peek(blocks)
    if text_form_of(head) == "utf-16":
        blocks = codecs.iterencode(codecs.iterdecode(blocks, "utf-16", "replace"), "utf-8")
    return (block.replace(b"\x00", b"").removeprefix(codecs.BOM_UTF8) for block in blocks)


def decompressed(blocks: Iterable[bytes], name: str, notices: Notices, layers: int = 3) -> Iterator[bytes]:
    head, blocks = peek(blocks)
    if layers and (found := type_of(head)) in _CODECS:
        return decompressed(_inflated(blocks, found, name, notices), name, notices, layers - 1)
    return blocks


def _inflated(blocks: Iterable[bytes], found: str, name: str, notices: Notices) -> Iterator[bytes]:
    size = 0
    try:
        for block in _every_stream(_CODECS[found], blocks):
            size += len(block)
            yield block
            if size > limits.DECOMPRESSED_BYTES:
                limit = limits.DECOMPRESSED_BYTES >> 30
                notices.add(f"{name}: only the first {limit} GiB of the compressed data were read", incomplete=True)
                return
    except InputError:
        raise
    except Exception as error:  # Each codec has error types of its own.
        if not size:
            raise InputError(f"cannot read {name}: the compressed data is damaged or unsupported ({error})") from error
        text = f"{name}: the compressed data is damaged, so only its first {size:,} bytes were read"
        notices.add(text, incomplete=True)


def _every_stream(new_codec: Callable[[], Any], blocks: Iterable[bytes]) -> Iterator[bytes]:
    """`lzma.open` and `bz2.open` would not do: they stop in silence at padding or at damage between two streams."""
    codec = new_codec()
    for data in blocks:
        while not codec.eof or (data := data.lstrip(b"\x00")):
            codec = new_codec() if codec.eof else codec
            yield (block := codec.decompress(data, _STEP_BYTES))
            data = codec.unused_data if codec.eof else getattr(codec, "unconsumed_tail", b"")
            if not (block or data):
                break
    if not codec.eof:
        raise EOFError("it is cut short")


def start_of(head: bytes) -> bytes:
    """Return the start of what a file's first block holds, beneath any compression."""
    with contextlib.suppress(InputError):  # The first block of a bzip2 file may be longer than the head.
        return peek(decompressed([head], "", Notices()))[0]
    return head

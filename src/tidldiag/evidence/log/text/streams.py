"""Turns a file into blocks of UTF-8, whatever its compression and encoding."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.notices import Notices
from tidldiag.evidence.reader import Readable

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

BLOCK_BYTES = 256 * 1024
_COMPRESSIONS = {"gzip": rb"\x1f\x8b\x08", "xz": rb"\xfd7zXZ\x00", "bzip2": rb"BZh[1-9](?:1AY&SY|\x17rE8P)"}
_NESTED_COMPRESSIONS = 3
_WIDE_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NARROW_TEXT = re.compile(rb"([\x20-\x7e][\x20-\x7e\r\n\t]{39,})")


class BlockStream:
    """Blocks of any size, as something to read."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = filter(None, blocks)

    def read(self, size: int, /) -> bytes:
        return next(self._blocks, b"")


def blocks_of(stream: Readable, name: str) -> Iterator[bytes]:
    try:
        while block := stream.read(BLOCK_BYTES):
            yield block.encode("utf-8", "replace") if isinstance(block, str) else block
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from error


def even_blocks(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Yield blocks of one size, so that a report never depends on how a pipe delivered the log."""
    held = bytearray()
    for block in blocks:
        if not held and len(block) == BLOCK_BYTES:
            yield block
            continue
        held += block
        while len(held) >= BLOCK_BYTES:
            yield bytes(held[:BLOCK_BYTES])
            del held[:BLOCK_BYTES]
    if held:
        yield bytes(held)


def peek(blocks: Iterable[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Return the first block, and all the blocks."""
    rest = even_blocks(blocks)
    head = next(rest, b"")
    return head, chain([head], rest)


def decompressed(blocks: Iterable[bytes], name: str, notices: Notices) -> Iterable[bytes]:
    for _ in range(_NESTED_COMPRESSIONS):
        head, blocks = peek(blocks)
        kind = next((kind for kind, magic in _COMPRESSIONS.items() if re.match(magic, head)), None)
        if kind is None:
            break
        blocks = _inflate(kind, blocks, name, notices)
    return blocks


def as_utf8(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Decode UTF-16 and UTF-32 that have a byte-order mark. Without one, dropping NULs later does the job."""
    head, blocks = peek(blocks)
    mark = next((mark for mark in _WIDE_ENCODINGS if head.startswith(mark)), None)
    next(blocks)
    if mark is None or b"\x00" not in head[:64]:
        yield head.removeprefix(codecs.BOM_UTF8)
        yield from blocks
        return
    decoder = codecs.getincrementaldecoder(_WIDE_ENCODINGS[mark])("replace")
    for block in chain([head[len(mark) :]], blocks):
        # Another program may have appended narrow text to the same file.
        for index, part in enumerate(_NARROW_TEXT.split(block)):
            if index % 2:
                decoder.reset()
            yield part if index % 2 else decoder.decode(part).encode("utf-8", "replace")


class _BlockReader(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._held = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: WriteableBuffer, /) -> int:
        self._held = self._held or memoryview(next(self._blocks, b""))
        target = memoryview(buffer)
        size = min(len(target), len(self._held))
        target[:size] = self._held[:size]
        self._held = self._held[size:]
        return size


def _inflate(kind: str, blocks: Iterator[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    import importlib

    try:
        module = importlib.import_module({"xz": "lzma", "bzip2": "bz2"}.get(kind, kind))
    except ImportError as error:
        raise InputError(f"cannot read {name}: this Python was built without {kind}; decompress it first") from error
    size = 0
    try:
        with module.open(io.BufferedReader(_BlockReader(blocks)), "rb") as stream:
            while block := stream.read1(16 * 1024):  # Small reads keep most of what precedes any damage.
                size += len(block)
                yield block
                if size > limits.DECOMPRESSED_BYTES:
                    limit = limits.DECOMPRESSED_BYTES >> 30
                    notices.add(f"{name}: only the first {limit} GiB of the {kind} data were read", incomplete=True)
                    return
    except InputError:
        raise
    except Exception as error:  # Each codec has error types of its own.
        if not size:
            raise InputError(f"cannot read {name}: the {kind} data is damaged ({error})") from error
        notices.add(f"{name}: the {kind} data is damaged, so only its first {size:,} bytes were read", incomplete=True)

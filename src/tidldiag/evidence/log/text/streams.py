"""Reads a stream as blocks of bytes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tidldiag.core.errors import InputError
from tidldiag.evidence.kind import Readable

BLOCK_BYTES = 256 * 1024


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


def peek(blocks: Iterable[bytes], size: int = BLOCK_BYTES) -> tuple[bytes, Iterator[bytes]]:
    """Return the first `size` bytes, and all the blocks."""
    rest = even_blocks(blocks)
    head = b"".join(islice(rest, -(-size // BLOCK_BYTES)))
    return head, chain([head], rest)

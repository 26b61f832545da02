"""Reads a log as chunks of whole lines, in bounded memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tidldiag.core import limits
from tidldiag.core.errors import NotALogError
from tidldiag.core.notices import Notices
from tidldiag.evidence.log.text import streams
from tidldiag.evidence.log.text.binary import what_else
from tidldiag.evidence.log.text.clean import clean_block
from tidldiag.evidence.log.text.notebook import is_notebook, notebook_outputs
from tidldiag.evidence.reader import Readable


def read_chunks(stream: Readable, name: str, notices: Notices, is_output: bool) -> Iterator[bytes]:
    """Yield the log's lines in order. Lines in a chunk are set apart by newlines, and none ends the chunk.

    What `is_output` of a command is read as a log whatever it holds.
    """
    blocks = streams.decompressed(streams.blocks_of(stream, name), name, notices)
    head, blocks = streams.peek(streams.as_utf8(_after_padding(blocks)))
    if not is_output and (other := what_else(head)):
        raise NotALogError(f"{name} is not a log: it is {other}")
    if is_notebook(head):
        blocks = notebook_outputs(blocks, name, notices)
    elif _ends_lines_with_cr(head):
        blocks = (block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") for block in blocks)
    return map(clean_block, _whole_lines(blocks, name, notices))


def _after_padding(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """A log that was truncated while its writer kept it open starts with any number of NULs."""
    rest = iter(blocks)
    for block in rest:
        if text := block.lstrip(b"\x00"):
            yield text if block.startswith(bytes(8)) else block
            break
    yield from rest


def _ends_lines_with_cr(head: bytes) -> bool:
    """A progress bar has carriage returns too, but repeats itself."""
    if b"\r" not in head or b"\n" in head.rstrip():
        return False
    parts = head.split(b"\r", 200)[:200]
    return sum(b"%" in part for part in parts) < len(parts) / 2


def _whole_lines(blocks: Iterable[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    held = b""
    half = limits.LINE_BYTES // 2
    tail: list[bytes] = []  # The latest part of a line that is over the limit.
    for block in streams.even_blocks(blocks):
        is_last = len(block) < streams.BLOCK_BYTES
        end = len(block.removesuffix(b"\n")) if is_last else block.rfind(b"\n")
        if end >= 0:
            yield b"".join([held, *tail, block[:end]])
            held, tail = block[end + 1 :], []
        elif len(held) < half:
            held += block
        else:
            tail.append(block)
            if len(tail) * streams.BLOCK_BYTES > half:
                del tail[0]
                limit = limits.LINE_BYTES // limits.MIB
                notices.add(f"{name}: of a line over {limit} MiB only the start and end were read", incomplete=True)
    if held:
        yield b"".join([held, *tail])

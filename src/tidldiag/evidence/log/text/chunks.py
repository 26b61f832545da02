"""Takes a log's bytes, step by step, to chunks of clean lines, in bounded memory."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from tidldiag.core import limits
from tidldiag.core.notices import Notices
from tidldiag.evidence.kind import Readable
from tidldiag.evidence.log.text import streams
from tidldiag.evidence.log.text.clean import without_escapes
from tidldiag.evidence.log.text.collectors import without_records
from tidldiag.evidence.log.text.compression import decompressed
from tidldiag.evidence.log.text.encoding import as_utf8
from tidldiag.evidence.log.text.file_types import refusing_other_files
from tidldiag.evidence.log.text.notebook import is_notebook, notebook_outputs

_PAGE_START = re.compile(rb"(?i)(?:<\?xml.{0,80}?>)?\s*<(?:!doctype html|!--|(?:html|head|body|meta|pre|div)[ >])")
_LINE_MARKUP = re.compile(rb"(?i)<(?:br ?/?|/(?:span|div|p|li|td|font|code))>")


def read_chunks(stream: Readable, name: str, notices: Notices, is_output: bool) -> Iterator[bytes]:
    """Yield the log's lines in order. Lines in a chunk are set apart by newlines, and none ends the chunk.

    What `is_output` of a command is read as a log whatever it holds.
    """
    blocks = streams.blocks_of(stream, name)
    blocks = decompressed(blocks, name, notices)
    blocks = blocks if is_output else refusing_other_files(blocks, name)
    blocks = as_utf8(blocks)
    blocks = _plain_text(blocks, name, notices)
    chunks = _whole_lines(blocks, name, notices)
    chunks = map(without_records, chunks)
    return map(without_escapes, chunks)


def _plain_text(blocks: Iterator[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    head, blocks = streams.peek(blocks)
    if is_notebook(head):
        return notebook_outputs(blocks, name, notices)
    if _is_web_page(head):
        from tidldiag.evidence.log.text.web_page import page_text

        return page_text(blocks, name, notices)
    if _ends_lines_with_cr(head):
        return (block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") for block in blocks)
    return blocks


def _is_web_page(head: bytes) -> bool:
    """A log may quote a page, such as a server's refusal, but then most of its lines have no markup."""
    return b"<" in head and bool(_PAGE_START.match(head) or 2 * len(_LINE_MARKUP.findall(head)) > head.count(b"\n"))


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

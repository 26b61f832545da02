"""Takes a log's bytes, step by step, to chunks of clean lines, in bounded memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tidldiag.core import limits, own_output
from tidldiag.core.errors import InputError, NotALogError
from tidldiag.core.file_types import COMPRESSED, DESCRIPTIONS, SEALED, text_form_of, type_of, type_of_file
from tidldiag.core.notices import Notices
from tidldiag.evidence.kind import Readable
from tidldiag.evidence.log.text import streams
from tidldiag.evidence.log.text.clean import without_escapes
from tidldiag.evidence.log.text.collectors import without_records
from tidldiag.evidence.log.text.decoding import as_utf8, decompressed
from tidldiag.evidence.log.text.notebook import notebook_outputs

_OWN_OUTPUT = {
    own_output.HTML_REPORT: "a page that tidldiag made; give the log itself",
    **dict.fromkeys(("JSON report", "JSON triage"), "a report that tidldiag saved as JSON"),
}


def read_chunks(stream: Readable, name: str, notices: Notices, is_output: bool) -> Iterator[bytes]:
    """Yield the log's lines in order. Lines in a chunk are set apart by newlines, and none ends the chunk.

    What `is_output` of a command is read as a log whatever it holds.
    """
    blocks = streams.blocks_of(stream, name)
    blocks = decompressed(blocks, name, notices)
    blocks = blocks if is_output else _refusing_other_files(blocks, name)
    blocks = as_utf8(blocks)
    blocks = _plain_text(blocks, name, notices)
    chunks = _whole_lines(blocks, name, notices)
    chunks = map(without_records, chunks)
    return map(without_escapes, chunks)


def _refusing_other_files(blocks: Iterator[bytes], name: str) -> Iterator[bytes]:
    head, blocks = streams.peek(blocks)
    found = type_of(head)
    if found in (*SEALED, *COMPRESSED):
        raise InputError(f"cannot read {name}: it is {DESCRIPTIONS[found]}")
    what = DESCRIPTIONS.get(found)
    if found == "zip":  # Only the whole file shows what was zipped.
        what = DESCRIPTIONS.get(type_of_file(name), what)
    if (output_type := own_output.starts_as(head)) in _OWN_OUTPUT:
        head, blocks = streams.peek(blocks, limits.SAVED_REPORT_BYTES)
        what = None if own_output.goes_on(head) else _OWN_OUTPUT[output_type]
    if what:
        hint = "; if it is a compiled artifact, give the folder that holds it" if name.endswith(".bin") else ""
        raise NotALogError(f"{name} is not a log: it is {what}{hint}")
    return blocks


def _plain_text(blocks: Iterator[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    head, blocks = streams.peek(blocks)
    form = text_form_of(head)
    if form == "notebook":
        return notebook_outputs(blocks, name, notices)
    if form == "page":
        from tidldiag.evidence.log.text.web_page import page_text

        return page_text(blocks, name, notices)
    if _ends_lines_with_cr(head):
        return (block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") for block in blocks)
    return blocks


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

"""Tells a log, even one with line noise in it, from a file that is something else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from tidldiag.core.errors import InputError, NotALogError
from tidldiag.evidence.log.text.streams import peek

_MAGIC_BYTES = 512
_BY_EXTENSION = {
    "elf": "a program, library or core dump",
    **dict.fromkeys(["zip", "tar", "7z", "rar"], "an archive; unpack it first"),
    **dict.fromkeys(["png", "jpg", "gif", "bmp", "webp"], "a picture"),
    "pdf": "a PDF document",
}
_COMPRESSED = ("gz", "xz", "bz2", "zst", "lz4")
# What is often found beside a TIDL log, and is not known to the `filetype` package.
_BY_PATTERN = {
    rb"\x08[\x01-\x1f][\x12\x1a\x22\x28\x3a]": "an ONNX model; give it as a file whose name ends in .onnx",
    rb".{4}TFL3": "a TFLite model",
    rb"\x93NUMPY": "a NumPy array",
    rb'\s*\{\s*"schema_version": ?\d+,.*"verdict":': "a report that tidldiag saved as JSON",
    rb"<!DOCTYPE html>.{0,2000} tidldiag</title>": "a page that tidldiag made; give the log itself",
}
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
_TEXT_LINE = re.compile(rb"[\x20-\x7e\t]{24}\r?\n")


def extension_of(head: bytes) -> str:
    """Return the usual extension of a binary file that starts with `head`."""
    if head[:_MAGIC_BYTES].isascii() and b"\x00" not in head[:_MAGIC_BYTES]:
        return ""
    import filetype

    return filetype.guess_extension(head) or ""


def refusing_other_files(blocks: Iterable[bytes], name: str) -> Iterator[bytes]:
    head, blocks = peek(blocks)
    extension = extension_of(head)
    if extension in _COMPRESSED:
        raise InputError(f"cannot read {name}: it is compressed as .{extension}; decompress it first")
    known = (what for pattern, what in _BY_PATTERN.items() if re.match(pattern, head, re.DOTALL))
    if what := _BY_EXTENSION.get(extension) or next(known, None) or (_is_binary(head) and "binary data"):
        hint = "; if it is a compiled artifact, give the folder that holds it" if name.endswith(".bin") else ""
        raise NotALogError(f"{name} is not a log: it is {what}{hint}")
    return blocks


def _is_binary(head: bytes) -> bool:
    text = head.replace(b"\x00", b"")
    controls = len(text) - len(text.translate(None, _CONTROLS))
    return controls > max(4, len(text) // 50) and not _TEXT_LINE.search(text)

"""Tells a log, even one with line noise in it, from a file that is something else."""

from __future__ import annotations

import re

_MAGIC = {
    rb"\x08[\x01-\x1f][\x12\x1a\x22\x28\x3a]": "an ONNX model",
    rb".{4}TFL3": "a TFLite model",
    rb"\x7fELF": "a program, library or core dump",
    rb"PK\x03\x04|7z\xbc\xaf|Rar!\x1a|.{257}ustar[\x00 ]": "an archive; unpack it first",
    rb"\x28\xb5\x2f\xfd": "compressed with zstd; decompress it first",
    rb"\x89PNG|\xff\xd8\xff[\xdb\xe0-\xef]|GIF8[79]a": "a picture",
    rb"%PDF-\d": "a PDF document",
    rb"\x93NUMPY": "a NumPy array",
}
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
_TEXT_LINE = re.compile(rb"[\x20-\x7e\t]{24}\r?\n")


def what_else(head: bytes) -> str | None:
    """Say what a file that starts with `head` is, or return None if it may be a log."""
    for magic, name in _MAGIC.items():
        if re.match(magic, head, re.DOTALL):
            return name
    text = head.replace(b"\x00", b"")
    controls = len(text) - len(text.translate(None, _CONTROLS))
    mostly_nul = len(text) < len(head) // 8
    if (controls > max(4, len(text) // 50) or mostly_nul) and not _TEXT_LINE.search(text):
        return "binary data"
    return None

"""Reads the outputs of a Jupyter notebook, each at the line of the file that holds it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.notices import Notices

_START = re.compile(rb'\s*\{\s*"(?:cells"\s*:\s*\[|(?:metadata|nbformat\w*)"\s*:(?=.*"cells"\s*:\s*\[))', re.DOTALL)
# The closing quote is optional, so that a cut file costs one pass too.
_TOKEN = re.compile(rb'("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)(\s*:)?|[\[\]{}]')
_OUTPUT_KEYS = {b'"text"', b'"text/plain"', b'"traceback"'}


def is_notebook(head: bytes) -> bool:
    return _START.match(head) is not None


def notebook_outputs(blocks: Iterable[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    """Yield text with as many lines as the file. Output lines that share one are set apart by carriage returns."""
    data = bytearray()
    for block in blocks:
        data += block
        if len(data) > limits.NOTEBOOK_BYTES:
            limit = limits.NOTEBOOK_BYTES // limits.MIB
            notices.add(f"{name}: only the first {limit} MiB of the notebook were read", incomplete=True)
            break
    keys: list[bytes] = []
    key, position, found = b"", 0, False
    for token in _TOKEN.finditer(data):
        if token[2]:
            key = bytes(token[1])
        elif token[1] is None:
            if token[0] in b"[{":
                keys.append(key)
            else:
                key = keys.pop() if keys else b""
        elif key in _OUTPUT_KEYS and b'"outputs"' in keys[:4]:
            yield b"\n" * data.count(b"\n", position, token.start()) + _text(bytes(token[1]))
            position, found = token.start(), True
    if keys and not found:
        raise InputError(f"cannot read {name}: the notebook is damaged before its first output")
    if keys and len(data) <= limits.NOTEBOOK_BYTES:
        notices.add(f"{name}: the notebook is damaged, so some outputs may be missing", incomplete=True)


def _text(string: bytes) -> bytes:
    try:
        text = json.loads(string.decode("utf-8", "replace"), strict=False).encode("utf-8", "replace")
    except ValueError:
        text = string[1:]
    return bytes(text).replace(b"\n", b"\r") + b"\r"

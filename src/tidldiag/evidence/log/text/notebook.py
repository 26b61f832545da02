"""Reads the outputs of a Jupyter notebook, each at the line of the file that holds it."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.notices import Notices
from tidldiag.evidence.log.text.streams import BLOCK_BYTES, peek

# Python writes NaN and Infinity, which JSON does not have.
_STRING_OR_NAN = re.compile(rb'("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity')
_OUTPUT = "cells.item.outputs.item"
_TEXTS = {f"{_OUTPUT}.{key}{item}" for key in ("text", "data.text/plain", "traceback") for item in ("", ".item")}
_ERROR_PARTS = (f"{_OUTPUT}.ename", f"{_OUTPUT}.evalue")


def notebook_outputs(blocks: Iterable[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    """Yield text with as many lines as the file. Output lines that share one are set apart by carriage returns."""
    import ijson

    values = ijson.sendable_list()
    parser = ijson.parse_coro(values)
    error: dict[str, str] = {}
    data, blocks = peek(blocks, limits.NOTEBOOK_BYTES)
    is_cut = any(islice(blocks, 1, None))
    data = _STRING_OR_NAN.sub(lambda found: found[1] or b"null", data.decode("utf-8", "replace").encode())
    has_output = False
    try:
        for line in iter(partial(io.BytesIO(data).readline, BLOCK_BYTES), b""):
            parser.send(line)
            texts = "".join(text.replace("\n", "\r") + "\r" for text in _texts(values, error))
            has_output |= bool(texts)
            yield texts.encode("utf-8", "replace") + b"\n" * line.endswith(b"\n")
            values.clear()
        if is_cut:
            limit = limits.NOTEBOOK_BYTES // limits.MIB
            notices.add(f"{name}: only the first {limit} MiB of the notebook were read", incomplete=True)
        else:
            parser.close()
    except (ijson.JSONError, ValueError):
        if not has_output:
            raise InputError(f"cannot read {name}: the notebook is damaged before its first output") from None
        notices.add(f"{name}: the notebook is damaged, so some outputs may be missing", incomplete=True)


def _texts(values: Iterable[tuple[str, str, str]], error: dict[str, str]) -> Iterator[str]:
    """`error` gathers the parts of the output in hand, which becomes a traceback if it does not hold one."""
    for path, event, value in values:
        if event == "string" and path in _TEXTS:
            if "Traceback (" in value:
                error["traceback"] = value
            yield value
        elif event == "string" and path in _ERROR_PARTS:
            error[path.rpartition(".")[2]] = value
        elif event == "end_map" and path == _OUTPUT:
            if "ename" in error and "traceback" not in error:
                yield f"Traceback (most recent call last):\n{error['ename']}: {error.get('evalue', '')}"
            error.clear()

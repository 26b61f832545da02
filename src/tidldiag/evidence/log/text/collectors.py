"""Takes lines out of the JSON records that log collectors and structured loggers wrap them in."""

from __future__ import annotations

import json
import re
from typing import Any

_TEXT_KEYS = "log msg message Message MESSAGE @message short_message textPayload text line event body Body".split()
_TRACE_KEYS = "error err exc_info exception stack stack_trace stacktrace traceback".split()
_LEVEL_KEYS = "level levelname severity log.level".split()
_ERROR_LEVELS = ("error", "critical", "fatal")
_TEXT_KEY = re.compile(rb'"(?:%b)" ?: ?["\[]' % "|".join(_TEXT_KEYS).encode())
_RECORD = re.compile(r'(?:^\s*\[ ?)?(\{ ?")')
_MEMBER = re.compile(r'\s*("[\w@]+" ?: ?".*"),?\s*')  # A record that is spread over lines has one on each.
_DECODER = json.JSONDecoder(strict=False)


def without_records(chunk: bytes) -> bytes:
    """Keep every line at its number. Lines that share a record are set apart by carriage returns."""
    if b'"' not in chunk or not _TEXT_KEY.search(chunk):
        return chunk
    return b"\n".join(_line(raw) if _TEXT_KEY.search(raw) else raw for raw in chunk.split(b"\n"))


def _line(raw: bytes) -> bytes:
    try:
        return _unwrapped(raw.decode("utf-8", "replace")).replace("\n", "\r").encode("utf-8", "replace")
    except RecursionError:
        return raw


def _unwrapped(line: str) -> str:
    member = _MEMBER.fullmatch(line)
    source = f"{{{member[1]}}}" if member else line
    texts: list[str] = []
    prefix, position = "", 0
    while start := _RECORD.search(source, position):
        try:
            record, position = _DECODER.raw_decode(source, start.start(1))
        except ValueError:
            break
        prefix = prefix if texts else source[: start.start()]
        texts += _texts(record)
    if not texts:
        return line
    return prefix + "\n".join(texts) + source[position:].rstrip(",] \r")


def _texts(record: Any) -> list[str]:
    """Return the text of a record or else of those inside it. One collector may have wrapped another's records."""
    if not isinstance(record, dict):
        return [text for item in record for text in _texts(item)] if isinstance(record, list) else []
    if isinstance(codes := record.get("MESSAGE"), list):  # journald writes so a line that has colours.
        record["MESSAGE"] = bytes(code for code in codes if code in range(256)).decode("utf-8", "replace")
    text = next((record[key] for key in _TEXT_KEYS if isinstance(record.get(key), str)), None)
    if text is None:
        return _texts(list(record.values()))
    text = text.rstrip("\r\n")
    text = _unwrapped(text) if '{"' in text else text
    if any(str(record[key]).lower() in _ERROR_LEVELS for key in _LEVEL_KEYS if key in record):
        text = f"ERROR: {text}"
    return [text, *(record[key] for key in _TRACE_KEYS if key in record and isinstance(record[key], str))]

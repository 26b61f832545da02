"""Knows tidldiag's own reports, which quote logs without being logs."""

from __future__ import annotations

import os
import re

_HEAD_BYTES = 16 * 1024
_PAGE = re.compile(rb"<!DOCTYPE html>.*?\xc2\xb7 tidldiag</title>", re.DOTALL)
_JSON = re.compile(rb'\{\s*"schema_version":\s*\d+,\s*"(?:verdict|good)":|\{"run": \d+, "source":.*"kind":')
_TEXT = re.compile(rb"(?:ok|degraded|failed|unknown): [\d,]+ (?:error|warning|note|log)s?(?:[,;]| \(\d| in \d+ runs)")


def is_own_page(path: str) -> bool:
    return _PAGE.match(_head(path)) is not None


def is_own_output(path: str, is_surely_log: bool) -> bool:
    """A job's log may well begin with a report as text, and go on."""
    head = _head(path)
    return bool(_PAGE.match(head) or _JSON.match(head) or (not is_surely_log and _TEXT.match(head)))


def _head(path: str) -> bytes:
    """A pipe is left unread, and a file that cannot be read is left to the reader, which says why."""
    if not os.path.isfile(path):
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(_HEAD_BYTES)
    except OSError:
        return b""

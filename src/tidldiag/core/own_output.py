"""Recognises what tidldiag wrote: the only files that it may replace, or pass over in a search for logs."""

from __future__ import annotations

import os
import re
from pathlib import Path

from tidldiag.core import limits
from tidldiag.core.version import __version__

CLOSING_LINE = f"Made by tidldiag {__version__}.\n"  # Text has no syntax that shows where it ends.
HTML_REPORT = "HTML report"
SAVED_LOG = "saved log"
_EDGE_BYTES = 16 * 1024
_VERDICT = rb"(?:ok|degraded|failed|unknown): "
_JSON = rb'\{\s*"schema_version": ?\d+,\s*'
_JSON_END = rb"^\}|\A.*\}\r?$"
# How each type of output starts, and its last part. A job's log may begin with a report and go on, so both must fit.
_OUTPUT_TYPES = {
    HTML_REPORT: (rb"<!DOCTYPE html>[\s\S]{0,4000}?\xc2\xb7 tidldiag</title>", rb"</html>"),
    "JSON triage": (_JSON + rb'"verdict": ?"\w+",\s*"groups":', _JSON_END),
    "JSON report": (_JSON + rb'"verdict":', _JSON_END),
    "JSON comparison": (_JSON + rb'"good":', _JSON_END),
    "Markdown report": (rb"## TIDL \w+ " + _VERDICT, rb"^_Made by tidldiag .*"),
    "JUnit report": (rb'<\?xml[^>]*>\s*<testsuites[^>]*>\s*<testsuite name="tidldiag"', rb"</testsuites>"),
    "text report": (
        _VERDICT + rb"|good: .*\nbad: |\s*run +(?:line|place) +level ",
        rb"^Made by tidldiag \S+|`tidldiag explain .*(?=\s*\Z)|(?<=\n)" + _VERDICT,
    ),
    # A table ends before the first line that is not a row.
    "JSON Lines table": (rb'\{"run": \d+, "source":', rb'\n(?!\{"run": )'),
    "CSV table": (rb"run,source,line,kind,level,|name,path,verdict,rule,summary,", rb"\n(?!(?:[^,\n]*,){7})"),
    "doctor script": (rb"#!/bin/sh\n# Prints the facts that `tidldiag` needs", rb'^main "\$@".*'),
    "rule page": (rb"<!-- Generated from the rule files by `tidldiag rules docs`", rb"\Z"),
}
_SAVED_LOG_END = rb"(?:\A|\n)tidldiag: the command .*\n\Z"


def starts_as(head: bytes) -> str | None:
    """Return the type of output that starts as `head` does."""
    return next((output_type for output_type, (start, _) in _OUTPUT_TYPES.items() if re.match(start, head)), None)


def output_type_of(data: bytes) -> str | None:
    """Return the type of output that `data` is, from its first byte to its last."""
    return starts_as(data) if _after_end(data) == b"" else None


def goes_on(data: bytes) -> bool:
    """Tell whether `data` begins with a whole output, and has more after it."""
    return bool(_after_end(data))


def _after_end(data: bytes) -> bytes | None:
    output_type = starts_as(data)
    end = re.search(_OUTPUT_TYPES[output_type][1], data, re.MULTILINE) if output_type else None
    return data[end.end() :].strip() if end else None


def output_type_of_file(path: str | Path) -> str | None:
    """Return the type of output that a file is. A pipe is left unread, and an unreadable file is nobody's."""
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            head, size = file.read(_EDGE_BYTES), os.path.getsize(path)
            if (
                starts_as(head)
                and size <= limits.SAVED_REPORT_BYTES
                and (output_type := output_type_of(head + file.read()))
            ):
                return output_type
            file.seek(max(0, size - _EDGE_BYTES))
            return SAVED_LOG if re.search(_SAVED_LOG_END, file.read(_EDGE_BYTES)) else None
    except OSError:
        return None

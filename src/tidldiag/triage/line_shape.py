"""The shape of a line, by which like failures of different logs are matched."""

from __future__ import annotations

import re

_VARYING = re.compile(r"""0x[0-9a-fA-F]+|(?<!\w)'[^']*'|"[^"]*"|\S*/\S+|-?\d+(?:[.:]\d+)*""")
_PREFIX = re.compile(r"^(?:[\W\d]|(?<=\d)[TZs]\b|(?<=\d)T)+")


def shape_of(text: str) -> str:
    """Return a line without what differs from one log to the next: its stamp, numbers, paths and quoted names."""
    return " ".join(_VARYING.sub("#", _PREFIX.sub("", text)).split())[:160]

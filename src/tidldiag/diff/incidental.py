"""What differs between any two runs, and means nothing: paths, pointers and times."""

from __future__ import annotations

import re

# Layer names have slashes too, so a path is known by where it starts or by its extension.
_PATH = (
    r"(?<![\w/])(?:~|\.{1,2}|/(?:home|root|opt|tmp|usr|mnt|srv|var|data|work\w*))/\S*|(?<!\S)\S*/[\w.-]*\.[a-z]{2,8}\b"
)
_INCIDENTAL = re.compile(rf"{_PATH}|0x[0-9a-fA-F]{{9,}}|\d+(?:[-:]\d+){{2}}\S*|\d+\.\d+ ?s:")


def without_incidentals(text: str) -> str:
    return _INCIDENTAL.sub("*", text)

"""Expands wildcards on Windows, whose shells leave that to each program."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterable


def expanded(words: Iterable[str]) -> list[str]:
    """An option's value, and a pattern that matches nothing, stay as they were typed."""
    result: list[str] = []
    for word in words:
        is_value = bool(result) and result[-1] in ("--redact-term", "--option", "-o", "--output", "--html")
        is_pattern = ("*" in word or "?" in word) and not (is_value or word.startswith("-") or os.path.lexists(word))
        matches = sorted(glob.glob(word.replace("[", "[[]"))) if is_pattern else []  # Windows has no [a-z] patterns.
        result += matches or [word]
    return result

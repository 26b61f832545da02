"""Styled text for a terminal. Text is never parsed as markup, and holds no control characters."""

from __future__ import annotations

import os
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TextIO

from tidldiag.core.text import printable

DEFAULT_WIDTH = 100
_SAME_WORDS = 0.8
Span = tuple[str, str]


class TerminalText:
    def __init__(self, width: int = DEFAULT_WIDTH) -> None:
        self.width = max(24, width)
        self._lines: list[list[Span]] = []
        self._paragraphs: list[set[str]] = []

    def line(self, *spans: str | Span) -> None:
        """Add one line, which is never wrapped."""
        styled = [(span, "") if isinstance(span, str) else span for span in spans]
        self._lines.append([(printable(text), style) for text, style in styled])

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append([])

    def paragraph(self, text: str, label: Span = ("", ""), indent: int = 0, style: str = "") -> None:
        """Add wrapped text after a label. Words, and so paths and links, stay whole."""
        self._paragraphs.append(_words(text))
        lead = " " * indent + label[0]
        hanging = " " * (len(lead) if len(label[0]) <= 9 else indent + 2)
        lines = textwrap.wrap(
            printable(text),
            self.width,
            initial_indent=lead,
            subsequent_indent=hanging,
            break_long_words=False,
            break_on_hyphens=False,
        )
        self.line((lead, label[1]), (lines[0][len(lead) :] if lines else "", style))
        for line in lines[1:]:
            self.line((line, style))

    def has_said(self, text: str) -> bool:
        """Tell whether one paragraph of the page already has nearly all the words of `text`."""
        words = _words(text)
        return any(len(words & earlier) >= _SAME_WORDS * len(words) for earlier in self._paragraphs)

    def snippet(self, code: str) -> None:
        """Add code at the left margin, so that it can be pasted as it stands."""
        self.gap()
        for line in code.split("\n"):
            self.line((line, "cyan"))
        self.gap()

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        cells = [list(headings), *([str(cell) for cell in row] for row in rows)]
        widths = [max(len(row[column]) for row in cells) for column in range(len(headings))]
        for index, row in enumerate(cells):
            text = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
            self.line((text.rstrip(), "" if index else "bold"))

    def plain(self) -> str:
        return "\n".join("".join(text for text, _ in line) for line in self._lines).rstrip("\n") + "\n"

    def coloured(self) -> str:
        from rich.style import Style

        lines = ("".join(Style.parse(style or "none").render(text) for text, style in line) for line in self._lines)
        return "\n".join(lines).rstrip("\n") + "\n"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return stream.isatty() and os.environ.get("TERM") != "dumb" and _understands_colour_codes()


def _understands_colour_codes() -> bool:
    """A Windows console prints the codes as text unless it is in virtual terminal mode."""
    if sys.platform != "win32":
        return True
    from rich.console import detect_legacy_windows

    return not detect_legacy_windows()


def width_of(stream: TextIO) -> int:
    columns = os.environ.get("COLUMNS", "")
    try:
        width = int(columns) if columns.isdecimal() else os.get_terminal_size(stream.fileno()).columns
    except (OSError, ValueError):
        width = 0
    return min(width or DEFAULT_WIDTH, 120)

"""Makes users' text safe to show, and its words comparable."""

import functools
import re

_CHARACTERS: dict[int, str | None] = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)]),
    # Invisible characters, and those that reorder text on a screen.
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]),
    **dict.fromkeys([0x09, 0x0B, 0x0C, 0x0D, 0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x3000], " "),
    **dict.fromkeys([*range(0xD800, 0xE000), 0xFFFE, 0xFFFF], "\ufffd"),
    0x2026: "...",
}

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def straight_quotes(text: str) -> str:
    """Return `text`, at the same length, with the straight quotes that a forum or an editor made curly."""
    return text if text.isascii() else text.translate(_STRAIGHT_QUOTES)


def printable(text: str) -> str:
    """Return one line of `text` with nothing in it that a terminal would act on."""
    return text if text.isascii() and text.isprintable() else text.translate(_CHARACTERS).replace("\n", " ")


@functools.lru_cache(20_000)
def stem_of(word: str) -> str:
    """Return an English word without its ending, so that `allocate`, `allocated` and `allocates` are the same."""
    return re.sub(r"(?<=\w{3})(?:(?:at)?ions?|ing|ed|es|e|(?<!s)s)$", "", word)

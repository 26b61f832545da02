"""Reads the text of a value as TIDL does."""

from __future__ import annotations

import ast
import re

from tidldiag.evidence.settings.tables import Option

_NUMBER = {
    "integer": re.compile(r"\s*[+-]?[0-9]{1,18}"),
    "number": re.compile(r"\s*[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?"),
}
_LONGEST_LITERAL = 100_000


def value_read(text: str, row: Option) -> str | float | list[float] | None:
    """Return what TIDL makes of a text. A number is its leading digits, or 0. Empty text leaves the default."""
    if row.type in ("text", "path", "list"):
        return text
    if row.is_multiple:
        return [_leading_number(word, row) for word in text.replace(",", " ").split()]
    return row.words.get(text.lower(), _leading_number(text, row)) if text.strip() else row.default


def is_number(word: str, row: Option) -> bool:
    """Tell whether the stand-alone importer takes a word for a number. It refuses any other."""
    return word.lower() in row.words or _NUMBER[row.type].fullmatch(word) is not None


def is_read_as_meant(text: str, row: Option) -> bool:
    """Tell whether the number that TIDL reads is the one that a person reads."""
    if text == "False" and 0 in row.allowed:
        return True
    found = _NUMBER["number" if row.type == "number" else "integer"].match(text)
    return found is not None and re.fullmatch(r"(\.0*)?\s*(-?bits?)?\s*", text[found.end() :]) is not None


def is_valid(text: str, row: Option) -> bool:
    """Tell whether TIDL has a meaning for a value."""
    if row.type == "digit":
        return text in map(str, row.allowed)
    if row.pattern:
        return not text or re.fullmatch(row.pattern, text) is not None
    value = value_read(text, row)
    if not isinstance(value, int | float):
        return True
    is_in_range = (row.least is None or value >= row.least) and (row.most is None or value <= row.most)
    return is_in_range and (not row.allowed or value in row.allowed)


def value_meant(text: str, row: Option) -> object:
    """Return the valid value that a text most likely stands for, or else an example. None means to remove the key."""
    collection, word = collection_in(text), text.strip().lower()
    if text == "None" or collection == []:
        return None
    if isinstance(collection, list):
        word = ", ".join(map(str, collection))
        if row.type in ("text", "path", "list"):
            return word
    if word in ("false", "no", "off") and 0 in row.allowed:
        return 0
    if word in ("true", "yes", "on") and row.allowed == (0, 1):
        return 1
    if re.fullmatch(r"[0-9]{7,8}", word) and row.pattern:  # YAML reads 11_02_04_00 as a number.
        return "_".join(re.findall("..", word.zfill(8)))
    if digits := re.match(r"(?:u?int|fp|float)?([0-9]{1,9}([.,][0-9]{1,9})?(e[0-9])?)", word):
        number = float(digits[1].replace(",", "."))
        meant = number if row.type == "number" else round(number)
        meant = meant if row.most is None else min(meant, row.most)
        if is_valid(str(meant), row) and not row.pattern:
            return meant
    examples = (row.refusal.example if row.refusal else None, row.example, row.default)
    return next((example for example in examples if example is not None), None)


def collection_in(text: str) -> list[object] | dict[object, object] | None:
    """Return the Python list, tuple, set or dictionary that was turned into this text. Nothing is executed."""
    try:
        value = ast.literal_eval(text) if text[:1] in ("[", "(", "{") and len(text) < _LONGEST_LITERAL else None
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        return None
    return value if isinstance(value, dict) else list(value) if isinstance(value, list | tuple | set) else None


def entries_of(text: str, row: Option) -> list[str]:
    """Split a list. Deny and allow lists are split at commas and lose their spaces; the others are split at both."""
    entries = text.replace(" ", "").split(",") if row.for_ == "compile" and row.names != "layers" else None
    return list(dict.fromkeys(filter(None, re.split(r"[, \t]", text) if entries is None else entries)))


def _leading_number(text: str, row: Option) -> float:
    found = _NUMBER["number" if row.type == "number" else "integer"].match(text)
    return 0 if found is None else float(found[0]) if row.type == "number" else int(found[0])

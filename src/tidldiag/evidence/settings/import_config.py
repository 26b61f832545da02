"""Reads the stand-alone importer's configuration as TI's parser does: as one stream of words, and not line by line."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.events import Event
from tidldiag.evidence.settings.records import Place, Setting, SettingSet, SettingsFile
from tidldiag.evidence.settings.tables import OPTIONS, Option
from tidldiag.evidence.settings.values import is_number

_WORD = re.compile(r'"([^"]*)"?|([^ \t"]+)')
_AFTER_TEXT = re.compile(r'(?<=[^\s\d]")[ \t](?=\s*\w+\s+=\s)')  # Another setting may follow a quoted text.
_MEANT = re.compile(r"([A-Za-z][\w:.-]{0,200}?)\s*(=|:\s|\s)\s*(.*)")


class _Line(NamedTuple):
    place: Place
    code: str  # What stands before any comment.
    words: list[str]
    ends_numbers: bool  # The parser marks the end of a line only after a word without quotes, or after a space.


def import_settings(file: SettingsFile) -> SettingSet:
    """Return the settings that the user meant, with an event for each line that the importer reads otherwise."""
    keys = {key: row for key, row in OPTIONS().items() if row.for_ in ("importer", "old-importer")}
    found = SettingSet([], "import", "importer", Path(file.path).parent)
    lines = [
        _line(file.place(number), part)
        for number, text in enumerate(file.lines, 1)
        for part in ([text] if "#" in text else _AFTER_TEXT.split(text))
    ]
    file.refuse_too_many(sum(bool(line.words) for line in lines))
    for index, line in enumerate(lines):
        if line.words[:1] in (["//"], [";"]) and line.words[2:3] == ["="] and line.words[1] in keys:
            corrected = f"# {line.code.strip().lstrip('/; ')}"
            found.events.append(_fault(line, line.words[1], "false_comment", corrected=corrected))
        elif meant := _MEANT.match(line.code.strip()):
            key, value = meant[1], meant[3].replace('"', "")
            if key in keys or meant[2] == "=":
                found.settings.append(Setting(key, value, line.place))
            if key in keys:
                found.events += list(_line_faults(line, key, value, keys[key], lines, index))[:1]
    counting = found.by_key()
    repeated = {one.key for one in found.settings if one.value != counting[one.key].value}
    found.events += (one.place.event("setting_repeated", key=key) for key, one in counting.items() if key in repeated)
    if file.encoding != "utf-8" and (file.encoding != "utf-8-sig" or lines[0].words):
        found.events.append(file.place(1).event("settings_encoding_wrong", encoding=file.encoding, file="import"))
    return found


def _line(place: Place, text: str) -> _Line:
    code, has_comment, _ = text.partition("#")
    words = [plain or quoted for quoted, plain in _WORD.findall(code)]
    is_in_word = code[-1:] not in ("", " ", "\t", '"') or code.count('"') % 2 == 1
    return _Line(place, code, words, is_in_word or (not has_comment and code[-1:] in (" ", "\t")))


def _line_faults(line: _Line, key: str, value: str, row: Option, lines: list[_Line], index: int) -> Iterator[Event]:
    is_numeric = row.type in ("integer", "number")
    values = line.words[2:]
    corrected = f"{key} = {' '.join(re.split('[, ]+', value)).strip()}" if is_numeric else f'{key} = "{value}"'
    if special := re.search(r"[^\S \t]", re.sub(r'"[^"]*"', "", line.code)):
        plain = re.sub(r"[^\S \t]", " ", line.code).strip()
        yield _fault(line, key, "special_space", read=f"U+{ord(special[0]):04X}", corrected=plain)
    elif line.words[0] != key:
        yield _fault(line, key, "joined", corrected=corrected)
    elif line.words[1:2] != ["="]:
        yield _fault(line, key, "no_equals", corrected=corrected)
    elif not values:
        yield _fault(line, key, "no_value")
    elif not is_numeric:
        if len(values) > 1 and values[1] not in ("//", ";"):
            yield _fault(line, key, "unquoted", read=values[0], corrected=corrected)
    elif wrong := [word for word in values[: None if row.is_multiple else 1] if not is_number(word, row)]:
        numbers = _numbers_meant(value, row)
        yield _fault(line, key, "not_a_number", read=wrong[0], corrected=numbers and f"{key} = {numbers}")
    elif not line.ends_numbers:
        yield from _swallowed(line, key, row, itertools.islice(lines, index + 1, None), corrected)
    elif len(values) > 1 and not row.is_multiple and (is_number(values[1], row) or values[2:3] == ["="]):
        yield _fault(line, key, "unquoted", read=values[0], corrected=f"{key} = {values[0]}")


def _swallowed(line: _Line, key: str, row: Option, later: Iterator[_Line], corrected: str) -> Iterator[Event]:
    """The parser takes words for further numbers until it meets the mark of a line's end."""
    lost, has_end = list[str](), False
    for other in later:
        lost += other.words[:1]
        if has_end := other.ends_numbers:
            break
    why = "stops" if row.is_multiple and lost else "swallows" if has_end else "crashes"
    if lost or not has_end:
        is_comment = int("#" in line.place.text)
        yield line.place.event(
            "config_value_runs_on", key=key, why=why, lost=",".join(lost), is_comment=is_comment, corrected=corrected
        )


def _numbers_meant(value: str, row: Option) -> str:
    """Return the numbers in a value such as `[1, 2]`, `True` or `16;`, or nothing if they are not plain to see."""
    words = [word.lower() for word in re.split(r"[][(),;\s]+", value.partition("//")[0]) if word]
    words = [{"true": "1", "false": "0"}.get(word, word) for word in words]
    words = [re.sub(r"\.0*$", "", word) if row.type == "integer" else word for word in words]
    return " ".join(words) if all(is_number(word, row) for word in words) else ""


def _fault(line: _Line, key: str, why: str, **fields: str) -> Event:
    return line.place.event("config_line_misread", key=key, why=why, **fields)

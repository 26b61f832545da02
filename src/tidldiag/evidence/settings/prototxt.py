"""Parses a detector's prototxt, and checks its fields and their types as TIDL's protobuf parser does."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from tidldiag.core.events import Event
from tidldiag.evidence.settings.records import Place, SettingsFile
from tidldiag.evidence.settings.tables import PROTOTXT_FORMAT
from tidldiag.knowledge.grammar.file_parser import Part, UnexpectedText, parse_file
from tidldiag.knowledge.grammar.parse_table import END

_TRUTHS = {"true": True, "True": True, "t": True, "1": True, "false": False, "False": False, "f": False, "0": False}
_WHOLE_NUMBERS = {"count": r"[0-9]{1,10}|0[xX][0-9a-fA-F]{1,8}", "integer": r"-?([0-9]{1,10}|0[xX][0-9a-fA-F]{1,8})"}
_ANY = "any"


class Field(NamedTuple):
    name: str
    value: Any  # A text, number, truth or Block.
    place: Place


@dataclass(frozen=True)
class Block:
    message: str  # Its type in the table `prototxt_format`.
    fields: list[Field]
    place: Place

    def all(self, name: str) -> list[Field]:
        return [field for field in self.fields if field.name == name]

    def values(self, name: str) -> list[Any]:
        return [field.value for field in self.all(name)]

    def value(self, name: str, default: Any = None) -> Any:
        return next(iter(self.values(name)), default)

    def block(self, name: str) -> Block:
        """Return the first block of a name, or an empty one."""
        found = self.value(name)
        return found if isinstance(found, Block) else Block(_ANY, [], self.place)

    def plain(self) -> dict[str, Any]:
        """Return the value of each field. That of a field that may be repeated is a list, even an empty one."""
        types = PROTOTXT_FORMAT().messages.get(self.message, {})
        lists = {name for name, spec in types.items() if spec.endswith("*")}
        if self.message == _ANY:
            lists = {field.name for field in self.fields}
        return {field.name: field.value for field in self.fields} | {name: self.values(name) for name in lists}


class Unreadable(Exception):
    """TIDL cannot parse the file. `event` says where and why."""

    def __init__(self, event: Event) -> None:
        super().__init__(event.text)
        self.event = event


def parse_prototxt(file: SettingsFile) -> Block:
    """Return the file as one block, or raise Unreadable."""
    try:
        tree = parse_file("prototxt", file.text)
    except UnexpectedText as error:
        raise Unreadable(_syntax_fault(file, error)) from None
    file.refuse_too_many(_count_of_values(tree))
    return _file_block(file, tree)


def _count_of_values(part: Part) -> int:
    return (part.name in ("text", "NUMBER", "block")) + sum(map(_count_of_values, part.parts))


def _file_block(file: SettingsFile, tree: Part) -> Block:
    is_tensorflow = any(field.parts[0].text == "model" for field in tree.parts)
    return _block(file, tree, _ANY if is_tensorflow else "file", "")


def _syntax_fault(file: SettingsFile, error: UnexpectedText) -> Event:
    token, place = error.token, file.place(error.token.line)
    unclosed = [part for part in error.open_parts if part.text == "{"]
    if token.name == END and unclosed:
        return _where_brace_is_missing(file, len(unclosed)) or _fault(file.place(unclosed[-1].line), "unclosed")
    if token.text in ("}", ">") and not unclosed:
        return _fault(place, "extra_brace")
    if not token.text.isascii():
        return _fault(place, "character", found=f"U+{ord(token.text[0]):04X}")
    if re.match(r"//|/\*", place.text) or re.search(r"\s//", place.text):
        return _fault(place, "comment", corrected=re.sub(r"(^|(?<=\s))(//|/\*)", "#", place.text, count=1))
    if token.text == "=":
        return _fault(place, "colon", corrected=re.sub(r"\s*=", ":", place.text, count=1))
    if numbers := re.fullmatch(r"(\w+)\s*:\s*(-?[\d.]+(?:[\s,]+-?[\d.]+)+),?", place.text):
        listed = ", ".join(re.split(r"[\s,]+", numbers[2]))
        is_repeated = any(fields.get(numbers[1], "").endswith("*") for fields in PROTOTXT_FORMAT().messages.values())
        return _fault(place, "unexpected", found=token.text, corrected=f"{numbers[1]}: [{listed}]" * is_repeated)
    meant = re.fullmatch(
        r"""(\w+)\s*:\s*["']?([^"'#{}]*[/:.][^"'#{}]*|(?<=["'])[^"']*|[^"']*(?=["']))["']?""", place.text
    )
    if meant and not token.name and (token.text in "\"'" or re.search("[A-Za-z]", meant[2])):
        return _fault(place, "quotes", field=meant[1], corrected=f'{meant[1]}: "{meant[2].strip()}"')
    return _fault(place, "unexpected", found=token.text or "the end of the file")


def _where_brace_is_missing(file: SettingsFile, missing: int) -> Event | None:
    """Close the blocks at the end of the file. The first field that is then in a wrong block shows the place."""
    try:
        _file_block(file, parse_file("prototxt", f"{file.text}\n{'}' * missing}"))
    except UnexpectedText:
        return None
    except Unreadable as error:
        if error.event.fields["why"] in ("misplaced", "repeated"):
            return _fault(file.place(error.event.line), "brace_before", field=str(error.event.fields["field"]))
    return None


def _block(file: SettingsFile, tree: Part, message: str, own_name: str) -> Block:
    types = PROTOTXT_FORMAT().messages.get(message)
    block, seen = Block(message, [], file.place(tree.line)), set()
    for part in (part for part in tree.parts if part.name == "field"):
        name, place = part.parts[0].text, file.place(part.line)
        if types is not None and name not in types:
            raise Unreadable(_unknown_field(place, name, message, own_name))
        spec = _ANY + "*" if types is None else types[name]
        values = list(_values(file, part, name, spec.rstrip("*!")))
        if not spec.endswith("*") and (name in seen or len(values) > 1):
            raise Unreadable(_fault(place, "repeated", field=name, block=own_name))
        seen.add(name)
        block.fields.extend(Field(name, value, place) for value in values)
    for name in (name for name, spec in (types or {}).items() if spec.endswith("!") and name not in seen):
        raise Unreadable(_fault(block.place, "required", field=name, block=own_name))
    return block


def _unknown_field(place: Place, name: str, message: str, block: str) -> Event:
    messages = PROTOTXT_FORMAT().messages
    types = {spec.rstrip("*!"): field for fields in [*messages.values()][::-1] for field, spec in fields.items()}
    if homes := [types.get(other, "") for other, fields in messages.items() if name in fields]:
        inner = [field for field, spec in messages[message].items() if name in messages.get(spec.rstrip("*!"), ())]
        home = inner[0] if len(inner) == 1 else homes[0] if len(homes) == 1 else ""
        return _fault(place, "misplaced", field=name, block=block, nearest=home)
    nearest = next(iter(difflib.get_close_matches(name.lower(), messages[message], 1)), "")
    corrected = nearest and place.text.replace(name, nearest, 1)
    return _fault(place, "unknown", field=name, block=block, nearest=nearest, corrected=corrected)


def _values(file: SettingsFile, field: Part, name: str, type_: str) -> Iterator[Any]:
    table, place = PROTOTXT_FORMAT(), file.place(field.line)
    for part in (part for part in field.parts[1:] if part.name in ("block", "text", "NAME", "NUMBER")):
        if part.name == "block" and (type_ == _ANY or type_ in table.messages):
            yield _block(file, part, type_, name)
        elif part.name != "block" and type_ not in table.messages and field.parts[1].name != "COLON":
            corrected = re.sub(rf"\b{name}\b", f"{name}:", place.text, count=1)
            raise Unreadable(_fault(place, "colon", field=name, corrected=corrected))
        elif (value := _scalar(part, type_)) is not None:
            yield value
        else:
            raise Unreadable(_wrong_type(place, name, part, type_))


def _scalar(part: Part, type_: str) -> str | float | None:
    """Return a value, or None if it is not of the type."""
    if part.name == "text":
        text = "".join(token.text[1:-1] for token in part.parts)
        return re.sub(r"""\\(["'\\])""", r"\1", text) if type_ in ("text", _ANY) else None
    if type_ in _WHOLE_NUMBERS:
        is_whole = re.fullmatch(_WHOLE_NUMBERS[type_], part.text)
        return int(part.text, 16 if "x" in part.text.lower() else 10) if is_whole else None
    if type_ == "number":
        return float(part.text.rstrip("fF")) if part.name == "NUMBER" and not re.search("[xXi]", part.text) else None
    words = PROTOTXT_FORMAT().enums.get(type_, {})
    by_word = next((word for word, number in words.items() if part.text in (word, str(number))), None)
    return part.text if type_ == _ANY else _TRUTHS.get(part.text) if type_ == "truth" else by_word


def _wrong_type(place: Place, name: str, part: Part, type_: str) -> Event:
    given = part.text or "".join(token.text for token in part.parts if token.name == "STRING")
    bare = given.strip("\"'")
    if type_ == "text":
        return _fault(place, "quotes", field=name, corrected=f'{name}: "{bare}"')
    words = PROTOTXT_FORMAT().enums.get(type_, {})
    spellings = {re.sub("^CODE_TYPE_|_", "", word): word for word in words}
    near = difflib.get_close_matches(re.sub("^CODE_TYPE_|_", "", bare.upper()), spellings, 1, 0.7)
    guesses = (*(spellings[word] for word in near), bare.lower(), re.sub(r"\.0*$", "", bare))
    right = next(
        (
            one
            for one in guesses
            if _scalar(Part("NUMBER" if _is_decimal(one) else "NAME", 0, one, []), type_) is not None
        ),
        "",
    )
    takes = "block" if type_ in PROTOTXT_FORMAT().messages else "word" if words else type_
    corrected = right and f"{name}: {right}"
    return _fault(place, "type", field=name, found=given, takes=takes, words=", ".join(words), corrected=corrected)


def _is_decimal(text: str) -> bool:
    return re.fullmatch(r"-?[0-9]+(\.[0-9]*)?", text) is not None


def _fault(place: Place, why: str, **fields: str) -> Event:
    return place.event("prototxt_syntax_fault", why=why, **fields)

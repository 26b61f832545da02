"""Parses one message by the LALR table of its grammar file.

The tokens are cut here, from the terminals that the parser can accept next. Unlike Lark's own lexer, this lets free
text end at whichever literal follows it, ignores what trails a message, and accepts a line that was cut short.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.core.events import Message, Value
from tidldiag.knowledge.grammar.compiled import CompiledFile, Terminal
from tidldiag.knowledge.grammar.parse_table import END, ParseTable

_FIELD_ORDER = ("int", "float", "pattern", "word", "text")
_REMEMBERED = 8192
_REMEMBERED_CHARS = 300


class Match(NamedTuple):
    fields: dict[str, Value]
    end: int  # Where the part that the grammar pins down ends.
    open_field: str  # A last field of free text, which takes what follows `end`.
    complete: bool
    wording: str  # The literal text that matched.


class _Options(NamedTuple):
    """What may come next in one parser state."""

    literals: tuple[tuple[str, Terminal], ...]
    field: tuple[tuple[re.Pattern[str], Terminal], ...]
    may_end: bool


class Matcher:
    def __init__(self, files: Mapping[str, CompiledFile]) -> None:
        self._files = files
        self._tables: dict[str, ParseTable] = {}
        self._options: dict[int, _Options] = {}
        self._known: dict[tuple[int, str], Match | None] = {}

    def match(self, message: Message, text: str) -> Match | None:
        """Match `message` at the start of `text`, in which white space is collapsed."""
        key = (id(message), text)
        try:
            return self._known[key]
        except KeyError:
            match = self._parse(message, text)
        if len(text) <= _REMEMBERED_CHARS:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[key] = match
        return match

    def _parse(self, message: Message, text: str) -> Match | None:
        table = self._table(message.file)
        stack = [table.starts[message.rule]]
        fields = dict(message.constants)
        position = 0
        wording = ""
        best: Match | None = None
        options = self._next(table, stack[-1])
        while True:
            if options.may_end:
                best = Match(dict(fields), position, "", True, wording)
            position += text.startswith(" ", position)
            literal = next((option for option in options.literals if text.startswith(option[0], position)), None)
            if literal:
                if not wording and "head" in message.notes:
                    fields[message.notes["head"]] = literal[0]
                wording += literal[0]
                position += len(literal[0])
                table.feed(stack, literal[1].name)
                options = self._next(table, stack[-1])
                continue
            for pattern, terminal in options.field:  # noqa: B007
                if found := pattern.match(text, position):
                    break
            else:
                rest = text[position:]
                if not rest or any(option[0].startswith(rest.rstrip(". ")) for option in options.literals):
                    return best or Match(fields, len(text), "", False, wording + rest)
                return best
            table.feed(stack, terminal.name)
            options = self._next(table, stack[-1])
            end = found.end()
            if terminal.type in ("word", "text"):
                stops = [text.find(option[1].text, position, end + len(option[1].text)) for option in options.literals]
                stop = min((stop for stop in stops if stop >= 0), default=-1)
                if stop < 0 and terminal.type == "text":
                    if options.may_end:
                        return Match(fields, position, terminal.field, True, wording)
                    return best or Match(fields, len(text), "", False, wording)
                end = end if stop < 0 else stop
            if terminal.field:
                fields[terminal.field] = _typed(terminal, text[position:end].strip())
            position = end

    def _table(self, file: str) -> ParseTable:
        return self._tables.get(file) or self._tables.setdefault(file, ParseTable(self._files[file].table))

    def _next(self, table: ParseTable, state: int) -> _Options:
        choices = table.actions[state]
        options = self._options.get(id(choices))
        if options is None:
            terminals = [table.terminals[name] for name in sorted(choices) if name in table.terminals]
            literals = sorted((t for t in terminals if t.type == "literal"), key=lambda t: -len(t.text.strip()))
            fields = sorted((t for t in terminals if t.type != "literal"), key=lambda t: _FIELD_ORDER.index(t.type))
            options = self._options[id(choices)] = _Options(
                tuple((t.text.strip(), t) for t in literals),
                tuple((re.compile(t.text), t) for t in fields),
                END in choices,
            )
        return options


def _typed(terminal: Terminal, text: str) -> Value:
    if terminal.type == "int":
        return int(text)
    return float(text) if terminal.type == "float" else text

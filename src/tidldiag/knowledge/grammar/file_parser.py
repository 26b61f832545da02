"""Parses a whole file with a grammar of `grammars/files`. Its table is cached, so Lark need not be imported."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from tidldiag.knowledge.cache import cached
from tidldiag.knowledge.grammar.parse_table import END, ParseTable
from tidldiag.knowledge.resources import GRAMMARS

FILE_GRAMMARS = GRAMMARS / "files"
_IGNORED = "SPACE"
_DEEPEST_STACK = 200


class Part(NamedTuple):
    """A token with its text, or a rule with its parts. The parts of a rule whose name starts with `_` are inlined."""

    name: str
    line: int
    text: str
    parts: list[Part]


class UnexpectedText(Exception):
    """The grammar does not allow `token` here. Its name is empty for a character that starts no token."""

    def __init__(self, token: Part, open_parts: list[Part]) -> None:
        super().__init__(token.text)
        self.token = token
        self.open_parts = open_parts  # What was read before it, and is not yet part of a finished rule.


@functools.cache
def file_table(grammar: str) -> ParseTable:
    path = FILE_GRAMMARS / f"{grammar}.lark"
    source = path.read_bytes()

    def build() -> str:
        from tidldiag.knowledge.grammar.compiler import compile_file_grammar

        return compile_file_grammar(source.decode())

    return ParseTable(cached(str(path), [source], build))


def parse_file(grammar: str, text: str) -> Part:
    """Return the tree of `text`, or raise UnexpectedText."""
    table = file_table(grammar)
    states, parts = [table.starts["start"]], list[Part]()
    for token in _tokens(table, text):
        while not isinstance(action := table.actions[states[-1]].get(token.name), int):
            if action is None or len(states) > _DEEPEST_STACK:
                raise UnexpectedText(token, parts)
            rule, size = action
            taken = parts[len(parts) - size :]
            del parts[len(parts) - size :], states[len(states) - size :]
            parts.append(Part(rule, taken[0].line if taken else token.line, "", _inlined(taken)))
            if rule == "start":
                return parts[0]
            table.feed(states, rule)
        states.append(action)
        parts.append(token)
    raise AssertionError("the last token ends the parse")


def _tokens(table: ParseTable, text: str) -> Iterator[Part]:
    pattern = "|".join(f"(?P<{name}>{terminal.text})" for name, terminal in table.terminals.items())
    line = 1
    for found in re.finditer(f"{pattern}|.", text):
        if found.lastgroup != _IGNORED:
            yield Part(found.lastgroup or "", line, found[0], [])
        line += found[0].count("\n")
    yield Part(END, text.rstrip().count("\n") + 1, "", [])


def _inlined(taken: list[Part]) -> list[Part]:
    """A repetition grows on its left, so its list is extended in place."""
    is_repetition = bool(taken) and taken[0].name.startswith("_")
    parts = taken[0].parts if is_repetition else []
    for part in taken[is_repetition:]:
        parts += part.parts if part.name.startswith("_") else [part]
    return parts

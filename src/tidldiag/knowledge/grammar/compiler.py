"""Compiles one .lark file: Lark builds the LALR tables, and the keywords come from the rules' own literals."""

from __future__ import annotations

import functools
import json
import re
import shlex
from collections.abc import Collection, Iterator
from typing import Any

from lark import Lark
from lark.exceptions import LarkError
from lark.lexer import Lexer, PatternStr, TerminalDef, Token

from tidldiag.core.errors import Mistake, RulePackError
from tidldiag.core.events import STRENGTHS, Message, Value
from tidldiag.knowledge import compiled_json
from tidldiag.knowledge.common_tables import PHASES, RUN_FACTS
from tidldiag.knowledge.grammar.compiled import LEVELS, ORIGINS, CompiledFile, Terminal
from tidldiag.knowledge.sdk_numbers import parse_range

_FLAGS = {"envelope", "fallback", "latest", "per_layer", "alone", "fatal", "prelude"}
_CHOICES: dict[str, Collection[str]] = {
    "origin": ORIGINS,
    "phase": PHASES(),
    "strength": STRENGTHS,
    "pass": ("float", "fixed"),
    "opens": tuple("0123456789"),
    **RUN_FACTS(),
}
_FREE_NOTES = {"sdk", "sdk_in", "soc_in", "group", "was", "head", "keywords", "row_of", "columns", "block_end_of"}
_KEYWORD_CHARS = 28
_TELLING_CHARS = 14
_DEFAULTS = re.compile(r"^//!(.*)$", re.MULTILINE)
_RULE = re.compile(r"^((?:///.*\n)*)([a-z]\w*)[ \t]*:", re.MULTILINE)


class FedLexer(Lexer):
    """Stands in for Lark's lexer, because the matcher cuts the tokens."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, *arguments: Any) -> Iterator[Token]:
        return iter(())


def compile_file(path: str, source: str, shared: str) -> CompiledFile:
    """Compile `source`, which may use the terminals in `shared`."""
    found = {match[2]: match for match in _RULE.finditer(source)}
    lines = {rule: source.count("\n", 0, match.start(2)) + 1 for rule, match in found.items()}
    if not found:
        raise RulePackError([Mistake(path, 1, "the grammar has no rule")])
    try:
        parser = Lark(f"{source}\n{shared}", parser="lalr", lexer=FedLexer, start=list(found))
        terminals = {definition.name: _terminal(definition, shared) for definition in parser.terminals}
    except (LarkError, re.error, OSError) as error:
        raise RulePackError([_lark_mistake(path, source, error)]) from error
    defaults = " ".join(_DEFAULTS.findall(source))
    messages, triggers, mistakes = [], [], []
    for rule, match in found.items():
        wordings = [
            [terminals[symbol.name] for symbol in production.expansion if symbol.is_term]
            for production in parser.rules
            if production.origin.name == rule
        ]
        try:
            message = _message(path, rule, f"{defaults} {match[1].replace('///', ' ')}", wordings)
            messages.append(message)
            triggers.append([list(start) for start in dict.fromkeys(_starts(message, wordings))])
        except ValueError as error:
            mistakes.append(Mistake(path, lines[rule], f"`{rule}`: {error}"))
    if mistakes:
        raise RulePackError(mistakes)
    return CompiledFile(path, tuple(messages), triggers, _saved_table(parser, next(iter(found)), terminals))


def compile_file_grammar(source: str) -> str:
    """Return the parse table of a grammar for a whole file, with each terminal as a pattern."""
    parser = Lark(source, parser="lalr", lexer=FedLexer)
    patterns = {one.name: Terminal(one.name, "pattern", one.pattern.to_regexp(), "") for one in parser.terminals}
    return _saved_table(parser, "start", patterns)


def _saved_table(parser: Lark, any_start: str, terminals: dict[str, Terminal]) -> str:
    table = parser.parse_interactive("", start=any_start).parser_state.parse_conf.parse_table
    actions = [
        {
            symbol: target if isinstance(target, int) else (target.origin.name, len(target.expansion))
            for symbol, (_, target) in table.states[state].items()
        }
        for state in range(len(table.states))
    ]
    saved = {"terminals": list(terminals.values()), "starts": table.start_states, "actions": actions}
    return compiled_json.compressed(json.dumps(saved).encode())


def shared_patterns(shared: str, names: tuple[str, ...]) -> dict[str, str]:
    """Return the regular expressions of some shared terminals."""
    parser = Lark(f"start: {' '.join(names)}\n{shared}", parser="lalr", lexer=FedLexer)
    return {definition.name: definition.pattern.to_regexp() for definition in parser.terminals}


@functools.cache
def _field_types(shared: str) -> dict[str, str]:
    patterns = shared_patterns(shared, ("INT", "FLOAT", "WORD", "TEXT"))
    return {pattern: name.lower() for name, pattern in patterns.items()}


def _terminal(definition: TerminalDef, shared: str) -> Terminal:
    name = str(definition.name)
    if isinstance(definition.pattern, PatternStr):
        return Terminal(name, "literal", re.sub(r"\s+", " ", definition.pattern.value), "")
    pattern = definition.pattern.to_regexp()
    re.compile(pattern)
    field = "" if name.startswith("_") else name.partition("__")[0].lower()
    return Terminal(name, _field_types(shared).get(pattern, "pattern"), pattern, field)


def _lark_mistake(path: str, source: str, error: Exception) -> Mistake:
    text = str(error).strip().split("\n")[0]
    if at := re.search(r"at line (\d+)", text):
        return Mistake(path, int(at[1]), text)
    name = re.search(r"'(\w+)'", text)
    used = re.search(rf"\b{name[1]}\b", source) if name else None
    return Mistake(path, source.count("\n", 0, used.start()) + 1 if used else 1, text)


def _message(path: str, rule: str, annotation: str, wordings: list[list[Terminal]]) -> Message:
    level, flags = "", set()
    notes: dict[str, str] = {}
    constants: dict[str, Value] = {}
    for word in shlex.split(annotation):
        key, is_pair, value = word.partition("=")
        if word in LEVELS:
            level = word
        elif word in _FLAGS:
            flags.add(word)
        elif is_pair and key.startswith("set."):
            constants[key[4:]] = int(value) if re.fullmatch(r"-?\d+", value) else value
        elif is_pair and not value:
            notes.pop(key, None)
        elif is_pair and (key in _FREE_NOTES or value in _CHOICES.get(key, ())):
            notes[key] = value
        else:
            raise ValueError(f"unknown annotation `{word}`")
    if not level:
        raise ValueError(f"the line above the rule must give its level: `/// {' | '.join(LEVELS)}`")
    if "sdk" in notes:
        parse_range(notes["sdk"])
    fields = {t.field: t.type if t.type in ("int", "float") else "str" for w in wordings for t in w if t.field}
    fields |= {name: type(value).__name__ for name, value in constants.items()}
    fields |= {notes["head"]: "str"} if "head" in notes else {}
    fields |= {"message": "str"} if flags & {"envelope", "fallback"} else {}
    kind = rule.partition("__")[0]
    texts = (" ".join(t.text.strip() if t.type == "literal" else "..." for t in w) for w in wordings)
    written = tuple(dict.fromkeys(texts)) if level == "error" else ()
    origin = notes.get("origin", "tidl")
    return Message(path, rule, kind, level, origin, frozenset(flags), notes, constants, fields, written)


def _starts(message: Message, wordings: list[list[Terminal]]) -> Iterator[tuple[str, str, str]]:
    if "row_of" in message.notes or "block_end_of" in message.notes:
        return
    if "keywords" in message.notes:
        yield from ((keyword, keyword, "word") for keyword in message.notes["keywords"].split(","))
        return
    for wording in wordings:
        literals = [terminal.text.strip() for terminal in wording if terminal.type == "literal"]
        if not literals or "literal" not in [terminal.type for terminal in wording[:2]]:
            raise ValueError("a message starts with a literal, or with one field and then a literal")
        # The earliest telling literal survives best when a line is cut short.
        keyword = next((text for text in literals if len(text) >= _TELLING_CHARS), max(literals, key=len))
        lead = "" if wording[0].type == "literal" else "field"
        yield keyword[:_KEYWORD_CHARS].strip(), literals[0][:_KEYWORD_CHARS].strip(), lead

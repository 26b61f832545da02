"""Finds the line that ends an indented block, such as a Python traceback. It may have no keyword of its own."""

from __future__ import annotations

import re

from tidldiag.core.events import Event, Message
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.messages import Grammar

_STRAY_LINES = 12  # Another process may print in between, and a paste may have lost its indentation.
_PREFIX_CHARS = 300
_KEYWORD_CHARS = 40
_WORD = re.compile(r"(\s*)(\S*)")
_NUMBER = re.compile(r"\s*\d+")


class IndentedBlock:
    """An open block. Its lines are taken to have the header's prefix, or as many of that prefix's words as match."""

    def __init__(self, grammar: Grammar, parser: LineParser, ending: Message, header: Event, line: str) -> None:
        self._grammar = grammar
        self._parser = parser
        self._ending = ending
        self._latest = header
        self._patience = _STRAY_LINES
        self.is_open = True
        prefix = line[:_PREFIX_CHARS].rpartition(header.wording.partition(" ")[0])[0]
        words = _WORD.findall(prefix)
        self._indents = [len(gap) for gap, _ in words]
        self._words = [_pattern(word, is_glued=prefix.endswith(word)) for _, word in words if word]

    def events(self, line: str, triggers: list[Trigger]) -> list[Event]:
        """Return the events of the next line, after that of the block's end if it turns out to be missing."""
        body, is_indented = self._body(line)
        match = None if is_indented else self._grammar.matcher.match(self._ending, body)
        if match and match.complete:
            keyword = body[:_KEYWORD_CHARS].rstrip()
            events = self._parser.events(line, [*triggers, Trigger(keyword, keyword, "", self._ending)])
            if events:
                self.is_open = False
                return events
        events = self._parser.events(line, triggers)
        if any(event.kind == self._latest.kind == self._ending.notes["block_end_of"] for event in events):
            return events  # Two processes have each begun the same block.
        if is_indented:  # Quoted source such as `tidl_tools_path = ...` can look like the start of a run.
            events = [event for event in events if "opens" not in event.messages[-1].notes]
        if any(self._starts_anew(event) for event in events):
            return [self.missing_end(), *events]
        self.follow(events)
        if is_indented:  # Source code is quoted here, in which a word such as "failed" means nothing.
            return [event for event in events if not event.has_flag("fallback") and event.kind != "phrase"]
        self._patience -= bool(body) and not body.lstrip("-> ")[:1].isdigit()  # A notebook numbers the source.
        return [self.missing_end(), *events] if self.is_open and self._patience < 0 else events

    def follow(self, events: list[Event]) -> None:
        """Take in events that came after the header. One of them may end the block by a keyword of its own."""
        for event in events:
            if event.has_flag("fatal") or any(message.kind == self._ending.kind for message in event.messages):
                self.is_open = False
            elif event.level == "info" and event.messages[-1].file == self._latest.messages[-1].file:
                self._latest, self._patience = event, _STRAY_LINES

    def missing_end(self) -> Event:
        """Close a block that was cut short. Its end has no fields, and stands at the last line that was understood."""
        self.is_open = False
        ending, last = self._ending, self._latest
        event = Event(ending.kind, ending.level, ending.origin, dict(ending.constants), (ending,), last.text)
        event.source, event.line = last.source, last.line
        event.order = event.last_order = last.line + 0.5
        return event

    def _starts_anew(self, event: Event) -> bool:
        return event.kind == self._ending.notes["block_end_of"] or "opens" in event.messages[-1].notes

    def _body(self, line: str) -> tuple[str, bool]:
        """Return the line less its prefix, and whether it is indented deeper than the header."""
        position = matched = 0
        while matched < len(self._words) and (word := self._words[matched].match(line, position)):
            position, matched = word.end(), matched + 1
        rest = line[position:]
        return " ".join(rest.split()), len(rest) - len(rest.lstrip()) > self._indents[matched]


def _pattern(word: str, is_glued: bool) -> re.Pattern[str]:
    """Match this word of a prefix with any numbers in it."""
    return re.compile(r"\s*" + r" ?\d+".join(map(re.escape, _NUMBER.split(word))) + ("" if is_glued else r"(?!\S)"))

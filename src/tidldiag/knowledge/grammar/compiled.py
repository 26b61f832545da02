"""What a compiled grammar consists of."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.core.events import Message
from tidldiag.knowledge.resources import KNOWLEDGE_BASE

LEVELS = ("error", "warning", "info", "progress")
# Who may print a message: these programs, or a kind of evidence, which has a file of events under its name.
PROGRAM_ORIGINS = ("tidl", "openvx", "runtime", "other")
ORIGINS = (*PROGRAM_ORIGINS, *sorted(path.stem for path in KNOWLEDGE_BASE.glob("events/*.yaml")))


class Terminal(NamedTuple):
    """A literal, or a field of the type `int`, `float`, `pattern`, `word` or `text`."""

    name: str
    type: str
    text: str
    field: str


class Trigger(NamedTuple):
    """Says that where `keyword` stands, `message` may start: there, at an earlier `head`, or a word before either."""

    keyword: str
    head: str
    lead: str  # "" none, "field" a field comes before the head, "word" the keyword ends a word that is a field
    message: Message
    phrase: str = ""  # The failure phrase that the keyword is a part of.

    @property
    def ignores_case(self) -> bool:
        return "fallback" in self.message.flags and self.keyword == self.keyword.lower()


class CompiledFile(NamedTuple):
    path: str
    messages: tuple[Message, ...]
    triggers: list[list[list[str]]]  # For each message, the keyword, head and lead of each trigger.
    table: str  # What `ParseTable` reads. It stays text until a line needs this file.

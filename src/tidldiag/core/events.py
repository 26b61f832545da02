"""The event: what one message in a log, or one observation of a file, means."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

Value = str | int | float


class Message(NamedTuple):
    """One grammar rule with its `///` annotation. docs/grammars.md explains each part."""

    file: str
    rule: str
    kind: str
    level: str
    origin: str
    flags: frozenset[str]
    notes: dict[str, str]
    constants: dict[str, Value]
    fields: dict[str, str]
    wordings: tuple[str, ...] = ()  # Of an error: each way to write it, with `...` for a field.


@dataclass(slots=True, eq=False)
class Event:
    kind: str
    level: str
    origin: str
    fields: dict[str, Value]
    messages: tuple[Message, ...]  # The envelopes, outermost first, and then the message itself.
    text: str
    source: str = ""
    line: int = 0
    count: int = 1
    # Where in its run the first and the last repeat stand. Events of a remote core are placed by their clock.
    order: float = 0.0
    last_order: float = 0.0
    clock: float | None = None
    clock_host: str = ""
    boot: int = 0
    burst: int = 0
    wording: str = ""  # Only lines with the same wording are repeats of each other.
    location: str | None = None  # In place of a line, such as a node's name or a file in a folder.

    def note(self, key: str) -> str | None:
        """Return an annotation of the message, or else of the nearest envelope that has it."""
        for message in reversed(self.messages):
            if key in message.notes:
                return message.notes[key]
        return None

    def has_flag(self, flag: str) -> bool:
        return bool(self.messages) and flag in self.messages[-1].flags

    @property
    def is_remote(self) -> bool:
        return "core" in self.fields


def observation(kind: str, level: str, location: str, text: str, /, **fields: Value) -> Event:
    """Return an event that comes from a file other than a log. Its source and origin are set when it joins a run."""
    return Event(kind, level, "", fields, (), text, location=location)

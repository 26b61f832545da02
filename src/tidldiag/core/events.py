"""The event: what one message in a log, or one observation of a file, means."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tidldiag.core.places import Place

Value = str | int | float
# How strongly a line reports a failure. docs/grammars.md explains each.
STRENGTHS = ("none", "hint", "weak", "strong", "error", "fatal")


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

    @property
    def strength(self) -> str:
        usual = "none" if self.level != "error" else "fatal" if "fatal" in self.flags else "error"
        return self.notes.get("strength", usual)


class Likeness(NamedTuple):
    """The known message that an unknown one is close to, the wording in question, and the fields that carry over."""

    message: Message
    wording: str
    fields: dict[str, Value]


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
    body: str = ""  # The part of an error's text that no grammar rule knows.
    place: Place = Place.STATED  # What an error means for its run.
    speaker: str = ""  # Who printed an error, in words. Empty for a message of a pack's own grammar.
    likeness: Likeness | None = None  # The known message that an unknown one may be a rewording of.
    location: str | None = None  # In place of a line, such as a node's name or a file in a folder.

    def note(self, key: str) -> str | None:
        """Return an annotation of the message, or else of the nearest envelope that has it."""
        for message in reversed(self.messages):
            if key in message.notes:
                return message.notes[key]
        return None

    def has_flag(self, flag: str) -> bool:
        return bool(self.messages) and flag in self.messages[-1].flags

    def is_in_group(self, group: str) -> bool:
        return bool(self.messages) and group in self.messages[-1].notes.get("group", "").split(",")

    def is_within(self, *kinds: str) -> bool:
        """Say whether the event, or an envelope around it, has one of these kinds."""
        return any(message.kind in kinds for message in self.messages)

    @property
    def strength(self) -> str:
        return self.messages[-1].strength if self.messages else "error" if self.level == "error" else "none"

    @property
    def is_remote(self) -> bool:
        return "core" in self.fields


def observation(kind: str, level: str, location: str, text: str, /, **fields: Value) -> Event:
    """Return an event that comes from a file other than a log. Its source and origin are set when it joins a run."""
    return Event(kind, level, "", fields, (), text, location=location)

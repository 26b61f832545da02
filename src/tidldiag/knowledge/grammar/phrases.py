"""Turns the table of failure phrases into routing keywords and patterns, and applies its exceptions to a line."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tidldiag.core.events import STRENGTHS, Message
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.router import MASKED
from tidldiag.knowledge.grammar.tables import FailurePhrases, PhraseException
from tidldiag.knowledge.tables import table_pattern

# Each token of a phrase that stands for something else, with its pattern.
_TOKENS = {
    "...": r"(?:[\w']+ ){0,3}?",
    "N": r"(?:\W? ?[:=] ?)?-?[1-9]\d*(?![\w%]|\.\d)",
    "-N": r"-[1-9]\d*(?![\w%]|\.\d)",
    "$": r"\W*$",
    "*": r"\w+",
}
_NOT_LITERAL = re.compile(r"\.\.\.|\bN\b|[$*]")
_BEFORE_SIGN = re.compile(r"(?<=\w) ?[:=].*")  # Spaces and quotes may vary from there on.


def _message(kind: str, level: str, strength: str) -> Message:
    notes = {"strength": strength}
    return Message(
        "", f"{kind}__{strength}", kind, level, "other", frozenset({"fallback"}), notes, {}, {"message": "str"}
    )


MESSAGES = {
    "strong": _message("other_error", "error", "strong"),
    "weak": _message("complaint", "info", "weak"),
    "hint": _message("complaint", "info", "hint"),
}


class Wording(NamedTuple):
    """What the exceptions leave of a line, and those that limit its strength."""

    text: str
    limits: list[PhraseException]

    def allowed(self, strength: str, name: str) -> str:
        """Return what is left of the strength of a kind, or of a group of phrases."""
        limits = (row.at_most for row in self.limits if row.at_most and name not in row.spares)
        return min([strength, *limits], key=STRENGTHS.index)


class Phrases:
    def __init__(self, table: FailurePhrases) -> None:
        self._table = table
        self._groups = {phrase: name for name, group in table.phrases.items() for phrase in group.any}
        self._limits = [row for row in table.exceptions.values() if row.at_most]
        self._taken_out = "|".join(row.pattern for row in table.exceptions.values() if not row.at_most)

    def triggers(self) -> Iterator[Trigger]:
        for phrase, group in self._groups.items():
            keyword = max((piece.strip().lower() for piece in _NOT_LITERAL.split(phrase)), key=_telling_length)
            head = _BEFORE_SIGN.sub("", keyword)
            yield Trigger(keyword, head, "word", MESSAGES[self._table.phrases[group].strength], phrase)

    def wording(self, text: str) -> Wording:
        limits = [row for row in self._limits if table_pattern(row.pattern, re.IGNORECASE).search(text)]
        return Wording(table_pattern(self._taken_out, re.IGNORECASE).sub("", text), limits)

    def strongest(self, wording: Wording, triggers: Iterable[Trigger]) -> Message | None:
        """Return the message for the strongest of these triggers' phrases that the line holds."""
        groups = {
            self._groups[t.phrase] for t in triggers if t.phrase and phrase_pattern(t.phrase).search(wording.text)
        }
        strengths = [wording.allowed(self._table.phrases[name].strength, name) for name in groups]
        return MESSAGES[max(strengths, key=STRENGTHS.index)] if strengths else None


def _telling_length(text: str) -> tuple[int, int]:
    return len(text.encode().translate(None, MASKED)), len(text)


def may_hold(trigger: Trigger, text: str) -> bool:
    """Tell whether a line that has a trigger's keyword has its whole phrase, if need be with other numbers."""
    return not trigger.phrase or bool(phrase_pattern(trigger.phrase, any_number=True).search(text))


@functools.cache
def phrase_pattern(phrase: str, any_number: bool = False) -> re.Pattern[str]:
    words = (_TOKENS.get(word) or re.escape(word).replace(r"\*", r"\w*") for word in phrase.split())
    # A space is needed only between two words.
    body = r"(?:(?<!\w) ?|\b ?(?!\w)| )".join(re.sub(r"(?<=\w):$|^=$", r"\\W? ?\g<0>", word) for word in words)
    if any_number:
        body = re.sub(r"\[1-9\]\\d\*|(?<![{,\d])\d{3}", r"\\d+", body)
    is_word = [bool(re.fullmatch(r"[\w*]", letter, re.ASCII)) for letter in (phrase[0], phrase[-1])]
    return re.compile(r"(?<![\w/.-])" * is_word[0] + body + r"(?![\w/-]|\.\w)" * is_word[1], re.IGNORECASE)

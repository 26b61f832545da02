"""Finds the known message that an unknown error is a rewording or a shortening of."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable

from tidldiag.context.run import RunLog
from tidldiag.context.tables import UnknownErrors
from tidldiag.core.events import Event, Likeness, Message
from tidldiag.core.text import stem_of
from tidldiag.knowledge.sdk_numbers import in_range

_WORD = re.compile(r"[a-z][\w']*")
_VALUE = re.compile(r"""\S*/\S*|\b0x\w+|(?<!\w)'[^' ]*'|"[^" ]*\"""")
_NAME = re.compile(r"\b(?!ERROR|FAILED|TIDL\b)[A-Z][A-Z0-9_]+\b")
_LOGGER = re.compile(r"[A-Z_]+ ?:")
_NUMBER = re.compile(r"(?<![\w./-])-?\d{1,18}(?![\w/]|\.\d)")
_LEAST_WORDS = 3
_KNOWN_SHARE = 0.8  # Of the known wording's weight, which the line must have.
_OWN_SHARE = 0.6  # Of the line's words, which the known wording must have.
_IDENTIFIER = re.compile(r"\b(?=\w{8})\w*(?:[a-z][A-Z]|[A-Za-z]_[a-z])\w*")
_FRAGMENT_LINES = 3
_MARGIN = 0.05  # By which the best must beat a message of another meaning.


class KnownWordings:
    """The grammars' errors as sets of words. A word that few messages use weighs more."""

    def __init__(self, messages: Iterable[Message], table: UnknownErrors) -> None:
        self._same = {word: words[0] for words in table.synonyms for word in words}
        self._filler = frozenset(table.filler)
        self._common = self._words(" ".join(table.common))
        self._known = [
            (Likeness(message, wording, message.constants), words)
            for message in messages
            if message.flags.isdisjoint(("envelope", "fallback", "fatal"))
            for wording in message.wordings
            if len(words := self._words(wording)) >= _LEAST_WORDS + bool(_LOGGER.match(wording))
        ]
        uses = Counter(word for word, _ in {(w, like.message.kind) for like, words in self._known for w in words})
        self._weights = {word: math.log(1 + len(self._known) / count) for word, count in uses.items()}

    def closest(self, event: Event, run: RunLog) -> Likeness | None:
        statement = str(event.fields.get("statement", ""))
        own = self._words(_VALUE.sub(" ", statement))
        scores: dict[str, tuple[float, Likeness]] = {}
        for likeness, words in self._known:
            shared = own & words
            # A short wording says little, so the line may add nothing to it.
            needed = len(own) if len(words) == _LEAST_WORDS else _OWN_SHARE * len(own)
            if len(shared) < max(_LEAST_WORDS, needed) or not _may_print(run, event, likeness):
                continue
            if shared <= self._common:  # Its family says more about such a line.
                continue
            if not self._words(" ".join(_NAME.findall(likeness.wording))) <= own:  # Such as L2, or SOC.
                continue
            share = self._weight(shared) / self._weight(words)
            score = share + len(shared) / len(own)
            if share >= _KNOWN_SHARE and score > scores.get(likeness.message.kind, (0,))[0]:
                scores[likeness.message.kind] = score, likeness
        best = sorted(scores.values(), key=lambda pair: -pair[0])
        if best and (len(best) == 1 or best[0][0] - best[1][0] > _MARGIN):
            return _with_number(best[0][1], statement)
        return self._shortened_from(statement, event, run) if run.last_line <= _FRAGMENT_LINES else None

    def _shortened_from(self, statement: str, event: Event, run: RunLog) -> Likeness | None:
        """Return the one message that a person may have shortened to this statement.

        People keep a message's identifier, such as `algAlloc`, or else some of its words and no others.
        """
        own = self._words(_VALUE.sub(" ", statement))
        names = self._words(" ".join(_IDENTIFIER.findall(statement)))
        fits = [
            (len(own & words), likeness)
            for likeness, words in self._known
            if _may_print(run, event, likeness)
            and ((names & words and len(own & words) > 1) or (own <= words and len(own - self._common) >= _LEAST_WORDS))
        ]
        most = max((shared for shared, _ in fits), default=0)
        best = [likeness for shared, likeness in fits if shared == most]
        return best[0] if len({likeness.message.kind for likeness in best}) == 1 else None

    def _words(self, text: str) -> frozenset[str]:
        words = (word.strip("'") for word in _WORD.findall(text.lower()))
        return frozenset(stem_of(self._same.get(word, word)) for word in words if word not in self._filler)

    def _weight(self, words: Iterable[str]) -> float:
        return math.fsum(self._weights[word] for word in words)


def _with_number(likeness: Likeness, statement: str) -> Likeness:
    """Where the message has one number and so has the line, they are the same thing, such as a status."""
    names = [name for name, type_ in likeness.message.fields.items() if type_ == "int" and name not in likeness.fields]
    numbers = _NUMBER.findall(statement)
    if len(names) == len(numbers) == 1:
        return likeness._replace(fields={**likeness.fields, names[0]: int(numbers[0])})
    return likeness


def _may_print(run: RunLog, event: Event, likeness: Likeness) -> bool:
    """The message must be of the line's origin, and must not belong to another SDK, runtime or kind of run."""
    message, sdks = likeness.message, run.values("sdk")
    if event.origin != "other" and (event.origin == "runtime") != (message.origin == "runtime"):
        return False
    if sdks and "sdk" in message.notes and not any(in_range(sdk, message.notes["sdk"]) for sdk in sdks):
        return False
    return all(run.fact(name) in (None, message.notes[name]) for name in ("runtime", "mode") if name in message.notes)

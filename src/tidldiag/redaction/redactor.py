"""Replaces private values with placeholders. The same value always gets the same one."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar
from urllib.parse import quote, unquote

from tidldiag.core.serialize import map_strings
from tidldiag.redaction.finder import Private
from tidldiag.redaction.learned_names import LearnedNames
from tidldiag.redaction.private_values import find_private
from tidldiag.redaction.this_machine import own_names
from tidldiag.redaction.vocabulary import advice_words

T = TypeVar("T")
_KINDS = {
    "user": "user names and home folders",
    "host": "host names",
    "email": "e-mail addresses",
    "ip": "IP addresses",
    "mac": "MAC addresses",
    "serial": "serial numbers",
    "secret": "tokens and passwords",
    "term": "terms given by the author",
}
_FIXED_KEYS = {
    "verdict",
    "severity",
    "confidence",
    "basis",
    "language",
    "phases",
    "redacted",
    "tidldiag_version",
    "change",
    "report",
    "sort",
    "figure",
    "digest",
}
_TERMS_ONLY_KEYS = {"rule", "values"}
_ADVICE_KEYS = {"title", "summary", "because", "action", "snippet", "condition", "rank_reason", "first_step"}


class Redactor:
    """First `learn` from all the text, so that a name is hidden even before the line that gives it away."""

    def __init__(self, terms: str | Iterable[str] = (), automatic: bool = True) -> None:
        self._placeholders: dict[tuple[str, str], str] = {}
        self._counts: Counter[str] = Counter()
        self._names = LearnedNames()
        for kind, name in own_names() if automatic else ():
            self._names.add(kind, name)
        self._find = functools.cache(find_private if automatic else lambda text: [])
        self._hidden: set[str] = set()
        words = sorted(filter(str.strip, [terms] if isinstance(terms, str) else terms), key=len, reverse=True)
        words += [quote(word, safe="/+,@") for word in words]  # As the lines of `doctor` spell them.
        self._terms = re.compile("|".join(r"\s+".join(map(re.escape, word.split())) for word in words), re.I)

    def learn(self, texts: Iterable[str]) -> None:
        distinct = dict.fromkeys(form for text in texts for form in (text, unquote(text)))
        for text in distinct:
            for found in self._find(text):
                if found.is_sure:
                    self._names.add(found.kind, text[found.start : found.end])
        for user in [user for text in distinct for user in self._names.users_below_companies(text)]:
            self._names.add("user", user)

    def learn_from(self, value: object) -> None:
        """Learn from every string in a dataclass that came from a log."""
        texts: list[str] = []

        def note(key: str, text: str) -> str:
            if key not in _ADVICE_KEYS and not _is_link(key, text):
                texts.append(text)
            return text

        map_strings(value, note)
        self.learn(texts)

    def text(self, text: str, is_advice: bool = False) -> str:
        spans = self._spans(text, is_advice)
        if (decoded := unquote(text)) != text:  # The lines of `doctor` and of the observer are percent-encoded.
            places = _places_of_decoded(text)
            found = self._spans(decoded, is_advice)
            spans += [span._replace(start=places[span.start], end=places[span.end]) for span in found]
        parts, position = [], 0
        for kind, start, end, _ in sorted(spans, key=lambda span: (span.start, -span.end)):
            if end > position:
                parts += [text[position:start], self._placeholder(kind, text[start:end])]
                position = end
        return "".join([*parts, text[position:]])

    def within(self, value: T) -> T:
        """Return a copy of a dataclass with every string redacted."""

        def redact(key: str, text: str) -> str:
            if key in _FIXED_KEYS:
                return text
            if key in _TERMS_ONLY_KEYS or _is_link(key, text):
                return self._hide_terms(text)
            return self.text(text, is_advice=key in _ADVICE_KEYS)

        return map_strings(value, redact)

    def hidden_kinds(self) -> tuple[str, ...]:
        return tuple(words for kind, words in _KINDS.items() if kind in self._hidden)

    def _spans(self, text: str, is_advice: bool) -> list[Private]:
        spans = [*self._find(text), *self._names.find(text)]
        if is_advice:
            spans = [span for span in spans if not _is_rules_own_word(text, span.start)]
        return spans + [Private("term", *found.span()) for found in self._terms.finditer(text) if found[0]]

    def _hide_terms(self, text: str) -> str:
        return self._terms.sub(lambda found: self._placeholder("term", found[0]), text) if self._terms.pattern else text

    def _placeholder(self, kind: str, value: str) -> str:
        key = kind, unquote(value).lower()
        if key not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[key] = f"{kind.upper()}_{self._counts[kind]}"
        self._hidden.add(kind)
        return self._placeholders[key]


def _places_of_decoded(text: str) -> list[int]:
    """Return where in `text` each character of its percent-decoded form starts, and then its end."""
    places: list[int] = []
    for part in re.finditer(r"(?s)(?:%[89A-Fa-f][0-9A-Fa-f])+|%[0-7][0-9A-Fa-f]|.", text):
        places += [part.start()] * len(unquote(part[0]))
    return [*places, len(text)]


def _is_link(key: str, text: str) -> bool:
    """A fix's source comes from its rule, and not from the log."""
    return key == "source" and text.startswith(("http://", "https://"))


def _is_rules_own_word(text: str, start: int) -> bool:
    """A user called `mark` must not turn "mark its entry" into nonsense, and so give the name away too."""
    text = text.replace("\n", " ")
    word = text[:start].rpartition(" ")[2] + text[start:].partition(" ")[0]
    return word in advice_words()

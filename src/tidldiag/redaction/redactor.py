"""Replaces private values with placeholders. The same value always gets the same one."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tidldiag.core.serialize import map_strings
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.redaction.finders import Private, find_private

T = TypeVar("T")
_KINDS = {
    "user": "user names and home folders",
    "host": "host names",
    "email": "e-mail addresses",
    "ip": "IP addresses",
    "mac": "MAC addresses",
    "secret": "tokens and passwords",
    "term": "terms given by the author",
}
# Hiding these wherever they appear would wreck the log, so they are hidden only where they stand as a name.
_VOCABULARY = frozenset(
    """example examples tidl edgeai onnx onnxruntime tflite tvm python model models tools test tests data
    build work home local linux ubuntu debian docker opt usr lib bin dev tmp run app apps
    vision board host error conv layer node input output the true false none null""".split()
)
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
}
_TERMS_ONLY_KEYS = {"rule", "values"}
_ADVICE_KEYS = {"title", "summary", "because", "action", "snippet", "condition", "rank_reason", "first_step"}
_NAMES_REMEMBERED = 2000


class Redactor:
    """First `learn` from all the text, so that a name is hidden even before the line that gives it away."""

    def __init__(self, terms: str | Iterable[str] = (), automatic: bool = True) -> None:
        self._automatic = automatic
        self._placeholders: dict[tuple[str, str], str] = {}
        self._counts: Counter[str] = Counter()
        self._names: dict[str, str] = {}
        self._name_pattern: re.Pattern[str] | None = None
        self._hidden: set[str] = set()
        words = sorted(filter(str.strip, [terms] if isinstance(terms, str) else terms), key=len, reverse=True)
        self._terms = re.compile("|".join(r"\s+".join(map(re.escape, word.split())) for word in words), re.I)

    def learn(self, texts: Iterable[str]) -> None:
        for text in dict.fromkeys(texts) if self._automatic else ():
            for kind, start, end in find_private(text):
                value = text[start:end]
                self._remember(kind, value)
                if kind == "email":
                    self._remember("user", value.partition("@")[0], at_least=5)
                elif kind == "host" and value.count(".") and not value[0].isdigit():
                    self._remember("host", value.partition(".")[0], at_least=7)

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
        spans = [*(find_private(text) if self._automatic else ())]
        spans += [Private("term", *found.span()) for found in self._terms.finditer(text) if found[0]]
        parts, position = [], 0
        for kind, start, end in sorted(spans, key=lambda span: (span.start, -span.end)):
            if end > position and not (is_advice and kind != "term" and _is_rules_own_word(text, start)):
                parts += [self._hide_names(text[position:start], is_advice), self._placeholder(kind, text[start:end])]
                position = end
        return "".join([*parts, self._hide_names(text[position:], is_advice)])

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

    def _remember(self, kind: str, value: str, at_least: int = 3) -> None:
        is_name = kind in ("user", "host") or (kind == "secret" and len(value) >= 6)
        if (
            is_name
            and len(value) >= at_least
            and value.lower() not in _VOCABULARY
            and len(self._names) < _NAMES_REMEMBERED
        ):
            self._names.setdefault(value.lower(), kind)
            self._name_pattern = None

    def _hide_terms(self, text: str) -> str:
        return self._terms.sub(lambda found: self._placeholder("term", found[0]), text) if self._terms.pattern else text

    def _hide_names(self, text: str, is_advice: bool) -> str:
        if not self._names:
            return text
        if self._name_pattern is None:
            names = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
            self._name_pattern = re.compile(f"(?<![a-z])(?:{names})(?-i:(?![a-z]))", re.IGNORECASE)

        def hide(found: re.Match[str]) -> str:
            if is_advice and _is_rules_own_word(text, found.start()):
                return found[0]
            return self._placeholder(self._names.get(found[0].lower(), "user"), found[0])

        return self._name_pattern.sub(hide, text)

    def _placeholder(self, kind: str, value: str) -> str:
        key = kind, value.lower()
        if key not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[key] = f"{kind.upper()}_{self._counts[kind]}"
        self._hidden.add(kind)
        return self._placeholders[key]


def _is_link(key: str, text: str) -> bool:
    """A fix's source comes from its rule, and not from the log."""
    return key == "source" and text.startswith(("http://", "https://"))


def _is_rules_own_word(text: str, start: int) -> bool:
    """A user called `mark` must not turn "mark its entry" into nonsense, and so give the name away too."""
    text = text.replace("\n", " ")
    word = text[:start].rpartition(" ")[2] + text[start:].partition(" ")[0]
    return word in _rule_words()


@functools.cache
def _rule_words() -> frozenset[str]:
    def strings(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from (text for item in value for text in strings(item))

    rules = load_knowledge().rules
    parts = [(rule.summary, rule.title, rule.causes, rule.collect) for rule in rules]
    return frozenset(word for text in strings(tuple(parts)) for word in text.split())

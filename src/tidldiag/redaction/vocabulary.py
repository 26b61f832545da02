"""The words that a report must keep, from the knowledge base."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator

from tidldiag.knowledge.common_tables import soc_in
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.resources import GRAMMARS
from tidldiag.redaction.tables import REDACTION, WordLists

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def listed(name: str) -> frozenset[str]:
    return REDACTION.derived(_as_sets)[name]


def _as_sets(lists: WordLists) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in lists._asdict().items()}


def words_of(text: str) -> list[str]:
    """Split a name such as `maxNum_subgraphs` into lower-case words."""
    return [word.lower() for word in _WORD.findall(text)]


def is_soc(name: str) -> bool:
    """Tell whether a name is only that of a SoC, or of a board that is sold with one."""
    words = re.split("[-_]", re.sub(r"-\d$", "", name.lower()))
    parts = [word for word in words if word not in listed("board_suffixes")]
    return bool(parts) and all(part in listed("boards") or (part.isalnum() and soc_in(part)) for part in parts)


def is_common(name: str) -> bool:
    """Tell whether a name is made only of words that logs use for other things."""
    parts = re.split("[-_. ]", name.lower())
    return all(part in listed("common_words") or part in _message_words() or is_soc(part) for part in parts)


def is_prose(word: str) -> bool:
    """Tell whether a word that stands where a name or a password could is only the next word of a sentence."""
    word = word.lower().strip(".,:;!?()")
    return not word or word in listed("prose_words") or is_common(word)


@functools.cache
def _message_words() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in GRAMMARS.glob("*.lark"))
    return frozenset(word for text in texts for quoted in re.findall(r'"[^"\n]*"', text) for word in words_of(quoted))


@functools.cache
def advice_words() -> frozenset[str]:
    """Return the words of the rules' own text, with their punctuation."""

    def strings(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from (text for item in value for text in strings(item))

    parts = [(rule.summary, rule.title, rule.titles_if, rule.causes, rule.collect) for rule in load_knowledge().rules]
    return frozenset(word for text in strings(tuple(parts)) for word in text.split())

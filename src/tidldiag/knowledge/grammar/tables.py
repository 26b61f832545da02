"""The reference table of the words by which a line reports a failure. Its file explains the fields."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tidldiag.knowledge.tables import Table


class PhraseGroup(NamedTuple):
    strength: Literal["strong", "weak", "hint"]
    any: tuple[str, ...]


class PhraseException(NamedTuple):
    pattern: str
    examples: tuple[str, ...]
    at_most: Literal["strong", "weak", "hint"] | None = None
    spares: tuple[str, ...] = ()


class FailurePhrases(NamedTuple):
    phrases: Mapping[str, PhraseGroup]
    exceptions: Mapping[str, PhraseException]


FAILURE_PHRASES = Table("failure_phrases", FailurePhrases)

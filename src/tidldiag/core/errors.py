"""The exceptions that tidldiag raises."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class TidldiagError(Exception):
    """tidldiag could not do what was asked. The command exits with status 2."""


class UsageError(TidldiagError, ValueError):
    """An argument, such as an SDK or SoC name, makes no sense."""


class InputError(TidldiagError):
    """A log or saved report cannot be read."""


class Mistake(NamedTuple):
    """One fault in a rule or grammar file."""

    path: str
    line: int
    problem: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.problem}"


class RulePackError(TidldiagError):
    """A rule pack is broken. The message lists every mistake with its file and line."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class NotALogError(InputError):
    """A file was read, and is something else, such as a picture or a model."""

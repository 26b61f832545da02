"""All the grammar files as one vocabulary of messages."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable
from pathlib import Path

from tidldiag.core import limits
from tidldiag.core.errors import Mistake, RulePackError
from tidldiag.core.events import Message
from tidldiag.knowledge.cache import cached, digest
from tidldiag.knowledge.grammar.compiled import CompiledFile, Trigger
from tidldiag.knowledge.grammar.matcher import Matcher
from tidldiag.knowledge.grammar.phrases import MESSAGES, Phrases
from tidldiag.knowledge.grammar.router import Router
from tidldiag.knowledge.grammar.tables import FailurePhrases
from tidldiag.knowledge.resources import GRAMMARS

_SHARED = GRAMMARS / "terminals.lark"
_STAMP_TERMINALS = ("STAMP_CORE", "STAMP_CLOCK", "STAMP_TRAILER")
# A line that holds no message, but a text which a rule asks for with `contains`.
CONTAINED = Message("", "phrase", "phrase", "info", "other", frozenset(), {}, {}, {})


class Grammar:
    """The built-in messages, and those of any rule packs."""

    def __init__(self, extra_files: Iterable[Path] = ()) -> None:
        shared = _SHARED.read_text(encoding="utf-8")
        paths = [*(path for path in sorted(GRAMMARS.glob("*.lark")) if path != _SHARED), *extra_files]
        files, sources = _compile_all(paths, shared)
        self.digest = digest([shared.encode(), *sources])
        self.messages = (*(message for file in files for message in file.messages), *MESSAGES.values())
        self._triggers = [
            Trigger(keyword, head, lead, message)
            for file in files
            for message, triggers in zip(file.messages, file.triggers, strict=True)
            for keyword, head, lead in triggers
        ]
        self.matcher = Matcher({file.path: file for file in files})
        self.rows: dict[str, Message] = {m.notes["row_of"]: m for m in self.messages if "row_of" in m.notes}
        self.block_ends = {m.notes["block_end_of"]: m for m in self.messages if "block_end_of" in m.notes}
        stamps = cached(str(_SHARED), [shared.encode()], lambda: _stamp_patterns(shared))
        self.core, self.clock, self.trailer = (re.compile(stamps[name]) for name in _STAMP_TERMINALS)

    def route(self, phrases: FailurePhrases, contained: Iterable[str]) -> None:
        """Get ready to find the messages, the phrases of failure, and the texts that rules ask for with `contains`."""
        self.phrases = Phrases(phrases)
        texts = (Trigger(text, text, "", CONTAINED) for text in dict.fromkeys(contained))
        self.router = Router([*self._triggers, *self.phrases.triggers(), *texts])

    def adds_to_groups_of(self, other: Grammar) -> bool:
        taken = {name for _, name in other._groups()} | {message.kind for message in other.messages}
        return any(name in taken for _, name in self._groups() - other._groups())

    def _groups(self) -> set[tuple[str, str]]:
        """Pair each kind with the other names by which a rule can ask for it."""
        names = ((m.kind, m.notes[key]) for m in self.messages for key in ("group", "was") if key in m.notes)
        return {(kind, name) for kind, listing in names for name in listing.split(",")}


def _compile_all(paths: list[Path], shared: str) -> tuple[list[CompiledFile], list[bytes]]:
    files, sources = [], []
    mistakes: list[Mistake] = []
    for path in paths:
        try:
            source = read_pack_file(path)
            text = source.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            build = functools.partial(_compiled, str(path), text, shared)
            files.append(cached(str(path), [shared.encode(), source], build))
            sources.append(source)
        except RulePackError as error:
            mistakes += error.mistakes
    if mistakes:
        raise RulePackError(mistakes)
    return files, sources


def _compiled(path: str, source: str, shared: str) -> CompiledFile:
    from tidldiag.knowledge.grammar.compiler import compile_file  # It imports Lark, which takes long.

    return compile_file(path, source, shared)


def _stamp_patterns(shared: str) -> dict[str, str]:
    from tidldiag.knowledge.grammar.compiler import shared_patterns

    return shared_patterns(shared, _STAMP_TERMINALS)


def read_pack_file(path: Path | str) -> bytes:
    try:
        if (size := os.stat(path).st_size) <= limits.RULE_FILE_BYTES:
            with open(path, "rb", buffering=0) as file:
                return file.read(size)
        problem = f"the file is over the limit of {limits.RULE_FILE_BYTES // limits.MIB} MiB"
    except OSError as error:
        problem = f"cannot read the file: {error.strerror}"
    raise RulePackError([Mistake(str(path), 1, problem)])

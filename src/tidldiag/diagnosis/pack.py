"""The grammars and rules in force: the built-in ones, and the user's packs over them."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.cache import cached
from tidldiag.context.reference import reference
from tidldiag.diagnosis.rules import Rule
from tidldiag.errors import Mistake, RulePackError, UsageError
from tidldiag.parsing.grammar import Grammar, read_pack_file
from tidldiag.resources import KNOWLEDGE_BASE

_YAML = (".yaml", ".yml")
_KEPT_IN_PROCESS = 8


class Knowledge(NamedTuple):
    grammar: Grammar
    rules: tuple[Rule, ...]

    def rule_named(self, name: str) -> Rule | None:
        return next((rule for rule in self.rules if name == rule.id or name in rule.aliases), None)


_loaded: dict[object, Knowledge] = {}
_lock = threading.Lock()


def load_knowledge(folders: Sequence[Path] = ()) -> Knowledge:
    """Load once a process. The user's packs are read on every call, so that an edit takes effect at once."""
    packs = {folder: _read(folder) for folder in folders if folder.resolve() != KNOWLEDGE_BASE}
    key = tuple((path, source) for sources in packs.values() for path, source in sources.items())
    with _lock:
        if key not in _loaded:
            if len(_loaded) >= _KEPT_IN_PROCESS:
                _loaded.clear()
            _loaded[key] = _load({KNOWLEDGE_BASE: _read(KNOWLEDGE_BASE), **packs})
        return _loaded[key]


def _read(folder: Path) -> dict[Path, bytes]:
    if not folder.is_dir():
        raise UsageError(f"the rule pack {folder} is not a folder")
    sources: dict[Path, bytes] = {}
    mistakes: list[Mistake] = []
    for parent, children, names in os.walk(folder):
        skipped = ("reference",) if folder == KNOWLEDGE_BASE else ()
        children[:] = sorted(name for name in children if not name.startswith(".") and name not in skipped)
        for name in sorted(names):
            if name.endswith((*_YAML, ".lark")) and not name.startswith("."):
                path = Path(parent, name)
                try:
                    sources[path] = read_pack_file(path)
                except RulePackError as error:
                    mistakes += error.mistakes
    if mistakes:
        raise RulePackError(mistakes)
    if not sources:
        raise UsageError(f"the rule pack {folder} has no .yaml or .lark file")
    return sources


def _load(packs: dict[Path, dict[Path, bytes]]) -> Knowledge:
    files = {path: source for sources in packs.values() for path, source in sources.items()}
    grammar = Grammar(path for path in files if path.suffix == ".lark")

    def build() -> tuple[Rule, ...]:
        from tidldiag.diagnosis.loader import Loader

        loader = Loader(grammar)
        for folder, sources in packs.items():
            loader.add_pack(folder, {path: source for path, source in sources.items() if path.suffix in _YAML})
        return loader.rules()

    inputs = [grammar.digest, " ".join(reference()["socs"]).encode(), *map(os.fsencode, files), *files.values()]
    return Knowledge(grammar, cached(os.pathsep.join(os.path.abspath(folder) for folder in packs), inputs, build))

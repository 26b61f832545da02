"""The grammars and rules in force: the built-in ones, and the user's packs over them."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.errors import Mistake, RulePackError, UsageError
from tidldiag.knowledge.cache import cached
from tidldiag.knowledge.compiled_json import portable
from tidldiag.knowledge.grammar.messages import Grammar, read_pack_file
from tidldiag.knowledge.grammar.tables import FAILURE_PHRASES
from tidldiag.knowledge.resources import KNOWLEDGE_BASE
from tidldiag.knowledge.rules.model import Contents, NamedFact, Rule
from tidldiag.knowledge.rules.packed import Packed, Rules, packed
from tidldiag.knowledge.tables import Tables, built_in_paths

_YAML = (".yaml", ".yml")
_KEPT_IN_PROCESS = 8
Packs = dict[Path, dict[str, bytes]]  # For each folder, the contents of each file.


class Knowledge(NamedTuple):
    grammar: Grammar
    rules: Rules
    facts: Mapping[str, NamedFact]
    kinds: Mapping[str, Mapping[str, str]]
    tables: Tables

    def rule_named(self, name: str) -> Rule | None:
        return next((rule for rule in self.rules if name == rule.id or name in rule.aliases), None)


_loaded: dict[object, Knowledge] = {}
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):  # A child would wait for ever on a lock that another thread held.
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


def load_knowledge(folders: Sequence[Path] = ()) -> Knowledge:
    """Load once a process. The user's packs are read on every call, so that an edit takes effect at once."""
    packs = {folder: _read(folder) for folder in folders if folder.resolve() != KNOWLEDGE_BASE}
    key = tuple((path, source) for sources in packs.values() for path, source in sources.items())
    with _lock:
        if key not in _loaded:
            if len(_loaded) >= _KEPT_IN_PROCESS:
                _loaded.clear()
            _loaded[key] = _load(packs)
        return _loaded[key]


def _read(folder: Path) -> dict[str, bytes]:
    if not folder.is_dir():
        raise UsageError(f"the rule pack {folder} is not a folder")
    sources: dict[str, bytes] = {}
    mistakes: list[Mistake] = []
    skipped = ("reference", "topics", "examples") if folder == KNOWLEDGE_BASE else ()
    for parent, children, names in os.walk(folder):
        prefix = os.path.join(parent, "")
        children[:] = sorted(name for name in children if not name.startswith(".") and name not in skipped)
        for name in sorted(names):
            if name.endswith((*_YAML, ".lark")) and not name.startswith("."):
                path = prefix + name
                try:
                    sources[path] = read_pack_file(path)
                except RulePackError as error:
                    mistakes += error.mistakes
    if mistakes:
        raise RulePackError(mistakes)
    if not sources:
        raise UsageError(f"the rule pack {folder} has no .yaml or .lark file")
    return sources


def _load(packs: Packs) -> Knowledge:
    grammar = Grammar(Path(path) for sources in packs.values() for path in sources if path.endswith(".lark"))
    contents, rules = _contents({KNOWLEDGE_BASE: _read(KNOWLEDGE_BASE), **packs}, grammar)
    tables = Tables(contents.tables)
    tables.check()
    grammar.route(tables.typed(FAILURE_PHRASES), contents.phrases)
    return Knowledge(grammar, Rules(rules), contents.facts, contents.kinds, tables)


def _contents(packs: Packs, grammar: Grammar) -> tuple[Contents, list[Packed]]:
    """Return what the packs hold, with their rules apart. The first of `packs` is the built-in one."""

    def build() -> tuple[Contents, list[Packed]]:
        from tidldiag.knowledge.rules.loader import Loader

        built_in, *users = packs
        # The built-in rules name groups of kinds, so they must be compiled again if a pack adds to one.
        is_reused = bool(users) and not grammar.adds_to_groups_of(plain_grammar := Grammar())
        earlier = None
        if is_reused:
            earlier, rules = _contents({built_in: packs[built_in]}, plain_grammar)
            earlier = earlier._replace(rules=tuple(Rules(rules)))
        loader = Loader(grammar, earlier)
        for folder in users if is_reused else packs:
            loader.add_pack(folder, {Path(path): text for path, text in packs[folder].items() if path.endswith(_YAML)})
        contents = loader.contents()
        return contents._replace(rules=()), list(map(packed, contents.rules))

    files = {path: source for sources in packs.values() for path, source in sources.items()}
    tables = map(read_pack_file, built_in_paths().values())
    inputs = [grammar.digest, *tables, os.fsencode("\0".join(map(portable, files))), *files.values()]
    return cached(os.pathsep.join(map(os.path.abspath, packs)), inputs, build)

"""Reads the files of rule packs into rules, and collects every mistake in them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tidldiag.diagnosis.builder import RuleBuilder
from tidldiag.diagnosis.document import Document, did_you_mean
from tidldiag.diagnosis.rules import Rule
from tidldiag.diagnosis.vocabulary import Vocabulary
from tidldiag.errors import Mistake, RulePackError
from tidldiag.parsing.grammar import Grammar

PACK_FORMAT = 1


class Loader:
    """Loads packs in turn. A later rule or step replaces an earlier one of the same name."""

    def __init__(self, grammar: Grammar) -> None:
        self._vocabulary = Vocabulary(grammar)
        self._rules: dict[str, Rule] = {}
        self._steps: dict[str, Any] = {}
        self._documents: list[Document] = []
        self._supersedes: list[tuple[Document, str]] = []

    def add_pack(self, folder: Path, sources: Mapping[Path, bytes]) -> None:
        documents = {path: Document(str(path), source) for path, source in sources.items()}
        manifest = documents.pop(folder / "pack.yaml", None)
        if manifest and not self._is_readable(manifest):
            self._documents.append(manifest)
            return
        self._documents += documents.values()
        own: dict[str, str] = {}
        for path in [path for path in documents if path.relative_to(folder).parts[0] == "steps"]:
            self._add_steps(documents.pop(path), own)
        own = {}
        for path, document in documents.items():
            _claim(own, path.stem, document, ())
            if document.conforms():
                self._add_rule(document)

    def rules(self) -> tuple[Rule, ...]:
        names = {name: rule.id for rule in self._rules.values() for name in (*rule.aliases, rule.id)}
        known = {*names, *(Path(document.path).stem for document in self._documents)}
        for document, name in self._supersedes:
            if name not in known:
                document.report(("supersedes",), f"no rule is named `{name}`{did_you_mean(name, names)}")
        mistakes: list[Mistake] = [mistake for document in self._documents for mistake in document.mistakes]
        if mistakes:
            raise RulePackError(mistakes)
        rules = (self._rules[name] for name in sorted(self._rules))
        return tuple(rule._replace(supersedes=tuple(names[name] for name in rule.supersedes)) for rule in rules)

    def _is_readable(self, manifest: Document) -> bool:
        version = manifest.data.get("format") if isinstance(manifest.data, dict) else None
        if isinstance(version, int) and version > PACK_FORMAT:
            manifest.report(("format",), f"this pack has format {version}, which needs a newer tidldiag")
        return manifest.conforms("pack")

    def _add_steps(self, document: Document, own: dict[str, str]) -> None:
        if document.conforms("steps"):
            self._steps |= document.data
            for name in document.data:  # A step may use a rule's names, so it is linted in each rule that uses it.
                _claim(own, name, document, (name,))

    def _add_rule(self, document: Document) -> None:
        rule = RuleBuilder(document, self._vocabulary, self._steps).rule()
        # A pack that overrides a rule by a former id goes on overriding it.
        renamed = next((known for known in self._rules.values() if rule.id in known.aliases), None)
        if renamed:
            rule = rule._replace(id=renamed.id, aliases=renamed.aliases)
        self._rules[rule.id] = rule
        self._supersedes += [(document, name) for name in rule.supersedes]


def _claim(names: dict[str, str], name: str, document: Document, where: Sequence[str]) -> None:
    if names.setdefault(name, document.path) != document.path:
        document.report(tuple(where), f"`{name}` is also defined in {names[name]}")

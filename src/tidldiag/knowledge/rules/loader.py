"""Reads the files of rule packs into rules, and collects every mistake in them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tidldiag.core.errors import Mistake, RulePackError
from tidldiag.knowledge.grammar.messages import Grammar
from tidldiag.knowledge.rules.from_yaml import RuleFromYaml, named_fact
from tidldiag.knowledge.rules.model import Contents, TableFile
from tidldiag.knowledge.rules.vocabulary import Vocabulary
from tidldiag.knowledge.rules.yaml_file import Where, YamlFile, did_you_mean
from tidldiag.knowledge.tables import Tables, table_name

PACK_FORMAT = 3
_DATA_FOLDERS = ("reference", "events", "facts", "topics", "examples")


class Loader:
    """Loads packs in turn. A later rule, step or named fact replaces an earlier one of the same name."""

    def __init__(self, grammar: Grammar, earlier: Contents | None = None) -> None:
        """`earlier` is what the packs before these hold."""
        earlier = earlier or Contents((), {}, {}, {}, {})
        self._grammar = grammar
        self._vocabulary = Vocabulary(grammar, {})
        self._rules = {rule.id: rule for rule in earlier.rules}
        self._steps = dict(earlier.steps)
        self._facts = dict(earlier.facts)
        self._kinds = dict(earlier.kinds)
        self._tables = dict(earlier.tables)
        self._phrases = list(earlier.phrases)
        self._documents: list[YamlFile] = []
        self._supersedes: list[tuple[YamlFile, str]] = []

    def add_pack(self, folder: Path, sources: Mapping[Path, bytes]) -> None:
        documents = {path: YamlFile(str(path), source) for path, source in sources.items()}
        manifest = documents.pop(folder / "pack.yaml", None)
        if manifest and not self._is_readable(manifest):
            self._documents.append(manifest)
            return
        roles: defaultdict[str, list[YamlFile]] = defaultdict(list)
        for path, document in documents.items():
            roles[_role(path.relative_to(folder).parts[0], document)].append(document)
        self._documents += [document for role in roles if role != "examples" for document in roles[role]]
        for document in roles["reference"]:
            self._add_table(document)
        self._kinds |= {kind: file.data[kind]["fields"] for kind, file in _definitions(roles, "events").items()}
        self._vocabulary = Vocabulary(self._grammar, self._kinds)
        self._vocabulary.origins |= {Path(document.path).stem for document in roles["events"]}
        self._add_facts(_definitions(roles, "facts"))
        # A step may use a rule's names, so it is linted in each rule that uses it.
        self._steps |= {name: file.data[name] for name, file in _definitions(roles, "steps").items()}
        own: dict[str, YamlFile] = {}
        for document in roles["rules"]:
            _claim(own, Path(document.path).stem, document, ())
            if document.conforms():
                self._add_rule(document)
        self._phrases += self._vocabulary.phrases

    def contents(self) -> Contents:
        names = {name: rule.id for rule in self._rules.values() for name in (*rule.aliases, rule.id)}
        known = {*names, *(Path(document.path).stem for document in self._documents)}
        for document, name in self._supersedes:
            if name not in known:
                document.report(("supersedes",), f"no rule is named `{name}`{did_you_mean(name, names)}")
        mistakes: list[Mistake] = [mistake for document in self._documents for mistake in document.mistakes]
        if mistakes:
            raise RulePackError(mistakes)
        rules = (self._rules[name] for name in sorted(self._rules))
        resolved = tuple(rule._replace(supersedes=tuple(names[name] for name in rule.supersedes)) for rule in rules)
        return Contents(resolved, self._facts, self._kinds, self._tables, self._steps, tuple(self._phrases))

    def _is_readable(self, manifest: YamlFile) -> bool:
        version = manifest.data.get("format") if isinstance(manifest.data, dict) else None
        if isinstance(version, int) and version > PACK_FORMAT:
            manifest.report(("format",), f"this pack has format {version}, which needs a newer tidldiag")
        return manifest.conforms("pack")

    def _add_table(self, document: YamlFile) -> None:
        """A table with the name of an earlier one adds rows to it, and replaces those with the same key."""
        name, table = table_name(Path(document.path)), document.data
        earlier = Tables(self._tables).get(name)
        if earlier is not None and type(earlier) is not type(table):
            document.report((), f"the table must have the same form as the built-in `{name}`")
        else:
            self._tables[name] = [*self._tables.get(name, ()), TableFile(document.path, table)]

    def _add_facts(self, files: Mapping[str, YamlFile]) -> None:
        self._vocabulary.named_facts = {*self._facts, *files}
        self._facts |= {name: named_fact(file, name, self._vocabulary) for name, file in files.items()}
        try:
            TopologicalSorter({name: fact.uses for name, fact in self._facts.items()}).prepare()
        except CycleError as error:
            for name in files.keys() & set(error.args[1]):
                files[name].report((name,), f"`{name}` depends on itself")

    def _add_rule(self, document: YamlFile) -> None:
        rule = RuleFromYaml(document, self._vocabulary, self._steps).rule()
        # A pack that overrides a rule by a former id goes on overriding it.
        renamed = next((known for known in self._rules.values() if rule.id in known.aliases), None)
        if renamed:
            rule = rule._replace(id=renamed.id, aliases=renamed.aliases)
        self._rules[rule.id] = rule
        self._supersedes += [(document, name) for name in rule.supersedes]


def _role(top_folder: str, document: YamlFile) -> str:
    """Format 1 set only `steps` apart, so a rule is a rule in any other folder."""
    is_rule = isinstance(document.data, dict) and {"when", "examples"} <= document.data.keys()
    return top_folder if top_folder == "steps" or (top_folder in _DATA_FOLDERS and not is_rule) else "rules"


def _definitions(roles: Mapping[str, list[YamlFile]], role: str) -> dict[str, YamlFile]:
    """Return the file that defines each name."""
    files: dict[str, YamlFile] = {}
    for document in roles[role]:
        for name in document.data if document.conforms(role) else ():
            _claim(files, name, document, (name,))
    return files


def _claim(names: dict[str, YamlFile], name: str, document: YamlFile, where: Where) -> None:
    if names.setdefault(name, document) is not document:
        document.report(where, f"`{name}` is also defined in {names[name].path}")

"""Reads one YAML file of a pack, keeps each value's line, and checks it against the published JSON Schema."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from tidldiag.core import limits
from tidldiag.core.errors import Mistake

Where = tuple[str | int, ...]
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null")}


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(str(word), list(known), 1)
    return f"; did you mean `{close[0]}`?" if close else ""


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def items(data: Mapping[str, Any], key: str, where: Where) -> list[tuple[Any, Where]]:
    return [(item, (*where, key, index)) for index, item in enumerate(listed(data.get(key)))]


class YamlFile:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.mistakes: list[Mistake] = []
        self.data: Any = None
        self.repeated: list[Where] = []  # The keys that stand twice in a mapping.
        self._lines: dict[Where, int] = {}
        self._nodes = 0
        try:
            _check_depth(source)
            loader = _Loader(source)
            node = loader.get_single_node()
            self.data = node and self._value(loader, node, ())
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or " ".join(str(error).split())
            self.mistakes.append(Mistake(path, mark.line + 1 if mark else 1, f"not valid YAML: {problem}"))

    def line(self, where: Where) -> int:
        return next((self._lines[where[:size]] for size in range(len(where), 0, -1) if where[:size] in self._lines), 1)

    def report(self, where: Where, problem: str) -> None:
        self.mistakes.append(Mistake(self.path, self.line(where), problem))

    def conforms(self, definition: str | None = None) -> bool:
        """Check against the schema of a rule, or against one of its definitions."""
        from tidldiag.knowledge.rules.schema import schema_problems  # It is slow to import.

        for where, problem, meant in () if self.mistakes else schema_problems(self.data, definition):
            self.report(where, problem + (did_you_mean(where[-1], meant) if meant else ""))
        return not self.mistakes

    def _value(self, loader: Any, node: yaml.Node, where: Where) -> Any:
        self._nodes += 1
        if self._nodes > limits.YAML_NODES or len(where) > limits.YAML_DEPTH:
            raise ValueError(f"its aliases expand to over {limits.YAML_NODES:,} values or {limits.YAML_DEPTH} levels")
        self._lines.setdefault(where, node.start_mark.line + 1)
        if not node.tag.startswith("tag:yaml.org,2002:") or "python/" in node.tag:
            self.report(where, f"the tag `{node.tag}` is not allowed")
        if isinstance(node, yaml.SequenceNode):
            return [self._value(loader, item, (*where, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return loader.construct_object(node) if node.tag in _PLAIN_TAGS else node.value
        mapping = {}
        for key_node, item in node.value:
            key = key_node.value if isinstance(key_node.value, str) else "?"
            self._lines[(*where, key)] = key_node.start_mark.line + 1
            if key in mapping:
                self.repeated.append((*where, key))
                self.report((*where, key), f"`{key}` is given twice")
            mapping[key] = self._value(loader, item, (*where, key))
        return mapping


def _check_depth(source: bytes) -> None:
    """The C loader recurses without a limit, so deep nesting has to be refused before it composes."""
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH:
            raise ValueError(f"it nests over {limits.YAML_DEPTH} levels")

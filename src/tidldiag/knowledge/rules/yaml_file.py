"""Reads one YAML file of a pack, keeps each value's line, and checks it against the published JSON Schema."""

from __future__ import annotations

import difflib
import functools
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from tidldiag.core import limits
from tidldiag.core.errors import Mistake
from tidldiag.knowledge.resources import SCHEMAS

Where = tuple[str | int, ...]
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}
_TYPE_WORDS = {"object": "a mapping", "array": "a list", "string": "text", "boolean": "true or false"}
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null")}


@functools.cache
def rule_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((SCHEMAS / "rule.schema.json").read_text(encoding="utf-8"))
    return schema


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
        if not self.mistakes:
            self._check(self.data, rule_schema()["$defs"][definition] if definition else rule_schema(), ())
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
                self.report((*where, key), f"`{key}` is given twice")
            mapping[key] = self._value(loader, item, (*where, key))
        return mapping

    def _check(self, value: Any, schema: dict[str, Any], where: Where) -> None:
        schema = _resolved(schema)
        name = next((f"`{part}`" for part in reversed(where) if isinstance(part, str)), "the file")
        choices = [_resolved(choice) for choice in schema.get("anyOf", [schema])]
        schema = next((choice for choice in choices if _has_type(value, choice)), {})
        if not schema:
            wanted = " or ".join(_TYPE_WORDS.get(kind, "a number") for choice in choices for kind in _types(choice))
            self.report(where, f"{name} must be {wanted}")
        elif "enum" in schema and value not in schema["enum"]:
            self.report(where, f"{name} must be one of {', '.join(map(str, schema['enum']))}, not `{value}`")
        elif "pattern" in schema and not re.search(schema["pattern"], value):
            self.report(where, f"{name} must be {schema['title']}, not `{value}`")
        elif isinstance(value, list | dict) and not value and ("minItems" in schema or "minProperties" in schema):
            self.report(where, f"{name} is empty")
        elif isinstance(value, list):
            for index, item in enumerate(value):
                self._check(item, schema["items"], (*where, index))
        elif isinstance(value, dict):
            self._check_mapping(value, schema, where, name)

    def _check_mapping(self, value: dict[str, Any], schema: dict[str, Any], where: Where, name: str) -> None:
        known = schema.get("properties", {})
        for key in schema.get("required", []):
            if key not in value:
                self.report(where, f"{name} lacks `{key}`")
        for key, item in value.items():
            if inner := known.get(key, schema["additionalProperties"]):
                self._check(item, inner, (*where, key))
            else:
                self.report((*where, key), f"unknown key `{key}`{did_you_mean(key, known)}")


def _check_depth(source: bytes) -> None:
    """The C loader recurses without a limit, so deep nesting has to be refused before it composes."""
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH:
            raise ValueError(f"it nests over {limits.YAML_DEPTH} levels")


def _resolved(schema: dict[str, Any]) -> dict[str, Any]:
    return rule_schema()["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _types(schema: dict[str, Any]) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])


def _has_type(value: Any, schema: dict[str, Any]) -> bool:
    return any(type(value) in _TYPES[kind] for kind in _types(schema))

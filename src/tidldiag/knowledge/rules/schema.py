"""Checks a pack's data against the published JSON Schema, and puts what is wrong in plain words."""

from __future__ import annotations

import functools
import json
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from jsonschema import Draft7Validator

from tidldiag.knowledge.resources import SCHEMAS

_TYPE_WORDS = {"object": "a mapping", "array": "a list", "string": "text", "boolean": "true or false"}


class Problem(NamedTuple):
    where: tuple[str | int, ...]
    text: str
    known_keys: Collection[str] = ()  # For a key that is not known.


def schema_problems(data: Any, definition: str | None) -> Iterator[Problem]:
    """Check against the schema of a rule, or against one of its definitions."""
    for error in _validator(definition).iter_errors(data):
        yield from _problems(error)


@functools.cache
def _validator(definition: str | None) -> Any:
    """The schema uses nothing newer than draft 7, which lets an old pinned `jsonschema` stay installed."""
    schema = json.loads((SCHEMAS / "rule.schema.json").read_text(encoding="utf-8"))
    del schema["$schema"]
    return Draft7Validator({**schema["$defs"][definition], "$defs": schema["$defs"]} if definition else schema)


def _problems(error: Any) -> Iterator[Problem]:
    where, value, wanted = tuple(error.absolute_path), error.instance, error.validator_value
    name = next((f"`{part}`" for part in reversed(where) if isinstance(part, str)), "the file")
    if where and isinstance(where[-1], int) and error.validator == "type":
        name = f"each item of {name}"
    if error.validator == "anyOf":  # Only the choice of the value's own type has anything to say.
        others = {one.schema_path[0]: one for one in error.context if one.validator == "type" and not one.path}
        inner = [one for one in error.context if one.schema_path[0] not in others]
        yield from (problem for one in inner for problem in _problems(one))
        if not inner:
            yield Problem(where, f"{name} must be {_types([one.validator_value for one in others.values()])}")
    elif error.validator == "type":
        yield Problem(where, f"{name} must be {_types([wanted])}")
    elif error.validator == "required":
        yield from (Problem(where, f"{name} lacks `{key}`") for key in wanted if key not in value)
    elif error.validator == "additionalProperties":
        known = error.schema["properties"]
        yield from (Problem((*where, key), f"unknown key `{key}`", known) for key in value if key not in known)
    elif error.validator == "enum":
        yield Problem(where, f"{name} must be one of {', '.join(map(str, wanted))}, not `{value}`")
    elif error.validator == "pattern":
        yield Problem(where, f"{name} must be {error.schema['title']}, not `{value}`")
    elif error.validator in ("minItems", "minProperties"):
        yield Problem(where, f"{name} is empty")
    else:
        yield Problem(where, f"{name}: {error.message}")


def _types(choices: list[str | list[str]]) -> str:
    names = (name for choice in choices for name in ([choice] if isinstance(choice, str) else choice))
    return " or ".join(_TYPE_WORDS.get(name, "a number") for name in names)

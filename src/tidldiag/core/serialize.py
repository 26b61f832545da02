"""Converts frozen dataclasses to JSON values and back."""

from __future__ import annotations

import dataclasses
import functools
import json
import math
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from tidldiag.core.text import printable

T = TypeVar("T")


def public_fields(cls: Any) -> list[dataclasses.Field[Any]]:
    return [field for field in dataclasses.fields(cls) if not field.name.startswith("_")]


def to_plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    return {field.name: to_plain(getattr(value, field.name)) for field in public_fields(value)}


def to_json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"


def from_plain(cls: type[T], value: Any) -> T:
    """Build `cls` from JSON values, or raise ValueError. Keys that a later release added are ignored."""
    return typing.cast(T, _load(cls, value, "the top level"))


def map_strings(value: T, change: Callable[[str, str], str], key: str = "") -> T:
    """Return a copy of `value` with `change(field name, string)` in place of each string."""
    changed: Any = value
    if isinstance(value, str):
        changed = change(key, value)
    elif isinstance(value, tuple):
        changed = tuple(map_strings(item, change, key) for item in value)
    elif isinstance(value, Mapping):
        changed = {name: map_strings(item, change, key) for name, item in value.items()}
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: map_strings(getattr(value, f.name), change, f.name) for f in public_fields(value)}
        changed = dataclasses.replace(value, **parts)
    return typing.cast(T, changed)


@functools.cache
def _hints(cls: Any) -> dict[str, Any]:
    return typing.get_type_hints(cls)


def _load(hint: Any, value: Any, where: str) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return None if value is None else _load(arguments[0], value, where)
    if origin is Literal and value in arguments:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(_load(arguments[0], item, where) for item in value)
    if origin is Mapping and isinstance(value, dict):
        return {printable(key): _load(arguments[1], item, where) for key, item in value.items()}
    if hint is str and isinstance(value, str):
        return "\n".join(map(printable, value.split("\n")))
    if hint in (int, float) and type(value) in (int, hint) and abs(value) < 1e30 and math.isfinite(value):
        return value
    if isinstance(hint, type) and dataclasses.is_dataclass(hint) and isinstance(value, dict):
        names = [field.name for field in public_fields(hint) if field.name in value]
        try:
            return hint(**{name: _load(_hints(hint)[name], value[name], f"`{name}`") for name in names})
        except TypeError:
            raise ValueError(f"{where} lacks a required key") from None
    raise ValueError(f"{where} has an unexpected value")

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
Where = tuple[object, ...]


class ShapeError(ValueError):
    """A value does not have the form that its place needs. `where` has the keys and positions that lead to it."""

    def __init__(self, where: Where, problem: str) -> None:
        keys = [part for part in where if isinstance(part, str)]
        super().__init__(f"`{keys[-1]}` {problem}" if keys else f"the top level {problem}")
        self.where = where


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
    """Build `cls` from saved JSON values, or raise ValueError. Keys that a later release added are ignored."""
    return typing.cast(T, _load(cls, value, (), is_saved=True))


def typed(shape: type[T], value: Any) -> T:
    """Build `shape` from a table's plain values, or raise ShapeError. A misspelt key is a mistake.

    So is any unknown key of a record whose class sets `refuses_own_keys`.

    A shape is made of NamedTuples, dataclasses, `tuple[X, ...]`, `Mapping[K, V]`, unions, Literals and scalars.
    A field such as `if_` or `two_words` takes the key `if` or `two-words` too.
    """
    return typing.cast(T, _load(shape, value, (), is_saved=False))


def map_strings(value: T, change: Callable[[str, str], str], key: str = "") -> T:
    """Return a copy of `value` with `change(field name, string)` in place of each string."""
    changed: Any = value
    if isinstance(value, str):
        changed = change(key, value)
    elif isinstance(value, tuple | list):
        changed = getattr(value, "_make", type(value))(map_strings(item, change, key) for item in value)
    elif isinstance(value, Mapping):
        changed = {name: map_strings(item, change, key) for name, item in value.items()}
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: map_strings(getattr(value, f.name), change, f.name) for f in public_fields(value)}
        changed = dataclasses.replace(value, **parts)
    return typing.cast(T, changed)


@functools.cache
def _fields(cls: Any) -> dict[str, tuple[str, Any]]:
    """Return the name and type of each field of a record, by every key that stands for it."""
    hints = typing.get_type_hints(cls)
    names = cls._fields if hasattr(cls, "_fields") else [field.name for field in public_fields(cls)]
    return {key: (name, hints[name]) for name in names for key in (name.rstrip("_"), name.replace("_", "-"))}


def _load(hint: Any, value: Any, where: Where, is_saved: bool) -> Any:
    if hint is str and isinstance(value, str):
        return "\n".join(map(printable, value.split("\n"))) if is_saved else value
    if hint in (int, float) and type(value) in (int, hint) and abs(value) < 1e30 and math.isfinite(value):
        return value
    if hint is object or (hint in (bool, type(None)) and isinstance(value, hint)):
        return value
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return _load_any_of(arguments, value, where, is_saved)
    if origin is Literal and value in arguments:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(_load(arguments[0], item, (*where, index), is_saved) for index, item in enumerate(value))
    if origin in (Mapping, dict) and isinstance(value, dict):
        return {
            _load_key(arguments[0], key, where, is_saved): _load(arguments[1], item, (*where, key), is_saved)
            for key, item in value.items()
        }
    if (hasattr(hint, "_fields") or dataclasses.is_dataclass(hint)) and isinstance(value, dict):
        return _load_record(hint, value, where, is_saved)
    raise ShapeError(where, "has an unexpected value")


def _load_key(hint: Any, key: Any, where: Where, is_saved: bool) -> Any:
    """Load a mapping's key. A pack's keys are always text, also where they stand for numbers."""
    is_number = hint is int and isinstance(key, str) and key.removeprefix("-").isdecimal()
    return _load(hint, int(key) if is_number else key, (*where, key), is_saved)


def _load_any_of(hints: tuple[Any, ...], value: Any, where: Where, is_saved: bool) -> Any:
    errors = []
    for hint in hints:
        try:
            return _load(hint, value, where, is_saved)
        except ShapeError as error:
            errors.append(error)
    raise max(errors, key=lambda error: len(error.where))


def _is_own_key(cls: Any, key: str, value: dict[Any, Any]) -> bool:
    """Tell whether an unknown key is one that a pack added for its own rules, and not a misspelt one."""
    import difflib

    unused = [known for known in _fields(cls) if known not in value]
    return not getattr(cls, "refuses_own_keys", False) and not difflib.get_close_matches(key, unused, 1, 0.75)


def _load_record(cls: Any, value: dict[Any, Any], where: Where, is_saved: bool) -> Any:
    fields, given = _fields(cls), {}
    for key, item in value.items():
        if key in fields:
            name, hint = fields[key]
            given[name] = _load(hint, item, (*where, key), is_saved)
        elif not is_saved and not _is_own_key(cls, str(key), value):
            keys = dict.fromkeys(name.rstrip("_") for name, _ in fields.values())
            raise ShapeError((*where, str(key)), f"is not a key here; the keys are {', '.join(keys)}")
    try:
        return cls(**given)
    except TypeError as error:
        raise ShapeError(where, f"lacks a required key: {str(error).rpartition(': ')[2]}") from None

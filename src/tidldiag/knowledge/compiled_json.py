"""Writes compiled grammars, rules and tables as JSON that suits every Python and every installation."""

from __future__ import annotations

import binascii
import datetime
import json
import os
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from tidldiag.core.events import Message
from tidldiag.knowledge.grammar import compiled
from tidldiag.knowledge.resources import DATA
from tidldiag.knowledge.rules import model

_HERE = f"{DATA}{os.sep}"
_RECORDS = [Message, *(one for module in (compiled, model) for one in vars(module).values() if hasattr(one, "_fields"))]
# Every JSON object has one key, which names the type that its value is made into.
_MAKERS: dict[str, Callable[[Any], Any]] = {
    **{kind.__name__: kind for kind in (tuple, frozenset, dict)},
    **{record.__name__: partial(tuple.__new__, record) for record in _RECORDS},
    "date": datetime.date.fromisoformat,
    "path": lambda name: _HERE + name.replace("/", os.sep),
}


def portable(path: str) -> str:
    """Return the name that a built-in file has in every installation, or any other path as it is."""
    return path[len(_HERE) :].replace(os.sep, "/") if path.startswith(_HERE) else path


def dumps(value: Any) -> bytes:
    return json.dumps(_tagged(value), separators=(",", ":")).encode()


def loads(data: bytes) -> Any:
    return json.loads(data, object_pairs_hook=lambda pairs: _MAKERS[pairs[0][0]](pairs[0][1]))


def compressed(data: bytes) -> str:
    """Return data as a text that JSON passes over quickly, for a large part that most calls do not need."""
    return binascii.b2a_base64(zlib.compress(data), newline=False).decode()


def expanded(text: str) -> bytes:
    return zlib.decompress(binascii.a2b_base64(text))


def _tagged(value: Any) -> Any:
    if isinstance(value, str):
        return {"path": portable(value)} if value.startswith(_HERE) else value
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list):
        return [_tagged(item) for item in value]
    if isinstance(value, dict):
        return {"dict": [[_tagged(key), _tagged(item)] for key, item in value.items()]}
    if isinstance(value, datetime.date):
        return {"date": value.isoformat()}
    items = sorted(value) if isinstance(value, frozenset) else value
    return {type(value).__name__: [_tagged(item) for item in items]}

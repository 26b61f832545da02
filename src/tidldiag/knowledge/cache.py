"""Keeps compiled grammars, rules and tables. Any trouble with them costs time and nothing else.

The build fills one folder for all users. What that lacks, after an edit or for a pack, goes to the user's own folder.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar, cast

from tidldiag.core.files import write_atomically
from tidldiag.knowledge import compiled_json
from tidldiag.knowledge.resources import PACKAGE, PRECOMPILED

T = TypeVar("T")


def digest(parts: Iterable[bytes]) -> bytes:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(b"%d:" % len(part))
        hasher.update(part)
    return hasher.hexdigest().encode()


def cached(slot: str, inputs: Iterable[bytes], build: Callable[[], T]) -> T:
    """Return `build()`, or what it returned when `slot` was last built from the same inputs by the same code."""
    key = digest([_code_digest(), *inputs])
    name = _short(compiled_json.portable(slot))
    for folder in _folders():
        with contextlib.suppress(Exception):  # Whatever is wrong with the entry, building it again is the cure.
            check, _, payload = (folder / name).read_bytes().partition(b"\n")
            if check == digest([key, payload]):
                return cast(T, compiled_json.loads(payload))
    value = build()
    if own := _private_folder():
        payload = compiled_json.dumps(value)
        with contextlib.suppress(OSError):
            own.mkdir(exist_ok=True)
            write_atomically(own / name, digest([key, payload]) + b"\n" + payload)
    return value


def _folders() -> Iterator[Path]:
    yield PRECOMPILED
    if own := _private_folder():
        yield own


def _private_folder() -> Path | None:
    """People run the snippets that entries hold, so the cache is used only if nobody else can write to it."""
    try:
        base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        folder = Path(os.environ.get("TIDLDIAG_CACHE_DIR") or Path(base, "tidldiag"))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):
        return None
    if hasattr(os, "getuid") and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        return None
    return folder / _short(str(PACKAGE))  # Two installations would keep replacing each other's entries.


def _short(name: str) -> str:
    return digest([os.fsencode(name)])[:24].decode()


@functools.cache
def _code_digest() -> bytes:
    """Covers the code and schema that decide what an entry holds."""
    makers = ("core/limits.py", "core/events.py", "knowledge/*.py", "knowledge/*/*.py", "schemas/rule*.json")
    return digest(path.read_bytes() for pattern in makers for path in sorted(PACKAGE.glob(pattern), key=str))

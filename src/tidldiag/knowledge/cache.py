"""A per-user cache of compiled grammars and rules. Any trouble with it costs time and nothing else."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, cast

from tidldiag.core.files import write_atomically
from tidldiag.knowledge.resources import PACKAGE

T = TypeVar("T")
_DIGEST_BYTES = 32


def digest(parts: Iterable[bytes]) -> bytes:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(b"%d:" % len(part))
        hasher.update(part)
    return hasher.digest()


def cached(slot: str, inputs: Iterable[bytes], build: Callable[[], T]) -> T:
    """Return `build()`, or what it returned when `slot` was last built from the same inputs by the same code."""
    folder = _private_folder()
    if folder is None:
        return build()
    key = digest([_code_digest(), *inputs])
    path = folder / digest([os.fsencode(slot), os.fsencode(sys.prefix)]).hex()[:24]
    with contextlib.suppress(Exception):  # Whatever is wrong with the entry, building it again is the cure.
        stored = path.read_bytes()
        payload = stored[_DIGEST_BYTES:]
        if stored[:_DIGEST_BYTES] == digest([key, payload]):
            return cast(T, pickle.loads(payload))
    value = build()
    payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    with contextlib.suppress(OSError):
        write_atomically(path, digest([key, payload]) + payload)
    return value


def _private_folder() -> Path | None:
    """Entries are pickles, so the folder is used only if nobody else can write to it."""
    try:
        base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        folder = Path(os.environ.get("TIDLDIAG_CACHE_DIR") or Path(base, "tidldiag"))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):
        return None
    if hasattr(os, "getuid") and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        return None
    return folder


@functools.cache
def _code_digest() -> bytes:
    """Covers the code and schema that decide what an entry holds."""
    makers = ("core/limits.py", "core/events.py", "knowledge/**/*.py", "schemas/rule*.json")
    paths = sorted(path for pattern in makers for path in PACKAGE.glob(pattern))
    return digest([sys.version.encode(), *(path.read_bytes() for path in paths)])

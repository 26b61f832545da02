"""Opens the user's files, and writes files so that a reader never sees half of one."""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from tidldiag.core.errors import InputError

PARTIAL_NAME = re.compile(r"\.tidldiag-[0-9a-f]{16}\.partial")
_DESCRIPTOR_PATH = re.compile(r"/dev/(?:(stdout)|(stderr))|/(?:dev|proc/self)/fd/(\d{1,9})")


def open_input(path: str | os.PathLike[str]) -> BinaryIO:
    if os.path.isdir(path):
        raise InputError(f"{os.fspath(path)} is a folder; `tidldiag triage` reads a folder of logs")
    try:
        return open(path, "rb")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {os.fspath(path)}: {getattr(error, 'strerror', error)}") from error


def descriptor_named(path: Path) -> int | None:
    """Return the open descriptor that a path such as /dev/stdout stands for."""
    found = _DESCRIPTOR_PATH.fullmatch(os.path.abspath(path))
    return None if found is None else 1 if found[1] else 2 if found[2] else int(found[3])


@contextlib.contextmanager
def atomic_writer(path: Path) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` when the block ends. Descriptors, devices and pipes are written in place."""
    descriptor = descriptor_named(path)  # Opening it again would empty a file that the shell opened with `>>`.
    if descriptor is not None or (path.exists() and not path.is_file()):
        with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".tidldiag-{os.urandom(8).hex()}.partial")
    try:
        with partial.open("xb") as stream:
            with contextlib.suppress(OSError):
                partial.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_writer(path) as stream:
        stream.write(data)

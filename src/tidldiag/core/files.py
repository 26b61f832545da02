"""Opens the user's files, and writes files so that none is lost and a reader never sees half of one."""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.own_output import output_type_of_file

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


def check_writable(path: Path) -> None:
    """Raise UsageError unless `atomic_writer` can make a file at `path`."""
    if os.path.isdir(path) or not os.path.isdir(path.parent):
        raise UsageError(f"cannot write {path}: {'it is a folder' if os.path.isdir(path) else 'no such folder'}")
    if is_replaced_whole(path):
        try:
            partial = _partial_beside(Path(os.path.realpath(path)))
            partial.touch(exist_ok=False)
            partial.unlink()
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None


def reason_to_keep(path: Path, output_type: str) -> str | None:
    """Return why output of this type must not replace a file, or None if the file is absent, empty or such output."""
    if not (is_replaced_whole(path) and os.path.exists(path)):
        return None
    status = path.stat()
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        return "it is read-only"
    if status.st_size and output_type_of_file(path) != output_type:
        return f"it exists, and is not known to be tidldiag's own {output_type}"
    return None


def check_replaceable(path: Path, output_type: str) -> None:
    if reason := reason_to_keep(path, output_type):
        raise UsageError(f"will not replace {path}: {reason}; give another name, or --force to replace it")


def is_replaced_whole(path: Path) -> bool:
    """Tell a file from a descriptor, device or pipe, which is written in place."""
    return descriptor_named(path) is None and (os.path.isfile(path) or not os.path.exists(path))


def _partial_beside(target: Path) -> Path:
    return target.with_name(f".tidldiag-{os.urandom(8).hex()}.partial")


@contextlib.contextmanager
def atomic_writer(path: Path) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` when the block ends. Descriptors, devices and pipes are written in place."""
    if not is_replaced_whole(path):
        descriptor = descriptor_named(path)  # Opening it again would empty a file that the shell opened with `>>`.
        with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    partial = _partial_beside(target)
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

"""Unpacks a zip or tar archive into a temporary folder, within limits."""

from __future__ import annotations

import contextlib
import re
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import IO, NamedTuple

from tidldiag.core import limits
from tidldiag.core.errors import InputError, NotALogError
from tidldiag.core.file_types import ARCHIVES, DESCRIPTIONS, type_of_file


class _Member(NamedTuple):
    name: str
    size: int
    stream: IO[bytes] | None  # A device, or a link to something outside the archive, has none.


class Unpacker:
    """Makes only plain files and folders, so no member can lead out of the folder. One archive has one unpacker."""

    def __init__(self, name: str, is_wanted: Callable[[str], bool] = lambda name: True) -> None:
        self.files: list[Path] = []  # In the archive's order.
        self.unwanted: list[Path] = []
        self.without_content: list[Path] = []
        self._name, self._is_wanted = name, is_wanted
        self._members = self._bytes = 0

    def unpack(self, archive: str | Path, folder: Path, depth: int = 1) -> None:
        """Write the members below `folder`. One that is itself an archive becomes a folder of the same name."""
        try:
            folder.mkdir(parents=True)
            with contextlib.closing(
                self._in_zip(archive) if type_of_file(archive) == "zip" else _in_tar(archive)
            ) as members:
                for member in members:
                    self._take(member, folder, depth)
        except InputError:
            raise
        except Exception as error:  # Each library and codec has error types of its own.
            detail = str(error).partition("\n")[0]
            reason = getattr(error, "strerror", None) or f"it is damaged or unsupported ({detail})"
            raise InputError(f"cannot unpack {self._name}: {reason}") from error

    def unpack_stream(self, blocks: Iterable[bytes], folder: Path) -> None:
        """Save a stream beside `folder` and unpack that, since a zip file is read from its end."""
        folder.parent.mkdir()
        try:
            with (saved := folder.with_name("stream")).open("xb") as file:
                for block in blocks:
                    file.write(block)
                    self._check_limits(0, file.tell())
        except OSError as error:
            raise InputError(f"cannot unpack {self._name}: {error.strerror}") from error
        if (found := type_of_file(saved)) not in ARCHIVES:
            raise NotALogError(f"{self._name} is not a log: it is {DESCRIPTIONS.get(found, 'damaged')}")
        self.unpack(saved, folder)

    def _take(self, member: _Member, folder: Path, depth: int) -> None:
        parts = [part.replace(":", "_") for part in re.split(r"[/\\]", member.name) if part.strip(". ")] or ["_"]
        path = folder.joinpath(*parts)
        self._members += 1
        self._bytes += member.size
        self._check_limits(self._members, self._bytes, depth)
        if "__MACOSX" in parts or parts[-1].startswith("._") or member.name.endswith(("/", "\\")):
            return
        if member.stream is None or not self._is_wanted(parts[-1]):
            (self.without_content if self._is_wanted(parts[-1]) else self.unwanted).append(path)
            return
        if path.exists():  # A name may stand twice, and each copy may be another run's log.
            path = path.with_stem(f"{path.stem} ({self._members})")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as copy:
            shutil.copyfileobj(member.stream, copy)
        if type_of_file(path) in ARCHIVES:
            inner = path.rename(path.with_name(f".{self._members}.archive"))
            self.unpack(inner, path, depth + 1)
            inner.unlink()
        else:
            self.files.append(path)

    def _check_limits(self, members: int, size: int, depth: int = 1) -> None:
        if members > limits.ARCHIVE_MEMBERS or size > limits.ARCHIVE_BYTES or depth > limits.ARCHIVE_DEPTH:
            raise InputError(
                f"{self._name} is over the limit for an archive ({limits.ARCHIVE_MEMBERS:,} files, "
                f"{limits.ARCHIVE_BYTES >> 30} GiB unpacked, {limits.ARCHIVE_DEPTH} levels); unpack it first"
            )

    def _in_zip(self, path: str | Path) -> Generator[_Member, None, None]:
        with zipfile.ZipFile(path) as archive:
            self._check_limits(len(archive.infolist()), sum(info.file_size for info in archive.infolist()))
            for info in archive.infolist():
                is_link, is_encrypted = stat.S_ISLNK(info.external_attr >> 16), info.flag_bits & 1
                if is_encrypted:
                    raise InputError(f"cannot unpack {self._name}: it needs a password; unpack it first")
                with archive.open(info) as stream:
                    yield _Member(info.filename, info.file_size, None if is_link else stream)


def _in_tar(path: str | Path) -> Generator[_Member, None, None]:
    with tarfile.open(path) as archive:
        for info in archive:
            stream = None
            with contextlib.suppress(KeyError, RecursionError):  # A link is followed only to another member.
                stream = archive.extractfile(info)
            size = info.size
            if stream and not info.isfile():
                size = stream.seek(0, 2)
                stream.seek(0)
            yield _Member(info.name + "/" * info.isdir(), size, stream)
        # The library takes a damaged header for the end, and checks a compressed file's sum only at its last byte.
        assert archive.fileobj
        archive.fileobj.seek(archive.offset)
        if not (rest := archive.fileobj.read(limits.MIB)) or rest.strip(b"\x00"):
            raise tarfile.ReadError("it does not end as a tar archive does")

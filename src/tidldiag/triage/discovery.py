"""Finds the files that may be logs, in folders and in archives."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.errors import InputError
from tidldiag.core.file_types import ARCHIVES, type_by_name, type_of_file
from tidldiag.core.own_output import SAVED_LOG, output_type_of_file
from tidldiag.core.text import printable
from tidldiag.evidence.archives import Unpacker
from tidldiag.triage.results import BY_NAME, SkippedFile


class Candidate(NamedTuple):
    name: str
    path: str
    file: str  # Where it is opened, which for an archive's member is a temporary file.
    named_as: str | None  # What the user names, or is named as a `log`, is reported even if it cannot be read as one.
    fault: str = ""


class Discovery(contextlib.ExitStack):
    """The members of archives can be opened until this is closed."""

    def __init__(self, roots: Sequence[str], excluded: Collection[Path] = ()) -> None:
        super().__init__()
        for root in roots:
            if not os.path.lexists(root):
                raise InputError(f"cannot read {root}: No such file or directory")
        self._excluded = {os.path.abspath(path) for path in excluded}
        self._visited: set[str] = set()
        self.skipped: list[SkippedFile] = []
        folders = [os.path.abspath(root if os.path.isdir(root) else os.path.dirname(root) or ".") for root in roots]
        self._base = os.path.commonpath(folders)
        found = {candidate.name: candidate for root in roots for candidate in self._below(root)}
        self.candidates = [found[name] for name in sorted(found)]

    def _below(self, root: str) -> Iterator[Candidate]:
        if not os.path.isdir(root):
            yield from self._in_file(root, root, "log")
            return
        unreadable: list[OSError] = []
        for folder, children, names in os.walk(root, onerror=unreadable.append, followlinks=True):
            if (real := os.path.realpath(folder)) in self._visited:  # A link may lead back up the tree.
                children.clear()
                continue
            self._visited.add(real)
            children[:] = sorted(name for name in children if self._is_wanted(folder, name))
            for name in names:
                path = os.path.join(folder, name)
                if os.path.exists(path) and not os.path.isfile(path):
                    self._skip(path, "it is not a regular file")
                else:
                    yield from self._in_file(path, path, type_by_name(name))
        for error in unreadable:
            path = os.path.join(error.filename, "*")
            yield Candidate(self._name(path), path, path, "log", f"cannot read {path}: {error.strerror}")

    def _in_file(self, path: str, file: str, named_as: str | None) -> Iterator[Candidate]:
        if named_as == "other":
            self._skip(path, BY_NAME)
        elif (own := output_type_of_file(file)) not in (None, SAVED_LOG) and (named_as, own) != ("log", "text report"):
            self._skip(path, f"it is tidldiag's own {own}")
        elif type_of_file(file) in ARCHIVES:
            yield from self._in_archive(path)
        else:
            yield Candidate(self._name(path), path, file, named_as)

    def _in_archive(self, path: str) -> Iterator[Candidate]:
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="tidldiag-")), "archive")
        unpacker = Unpacker(path, lambda name: type_by_name(name) != "other")
        try:
            unpacker.unpack(path, folder)
        except InputError as error:
            yield Candidate(self._name(path), path, path, "log", str(error))
            return
        for file in (*unpacker.files, *unpacker.unwanted, *unpacker.without_content):
            member, named_as = os.path.join(path, file.relative_to(folder)), type_by_name(file.name)
            if file not in unpacker.without_content:
                yield from self._in_file(member, str(file), named_as)
            elif named_as == "log":
                yield Candidate(self._name(member), member, "", "log", f"{member} is a link, whose file is not there")
            else:
                self._skip(member, "it is not a regular file")

    def _is_wanted(self, folder: str, name: str) -> bool:
        return not name.startswith(".") and os.path.abspath(os.path.join(folder, name)) not in self._excluded

    def _skip(self, path: str, reason: str) -> None:
        self.skipped.append(SkippedFile(printable(self._name(path)), reason))

    def _name(self, path: str) -> str:
        return Path(os.path.relpath(path, self._base)).as_posix()

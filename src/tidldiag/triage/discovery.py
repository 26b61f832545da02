"""Finds the files that may be logs."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.errors import InputError
from tidldiag.core.own_output import SAVED_LOG, sort_of_file

_COMPRESSED = (".gz", ".xz", ".bz2", ".zst")
# Code and settings quote TIDL's messages and options without being logs, so they go by name.
_NOT_LOGS = frozenset(
    """.bin .bmp .c .cc .cfg .cpp .csv .gif .h .jpeg .jpg .lark .link .md .mp4 .npy .npz .onnx .onnxtxt .pb .pdf .pickle
    .pkl .png .prototxt .pt .pth .py .pyc .rst .sh .so .svg .tar .tflite .toml .xlsx .xml .y .yaml .yml .zip""".split()
)
_DOCUMENTS = (".htm", ".html", ".json", ".jsonl", ".ndjson")


def without_compression(name: str) -> str:
    stem, suffix = os.path.splitext(name)
    return stem if suffix.lower() in _COMPRESSED else name


class Candidate(NamedTuple):
    name: str
    path: str
    is_surely_log: bool  # Named by the user or as a log, so it is reported even if it cannot be read as one.
    is_document: bool = False  # JSON or a web page: how a collector saves a log, and how much else is saved.


class Discovery:
    def __init__(self, roots: Sequence[str], excluded: Collection[Path] = ()) -> None:
        for root in roots:
            if not os.path.lexists(root):
                raise InputError(f"cannot read {root}: No such file or directory")
        self._excluded = {os.path.abspath(path) for path in excluded}
        self._visited: set[str] = set()
        self.skipped = 0
        folders = [os.path.abspath(root if os.path.isdir(root) else os.path.dirname(root) or ".") for root in roots]
        self._base = os.path.commonpath(folders)
        found = {candidate.name: candidate for root in roots for candidate in self._below(root)}
        self.candidates = [file for file in sorted(found.values()) if sort_of_file(file.path) in (None, SAVED_LOG)]
        self.skipped += len(found) - len(self.candidates)

    def _below(self, root: str) -> Iterator[Candidate]:
        if not os.path.isdir(root):
            yield self._candidate(root, True)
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
                suffixes = [suffix for suffix in Path(name.lower()).suffixes if suffix not in _COMPRESSED] or [""]
                is_special = os.path.exists(path) and not os.path.isfile(path)
                if self._is_wanted(folder, name) and suffixes[-1] not in _NOT_LOGS and not is_special:
                    yield self._candidate(path, ".log" in suffixes, suffixes[-1] in _DOCUMENTS)
                else:
                    self.skipped += 1
        yield from (self._candidate(os.path.join(error.filename, "*"), True) for error in unreadable)

    def _is_wanted(self, folder: str, name: str) -> bool:
        return not name.startswith(".") and os.path.abspath(os.path.join(folder, name)) not in self._excluded

    def _candidate(self, path: str, is_surely_log: bool, is_document: bool = False) -> Candidate:
        return Candidate(Path(os.path.relpath(path, self._base)).as_posix(), path, is_surely_log, is_document)

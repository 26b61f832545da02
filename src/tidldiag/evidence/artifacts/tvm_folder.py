"""Reads the artifacts of TVM. Their networks are inside a library, so only the files themselves can be checked."""

from __future__ import annotations

import struct
from collections.abc import Sequence

from tidldiag.evidence.artifacts.folder import Fault, Folder, Head, replaced, wrong_length
from tidldiag.evidence.artifacts.text_files import TEXT_BYTES

_ELF_HEADER = struct.Struct("<18xH20xQ10xHH2x")  # The machine, and the offset, entry size and length of the last table.


def is_tvm(folder: Folder) -> bool:
    return any(_present(folder, file.names) for file in folder.files.tvm.values())


def read_tvm_folder(folder: Folder) -> None:
    for role, file in folder.files.tvm.items():
        with folder.noting_faults():
            name = _present(folder, file.names)
            if name is None:
                raise Fault("artifact_missing", file.names[0], "not in the folder", role="tvm")
            head = folder.head(name, TEXT_BYTES if role == "graph" else _ELF_HEADER.size)
            if not head.data.lstrip().startswith(bytes.fromhex(file.starts)):
                raise replaced(name, head, "other")
            if role == "library":
                _read_library(folder, name, head)
            elif role == "graph" and head.size <= TEXT_BYTES and not head.data.rstrip().endswith(b"}"):
                raise Fault("artifact_wrong_length", name, "it ends inside its JSON", size=head.size)


def _present(folder: Folder, names: Sequence[str]) -> str | None:
    choices = (name + suffix for suffix in folder.files.tvm_suffixes for name in names)
    return next((name for name in choices if name in folder.names), None)


def _read_library(folder: Folder, name: str, head: Head) -> None:
    if head.size < _ELF_HEADER.size:
        raise Fault("artifact_wrong_length", name, f"{head.size} bytes, less than a library's header", size=head.size)
    machine, offset, entry_size, entries = _ELF_HEADER.unpack(head.data)
    built_for = folder.files.elf_machines.get(machine)
    if built_for and head.size < offset + entry_size * entries:
        raise wrong_length(name, head.size, offset + entry_size * entries, "its header gives")
    folder.note("artifact_library", name, f"a library for ELF machine {machine}", built_for=built_for)
    folder.note("artifact_not_checked", name, "the networks are inside this library", obstacle="tvm")

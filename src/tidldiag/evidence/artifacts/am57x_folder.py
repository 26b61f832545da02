"""Reads the two files that the importer of AM57x writes. It is an older product, with formats of its own."""

from __future__ import annotations

import contextlib

from tidldiag.evidence.artifacts.folder import Fault, Folder
from tidldiag.evidence.artifacts.network_file import net_version_in
from tidldiag.knowledge.tool_releases import releases_with_io_size


def am57x_files(folder: Folder) -> list[str]:
    """Return the networks and weights, unless some file is for a C7x, whose importer takes the same names."""
    marks = (folder.files.am57x_network, folder.files.am57x_weights)
    binaries = [name for name in folder.names if name.endswith(".bin")]
    if not all(any(mark in name for name in binaries) for mark in marks):
        return []
    for name in binaries:
        with contextlib.suppress(Fault):
            head = folder.head(name, 256)
            if net_version_in(head.data) or releases_with_io_size(head.size):
                return []
    return [name for name in binaries if any(mark in name for mark in marks)]


def read_am57x_folder(folder: Folder) -> None:
    for name in am57x_files(folder):
        try:
            folder.head(name, 256)
        except Fault as fault:
            if fault.event.fields.get("content") != "zeros":  # Sparse weights may well start with zeros.
                folder.events.append(fault.event)
                continue
        folder.note("artifact_not_checked", name, "a file of the TIDL of AM57x", obstacle="am57x")

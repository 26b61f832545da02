"""Pairs each network file with its io file."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Sequence

from tidldiag.evidence.artifacts.folder import Fault, Folder
from tidldiag.evidence.artifacts.network_file import net_version_in
from tidldiag.evidence.artifacts.subgraph import Pair
from tidldiag.evidence.artifacts.text_files import Metadata
from tidldiag.knowledge.tool_releases import releases_with_io_size, releases_with_net_version

_FILES_OPENED = 200
_NETWORK = re.compile(r"(.*)tidl_net(.*)\.bin")
_IO = re.compile(r"(.*)tidl_io(.*?)_?1\.bin")


def runtime_pairs(folder: Folder, metadata: Metadata | None, nodes: Sequence[object] | None) -> list[Pair]:
    """ONNX Runtime loads the subgraphs that its metadata names, and ignores files left by an earlier compile."""
    network, io = folder.files.network_ending, folder.files.io_ending
    rows = [row for _, row in sorted(metadata.subgraphs.items())] if metadata else []
    rows = rows if nodes is None else rows[: len(nodes)]
    if nodes == [] or (rows and len(rows) == len(nodes or rows) and all("outDataNames" in row for row in rows)):
        return [Pair(row.get("subGraphName", "") + network, row.get("subGraphName", "") + io, row) for row in rows]
    stems = {name.removesuffix(end) for name in folder.names for end in (network, io) if name.endswith(end)}
    if nodes and len(stems) < len(nodes):
        stems |= {name.partition("/")[2].removesuffix(network) for name in folder.work_names if name.endswith(network)}
    return [Pair(stem + network, stem + io) for stem in sorted(stems)]


def importer_pairs(folder: Folder) -> list[Pair]:
    """The stand-alone importer takes any names. Those of TI's examples pair by name, and others by what they hold."""
    networks = {"".join(found.groups()): found[0] for found in map(_NETWORK.fullmatch, folder.names) if found}
    ios = {"".join(found.groups()): found[0] for found in map(_IO.fullmatch, folder.names) if found}
    pairs = [Pair(networks.pop(key), ios.pop(key)) for key in sorted(networks.keys() & ios.keys())]
    lone_networks, lone_ios = list(networks.values()), list(ios.values())
    if not pairs:
        named = {*lone_networks, *lone_ios}
        for name in [name for name in folder.names if name.endswith(".bin") and name not in named][:_FILES_OPENED]:
            with contextlib.suppress(Fault):
                head = folder.head(name, 4096)
                if releases_with_net_version(net_version_in(head.data)):
                    lone_networks.append(name)
                elif releases_with_io_size(head.size):
                    lone_ios.append(name)
    if len(lone_networks) == len(lone_ios):
        return [*pairs, *map(Pair, lone_networks, lone_ios)]
    pairs += [Pair(name, _partner(name, _NETWORK, r"\1tidl_io\2_1.bin", "*_io_1.bin")) for name in lone_networks]
    return pairs + [Pair(_partner(name, _IO, r"\1tidl_net\2.bin", "*_net.bin"), name) for name in lone_ios]


def _partner(name: str, pattern: re.Pattern[str], template: str, otherwise: str) -> str:
    found = pattern.fullmatch(name)
    return found.expand(template) if found else otherwise

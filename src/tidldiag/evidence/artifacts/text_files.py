"""Reads the text files that a runtime needs, and the reports that a compile leaves."""

from __future__ import annotations

import codecs
import contextlib
import re
from itertools import islice
from typing import NamedTuple

from tidldiag.core.limits import MIB
from tidldiag.evidence.artifacts.folder import Fault, Folder

TEXT_BYTES = 8 * MIB
_GRAPH_NODES = 50_000
_NUMBER = re.compile(r"[0-9]{1,9}")
_METADATA_LINE = re.compile(r"^(?:([0-9]{1,4}):)?(\w{1,40})=(.*)$", re.MULTILINE)
_REASON_CHARS = 500


class Metadata(NamedTuple):
    total: int | None
    subgraphs: dict[int, dict[str, str]]
    ends_in_newline: bool


class GraphNode(NamedTuple):
    name: str
    op: str
    inputs: tuple[int, ...]
    reason: str


def read_node_list(folder: Folder) -> list[list[int]]:
    """Return the nodes of each subgraph. The runtime reads numbers, so only a byte-order mark disturbs it."""
    name = folder.files.node_list
    data = _whole(folder, name)
    if data.startswith(codecs.BOM_UTF8):
        folder.note("artifact_text_converted", name, "starts with a byte-order mark", change="bom")
    words = data.decode("utf-8-sig", "replace").rstrip("\0").split()
    if not words or not all(map(_NUMBER.fullmatch, words)):
        raise Fault("artifact_damaged", name, "it holds something other than numbers")
    numbers = map(int, words)
    subgraphs = []
    for number in range(next(numbers)):
        count = next(numbers, 1)
        subgraphs.append(list(islice(numbers, count)))
        if len(subgraphs[-1]) < count:
            raise Fault("artifact_wrong_length", name, f"it ends inside the nodes of subgraph {number}")
    listed = [node for subgraph in subgraphs for node in subgraph]
    if data[-1:].isdigit() and listed and listed[-1] in listed[:-1]:
        raise Fault("artifact_wrong_length", name, "it ends inside the number of its last node")
    return subgraphs


def read_metadata(folder: Folder) -> Metadata:
    """The runtime keeps a carriage return as part of a file's name. Of a repeated key, it takes the last."""
    name = folder.files.metadata
    data = _whole(folder, name)
    if b"\r" in data:
        folder.note("artifact_text_converted", name, "its lines end in CR LF", change="crlf")
    total, subgraphs = None, dict[int, dict[str, str]]()
    for number, key, value in _METADATA_LINE.findall("\n".join(data.decode("utf-8-sig", "replace").splitlines())):
        if number:
            subgraphs.setdefault(int(number), {})[key] = value
        elif key == "numGraphNodes" and _NUMBER.fullmatch(value):
            total = int(value)
    if total is None and not subgraphs:
        raise Fault("artifact_damaged", name, "it holds none of the keys that a compile writes")
    return Metadata(total, subgraphs, data.endswith(b"\n"))


def read_graph(folder: Folder) -> dict[int, GraphNode]:
    """Return the graph as the runtime partitioned it, or nothing if that report is not there whole."""
    count, *lines = _report(folder, folder.report_named(folder.files.graph)).splitlines() or [""]
    nodes = {}
    for line in lines[:_GRAPH_NODES]:
        start, _, rest = line.partition(" outputAdjNodes ")
        index, _, name_and_op = start.partition(" ")
        name, _, op = name_and_op.rpartition(" ")
        links, _, reason = rest.partition(" diagInfo")
        feeding = links.partition(" inputAdjNodes ")[2].split() or [""]
        if _NUMBER.fullmatch(index) and _NUMBER.fullmatch(feeding[0]):
            inputs = tuple(map(int, filter(_NUMBER.fullmatch, feeding[1 : 1 + int(feeding[0])])))
            nodes[int(index)] = GraphNode(name, op, inputs, " ".join(reason[:_REASON_CHARS].split()))
    return nodes if count.strip() == str(len(nodes)) else {}


def calibration_frames(folder: Folder) -> int | None:
    report = _report(folder, folder.report_named(folder.files.calibration_ending))
    found = re.search(r"^numFrames *= *([0-9]{1,9})\b", report, re.MULTILINE)
    return int(found[1]) if found else None


def packaged_runtime(folder: Folder) -> str | None:
    """Return the runtime that a packaged model's settings name. They lie beside the artifacts or among them."""
    name = folder.files.package_settings
    is_in_package = folder.path.absolute().name == folder.files.package_folder
    settings = _report(folder, name) or _report(folder, f"../{name}" if is_in_package else None)
    found = re.search(r"^ *session_name: *['\"]?(\w+)", settings, re.MULTILINE)
    return folder.files.session_names.get(found[1]) if found else None


def _whole(folder: Folder, name: str) -> bytes:
    head = folder.head(name, TEXT_BYTES)
    if head.size > TEXT_BYTES:
        raise Fault("artifact_not_checked", name, f"{head.size} bytes, over the limit of {TEXT_BYTES}", obstacle="size")
    if head.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Fault("artifact_text_converted", name, "it is saved as UTF-16", change="utf16")
    return head.data


def _report(folder: Folder, name: str | None) -> str:
    """No runtime reads these files, so one that is absent or damaged is no fault."""
    with contextlib.suppress(Fault):
        return _whole(folder, name).decode("utf-8-sig", "replace") if name else ""
    return ""

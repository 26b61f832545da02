"""Reads the head of a network file."""

from __future__ import annotations

import re
import struct
from typing import NamedTuple

from tidldiag.evidence.artifacts.folder import Fault, Folder, Head, replaced, wrong_length
from tidldiag.evidence.artifacts.tables import NetworkLayout
from tidldiag.knowledge.tool_releases import releases_with_io_size

_HEAD_BYTES = 256
_SECTION = struct.Struct("<8xII")
_SECTIONS = 4
_DATE = re.compile(r"0x20\d{6}")


class Network(NamedTuple):
    """`slots` is the number of C7x cores that the SoC has for TIDL. Whatever the head does not show is None."""

    name: str
    version: str
    device: int | None = None
    layers: int | None = None
    bits: int | None = None
    style: int | None = None
    iterations: int | None = None
    has_plan: bool | None = None
    clips_biases: bool | None = None
    is_calibrated: bool | None = None
    cores: int | None = None
    slots: int | None = None


def word_at(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset : offset + 4], "little")


def net_version_in(data: bytes) -> str | None:
    """Return the first word, if it is a date as every network version is."""
    version = f"{word_at(data, 0):#010x}"
    return version if _DATE.fullmatch(version) else None


def read_network(folder: Folder, name: str) -> Network:
    head = folder.head(name, _HEAD_BYTES)
    version = net_version_in(head.data)
    if version is None:
        raise replaced(name, head, "io" if releases_with_io_size(head.size) else "other")
    if head.size < _HEAD_BYTES:
        raise Fault("artifact_wrong_length", name, f"{head.size} bytes, less than a network's header", size=head.size)
    words = {field: word_at(head.data, offset) for field, offset in folder.layouts.network_head.items()}
    if words["device"] == folder.layouts.combined_marker:
        folder.note("artifact_not_checked", name, "several subgraphs in one file", obstacle="combined")
        return Network(name, version)
    if not words["layers"] or words["weight_bytes"] not in (1, 2, 4):
        raise Fault("artifact_damaged", name, "the header has no valid number of layers or size of a weight")
    has_plan = bool(words["plan_offset"])
    device = words["device"] & 0xFF if has_plan else None  # The network compiler writes the device.
    bits = 8 * words["weight_bytes"]
    network = Network(name, version, device, words["layers"], bits, words["style"], words["iterations"], has_plan)
    network = network._replace(clips_biases=bool(words["calibration"] & folder.layouts.bias_clipping))
    has_sections = version not in folder.layouts.plan_bytes
    layout = _layout_of(folder, head, version, words["plan_offset"]) if has_sections else None
    with folder.noting_faults():
        if layout:
            _check_sections(name, head, layout)
        elif has_plan:
            _check_without_sections(folder, network, head.size, words["plan_offset"])
    if layout is None:
        return network
    is_calibrated = bool(word_at(head.data, layout.calibrated))
    slots = layout.slots if is_calibrated and version in layout.versions else None
    return network._replace(is_calibrated=is_calibrated, cores=word_at(head.data, layout.cores), slots=slots)


def _layouts_listing(folder: Folder, version: str) -> list[NetworkLayout]:
    return [layout for layout in folder.layouts.network_layouts if version in layout.versions]


def _layout_of(folder: Folder, head: Head, version: str, plan_offset: int) -> NetworkLayout | None:
    """Find the layout under which the section table agrees with itself, and with the offset of the memory plan."""
    fitting = []
    for layout in _layouts_listing(folder, version) or folder.layouts.network_layouts:
        (structure_size, structure_offset), _, (_, plan), _ = _sections(head, layout)
        if structure_offset == 0 < structure_size == plan and plan_offset in (0, plan):
            fitting.append(layout)
    # Two layouts keep the table in one place, and only the flag tells them apart.
    flagged = [layout for layout in fitting if word_at(head.data, layout.calibrated) == 1]
    unflagged = [layout for layout in fitting if word_at(head.data, layout.calibrated) == 0]
    return next(iter(flagged or unflagged), None)


def _sections(head: Head, layout: NetworkLayout) -> list[tuple[int, int]]:
    return list(_SECTION.iter_unpack(head.data[layout.sections :][: _SECTIONS * _SECTION.size]))


def _check_sections(name: str, head: Head, layout: NetworkLayout) -> None:
    end = max(size + offset for size, offset in _sections(head, layout))
    appended = max((word_at(head.data, layout.appended + 4 * n) for n in range(layout.slots or 0)), default=0)
    if head.size < max(end, appended + 1) or (head.size > end and not appended):
        raise wrong_length(name, head.size, max(end, appended + 1), "its header gives")


def _check_without_sections(folder: Folder, network: Network, size: int, plan_offset: int) -> None:
    if plan := folder.layouts.plan_bytes.get(network.version):
        end = plan_offset + plan.fixed + plan.per_layer * (network.layers or 0)
        if size != end:
            raise wrong_length(network.name, size, end, "its header gives")
    elif _layouts_listing(folder, network.version):
        raise Fault("artifact_damaged", network.name, "the header's table of sections does not add up")
    elif size <= plan_offset:
        raise Fault("artifact_wrong_length", network.name, f"{size} bytes, ending before its memory plan", size=size)
    else:
        text = f"the layout of network version {network.version} is not known"
        raise Fault("artifact_not_checked", network.name, text, obstacle="length")

"""Reads an io file, which describes the inputs and outputs of one subgraph."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tidldiag.evidence.artifacts.folder import Fault, Folder, replaced, wrong_length
from tidldiag.evidence.artifacts.network_file import net_version_in, word_at
from tidldiag.evidence.artifacts.tables import IoLayout
from tidldiag.knowledge.tool_releases import releases_with_io_size

_DIMENSIONS = ("batch", "dim1", "dim2", "channels", "height", "width")
_SHOWN_DIMENSIONS = 4


class Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    type: str
    layout: str
    data_id: int


class Descriptor(NamedTuple):
    """Where the layout of the file is not known, there are no tensors."""

    name: str
    size: int
    inputs: Sequence[Tensor] = ()
    outputs: Sequence[Tensor] = ()


def read_descriptor(folder: Folder, name: str, expected_sizes: Sequence[int]) -> Descriptor:
    """`expected_sizes` has what the network's release writes, if that is known."""
    layouts = folder.layouts.io_layouts
    head = folder.head(name, max(layouts) + 4)
    if net_version_in(head.data):
        raise replaced(name, head, "network")
    if head.size in layouts:
        return _decoded(folder, name, head.data, layouts[head.size])
    if first := next((size for size in layouts if word_at(head.data, size) == folder.layouts.combined_marker), None):
        return Descriptor(name, first)
    if releases_with_io_size(head.size):
        folder.note("artifact_not_checked", name, f"{head.size} bytes, as its release writes", obstacle="tensors")
    elif expected_sizes:
        nearest = min(expected_sizes, key=lambda size: abs(size - head.size))
        raise wrong_length(name, head.size, nearest, "the tools that wrote the network write")
    elif head.size < min(layouts):
        raise Fault("artifact_wrong_length", name, f"{head.size} bytes, less than any known io file", size=head.size)
    else:
        folder.note("artifact_not_checked", name, f"{head.size} bytes, which no known release writes", obstacle="io")
    return Descriptor(name, head.size)


def _decoded(folder: Folder, name: str, data: bytes, layout: IoLayout) -> Descriptor:
    offset = 4 * layout.words
    sides = []
    for side, (role, fields) in enumerate((("inputs", layout.inputs), ("outputs", layout.outputs))):
        count, slots = word_at(data, 4 * side), layout.slots[side]
        if not 0 < count <= slots:
            raise Fault("artifact_damaged", name, f"it claims {count} {role}, and has room for 1 to {slots}")
        rows: list[dict[str, bytes]] = [{} for _ in range(count)]
        for field in fields:
            width = folder.layouts.name_bytes if field == "name" else 4
            for slot, row in enumerate(rows):
                row[field] = data[offset + slot * width : offset + (slot + 1) * width]
            offset += slots * width
        sides.append([_tensor(folder, name, role, row) for row in rows])
    return Descriptor(name, len(data), *sides)


def _tensor(folder: Folder, file: str, role: str, row: Mapping[str, bytes]) -> Tensor:
    name = row["name"].partition(b"\0")[0].decode(errors="replace")
    shape = [word_at(row[field], 0) for field in _DIMENSIONS if field in row]
    if not name or not all(shape):
        raise Fault("artifact_damaged", file, f"one of its {role} has no name or no size")
    while len(shape) > _SHOWN_DIMENSIONS and shape[1] == 1:
        del shape[1]
    element = _named(folder.layouts.element_types, word_at(row["type"], 0))
    order = _named(folder.layouts.tensor_layouts, word_at(row["layout"], 0))
    return Tensor(name, tuple(shape), element, order, word_at(row["data_id"], 0))


def _named(names: Sequence[str], number: int) -> str:
    return names[number] if number < len(names) else f"number {number}"

"""Reads what the artifacts say of each subgraph's layers: their names, and how their outputs are quantized."""

from __future__ import annotations

import contextlib
import math
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.events import Event
from tidldiag.evidence.artifacts.layer_list import layer_rows
from tidldiag.evidence.traces.files import Grid
from tidldiag.evidence.traces.tables import ACCURACY


class Network(NamedTuple):
    subgraph: int
    file: str
    date: float
    bits: int | None
    names: Mapping[int, str]  # By the id of a layer's output, in the order of the layers. Empty without a layer list.
    types: Mapping[int, str]  # These two are empty if the layout of the network file is not known.
    grids: Mapping[int, Grid]
    inputs: Sequence[str] = ()
    outputs: Sequence[str] = ()


def read_network(folder: Path, network: Event, tensors: Sequence[Event]) -> Network:
    """Return the network that an `artifact_network` event, and some `artifact_tensor` events, describe."""
    file, bits = str(network.fields["file"]), network.fields.get("bits")
    rows = layer_rows(folder, file)
    names = {data_id: name for _, data_id, name in rows}
    types: dict[int, str] = {}
    grids: dict[int, Grid] = {}
    date = 0.0
    with contextlib.suppress(OSError, ValueError, IndexError, struct.error):
        date = (folder / file).stat().st_mtime
        types, grids = _outputs(folder / file, str(network.fields["net_version"]), rows)
    subgraph = int(network.fields["subgraph"])
    own = [tensor.fields for tensor in tensors if tensor.fields["subgraph"] == subgraph]
    inputs, outputs = ([str(each["name"]) for each in own if each["role"] == role] for role in ("input", "output"))
    return Network(subgraph, file, date, int(bits) if bits else None, names, types, grids, inputs, outputs)


def _outputs(path: Path, version: str, rows: list[tuple[int, int, str]]) -> tuple[dict[int, str], dict[int, Grid]]:
    table, types, grids = ACCURACY(), {}, {}
    layout = table.layer_records.get(version)
    if not layout:
        return {}, {}
    with path.open("rb") as file:
        for index, data_id, _ in rows:
            file.seek(layout.first + layout.size * index)
            record = file.read(layout.size)
            offsets = (layout.id, layout.type, layout.zero_point)
            stored_id, type_code, zero_point = (struct.unpack_from("<i", record, offset)[0] for offset in offsets)
            (scale,) = struct.unpack_from("<f", record, layout.scale)
            if stored_id != data_id or type_code < 0:
                return {}, {}
            types[data_id] = table.element_types[type_code]
            if types[data_id].endswith(("8", "16")) and 0 < scale < math.inf:
                grids[data_id] = Grid(types[data_id], scale, zero_point)
    return types, grids

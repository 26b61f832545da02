"""Reads the list of a network's layers, and gives their names to the layers of a log's cycle tables."""

from __future__ import annotations

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from tidldiag.context.run import RunLog
from tidldiag.core.text import printable
from tidldiag.evidence.artifacts.tables import FILES
from tidldiag.evidence.artifacts.text_files import TEXT_BYTES

_LAYER_ROW = re.compile(r"^ *(\d{1,4}) +(\d{1,4}) +(\S.*?)\s*$", re.MULTILINE)


def layer_rows(folder: Path, network_file: str) -> list[tuple[int, int, str]]:
    """Return each layer's index, id and name. The last rows repeat an id, and stand for no layer."""
    name = network_file + FILES().layer_list_ending
    path = next((path for path in (*folder.glob("*/"), folder) if (path / name).is_file()), folder) / name
    rows: dict[int, tuple[int, int, str]] = {}
    with contextlib.suppress(OSError):
        if path.is_file() and path.stat().st_size <= TEXT_BYTES:
            for index, data_id, tensor in _LAYER_ROW.findall(path.read_text("utf-8-sig", "replace")):
                rows.setdefault(int(data_id), (int(index), int(data_id), tensor))
    return list(rows.values())


def name_layers(run: RunLog, folder: Path) -> None:
    """Name the layers of each subgraph whose cycle table ends at the last layer of the same subgraph's network."""
    names: dict[tuple[int, int], str] = {}
    for network in run.of_kind("artifact_network") if run.layers else ():
        subgraph, rows = int(network.fields["subgraph"]), layer_rows(folder, str(network.fields["file"]))
        last = max((layer.layer for layer in run.layers if layer.subgraph == subgraph), default=None)
        if rows and rows[-1][0] == last:
            names |= {(subgraph, index): printable(name) for index, _, name in rows}
    run.layers = tuple(replace(layer, name=names.get((layer.subgraph, layer.layer), "")) for layer in run.layers)

"""Pairs a folder's traces with the layers of the networks, and finds those that are missing, damaged or left over."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tidldiag.core.events import Event, Value, observation
from tidldiag.evidence.traces.files import LARGEST, Grid, Trace, TraceFile
from tidldiag.evidence.traces.networks import Network
from tidldiag.evidence.traces.tables import ACCURACY

_SAMPLES = 4096


class TracedLayer(NamedTuple):
    subgraph: int
    id: int
    name: str  # As TIDL's options know it. Empty without a layer list.
    fixed: TraceFile | None
    floats: TraceFile | None
    trace: Trace | None  # None if nothing tells what the levels of `fixed` stand for.

    @property
    def file(self) -> TraceFile:
        file = self.fixed or self.floats
        assert file
        return file


class TraceFolder:
    """The usable traces of one folder, in the order of the layers, and an event for each fault."""

    def __init__(self, name: str, files: Sequence[TraceFile], networks: Sequence[Network]) -> None:
        self.name = name
        self.events: list[Event] = []
        self.layers: list[TracedLayer] = []
        groups: dict[str, list[TraceFile]] = defaultdict(list)
        for file in files:
            groups[file.prefix].append(file)
        if len({file.core for file in files} - {""}) > 1:
            self.refuse("cores", "several cores each wrote a part of the traces")
        elif not networks or not all(network.names for network in networks):
            for number, prefix in enumerate(sorted(groups, key=lambda prefix: (len(prefix), prefix))):
                self._add_subgraph(Network(number, "", 0, None, {}, {}, {}), groups[prefix])
        else:
            self._add_subgraphs(groups, networks)
        self._check_dates()

    @property
    def has_levels(self) -> bool:
        return any(layer.fixed for layer in self.layers)

    @property
    def is_mixed(self) -> bool:
        return any(event.kind == "traces_stale" for event in self.events)

    @property
    def is_usable(self) -> bool:
        return not self.is_mixed and not any(event.kind == "traces_not_measured" for event in self.events)

    def refuse(self, obstacle: str, text: str) -> None:
        self.events.append(observation("traces_not_measured", "info", self.name, text, obstacle=obstacle))

    def note_stale(self, file: TraceFile, sign: str, text: str) -> None:
        self._note("traces_stale", file.name, text, sign=sign)

    def _note(self, kind: str, location: str, text: str, **fields: Value) -> None:
        self.events.append(observation(kind, "info", location, text, folder=self.name, **fields))

    def _add_subgraphs(self, groups: dict[str, list[TraceFile]], networks: Sequence[Network]) -> None:
        """A trace's prefix ends with the name of its subgraph, with which the network file's name starts."""
        prefixes = {
            network.subgraph: [p for p in groups if f"_{p}".endswith(f"_{network.file.partition('_tidl_')[0]}_")]
            for network in networks
        }
        if not any(prefixes.values()):
            if len(networks) > 1:
                self.refuse("unnamed_subgraphs", "the names of the traces do not say which subgraph wrote them")
                return
            prefixes[networks[0].subgraph] = list(groups)
        for network in networks:
            self._add_subgraph(network, groups.pop(prefixes[network.subgraph][0]) if prefixes[network.subgraph] else [])
        for files in groups.values():
            self.note_stale(files[0], "foreign", "the artifacts have no subgraph that writes a file of this name")

    def _add_subgraph(self, network: Network, files: Sequence[TraceFile]) -> None:
        by_id: dict[int, list[TraceFile]] = defaultdict(list)
        for file in files:
            by_id[file.id].append(file)
        for data_id in network.names or sorted(by_id):
            own = by_id.pop(data_id, [])
            if len({(file.shape, file.core) for file in own}) > 1:
                oldest = min(own, key=lambda file: file.date)
                self.note_stale(oldest, "foreign", f"layer {data_id} has traces of two shapes")
            elif layer := self._layer(network, data_id, own):
                self.layers.append(layer)
        for data_id, (file, *_) in by_id.items():
            self.note_stale(file, "foreign", f"the network has no layer {data_id}")

    def _layer(self, network: Network, data_id: int, files: Sequence[TraceFile]) -> TracedLayer | None:
        name, grid, element_type = (
            network.names.get(data_id, ""),
            network.grids.get(data_id),
            network.types.get(data_id),
        )
        whole = {file.is_float: file for file in files if self._is_whole(file, name, element_type)}
        fixed, floats = whole.get(False), whole.get(True)
        # `debug_level` 3 may leave a float layer out.
        if not files and (grid or not element_type or network.bits == 32):
            text = f"layer {data_id} of subgraph {network.subgraph} has no trace"
            self._note("trace_unusable", name, text, problem="missing", layer=name)
        if not whole:
            return None
        if fixed and floats and not element_type:
            grid = _fitted_grid(fixed, floats)
        if floats and (problem := _disagreement(fixed, floats, grid, bool(element_type))):
            self.note_stale(floats, "two_runs" if fixed else "other_compile", problem)
        trace = None
        if fixed and (grid or element_type):
            trace = Trace(fixed.path, grid.type if grid else str(element_type), grid)
        elif floats:
            trace = Trace(floats.path, element_type if element_type in ("int32", "uint32") else "float32", grid)
        return TracedLayer(network.subgraph, data_id, name, fixed, floats, trace)

    def _is_whole(self, file: TraceFile, layer: str, element_type: str | None) -> bool:
        """Check a file's length. TIDL writes a tensor of four-byte values only as `_float.bin`."""
        widths = [4] if file.is_float else [np.dtype(element_type).itemsize] if element_type else [1, 2, 8]
        if not file.is_float and widths == [4]:
            self.note_stale(file, "other_compile", "this layer is not quantized in the artifacts, but its trace is")
        elif file.size and file.size in [file.elements * width for width in widths]:
            return True
        elif widths == [1] and file.size == 2 * file.elements > 0:
            self.note_stale(file, "other_compile", "this layer has 8 bits in the artifacts, but its trace has 16")
        else:
            text = f"{file.size} bytes, but its {file.elements} values take {file.elements * widths[0]}"
            self._note("trace_unusable", file.name, text, problem="length", layer=layer or file.name)
        return False

    def _check_dates(self) -> None:
        """A run writes the layers in order, so a later layer with a much older file is left from an earlier run."""
        dates = sorted(layer.file.date for layer in self.layers)
        pause = ACCURACY().thresholds.run_seconds
        start = max((later for earlier, later in pairwise(dates) if later - earlier > pause), default=0)
        for before, layer in pairwise(self.layers):
            if layer.file.date < start <= before.file.date:
                minutes = (before.file.date - layer.file.date) / 60
                self.note_stale(
                    layer.file, "older", f"{minutes:,.0f} minutes older than the trace of the layer before it"
                )
                return


def _disagreement(fixed: TraceFile | None, floats: TraceFile, grid: Grid | None, is_stated: bool) -> str | None:
    """Say how a float trace differs from what its levels, or the artifacts, stand for."""
    if floats.has_one_value_per_channel:
        return None
    if fixed and not (grid and _agree(fixed, floats, grid)):
        is_constant = not grid and (is_stated or np.ptp(floats.values("float32")) == 0)
        return None if is_constant else "its values are not those of the `.y` file of the same layer"
    if grid and not fixed:
        levels = floats.values("float32")[:: 1 + floats.elements // _SAMPLES].astype(float) * grid.scale
        if not np.allclose(levels, np.round(levels), rtol=0, atol=0.05):
            return "its values are not quantized as the artifacts say"
    return None


def _agree(fixed: TraceFile, floats: TraceFile, grid: Grid) -> bool:
    step = 1 + fixed.elements // _SAMPLES
    expected = grid.values_of(fixed.values(grid.type)[::step])
    return bool(np.allclose(floats.values("float32")[::step], expected, rtol=0, atol=0.05 / grid.scale))


def _fitted_grid(fixed: TraceFile, floats: TraceFile) -> Grid | None:
    """Return the grid that turns a layer's levels into its floats."""
    return next((grid for grid in _candidates(fixed, floats) if _agree(fixed, floats, grid)), None)


def _candidates(fixed: TraceFile, floats: TraceFile) -> Iterator[Grid]:
    """Small levels fit both a signed and an unsigned type. They are signed if they stop at that type's limit."""
    values, bits = floats.values("float32"), 8 * fixed.size // fixed.elements
    ends = [int(values.argmin()), int(values.argmax())]
    low, high = map(float, values[ends])
    types = [f"uint{bits}", f"int{bits}"]
    for element_type in types[::-1] if fixed.values(types[0])[ends[1]] == np.iinfo(types[1]).max else types:
        lowest, highest = map(int, fixed.values(element_type)[ends])
        if lowest < highest and -LARGEST < low < high < LARGEST and high - low > 1 / LARGEST:
            scale = (highest - lowest) / (high - low)
            yield Grid(element_type, scale, round(lowest - low * scale))

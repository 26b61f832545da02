"""Holds the board's traces against the PC's. With the same artifacts and input, every level must be the same."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tidldiag.core.events import Event, Value, observation
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.traces.files import Array
from tidldiag.evidence.traces.folder import TracedLayer, TraceFolder
from tidldiag.evidence.traces.planning import is_pooled, nodes_of, tensor_of

_FLOAT_TOLERANCE = 1e-4  # Of the tensor's largest value.


class Difference(NamedTuple):
    layer: TracedLayer
    values: int
    levels: int  # The largest difference, or 0 for floats.


def compare_with_board(pc: TraceFolder, board: TraceFolder, graph: Graph | None) -> Iterator[Event]:
    on_board = {(layer.subgraph, layer.id): layer for layer in board.layers}
    differences, compared = [], 0
    for layer in pc.layers:
        other = on_board.pop((layer.subgraph, layer.id), None)
        if other and other.file.elements != layer.file.elements:
            text = "the PC's trace of this layer has another shape"
            yield observation("traces_stale", "info", other.file.name, text, folder=board.name, sign="foreign")
            return
        if other and (pair := _comparable(layer, other)):
            compared += 1
            may_be_pooled = is_pooled(layer, graph) if graph and layer.name else _may_be_pooled(layer, pc)
            differences += _difference(layer, *(values[: 1 if may_be_pooled else None] for values in pair))
        elif layer.fixed or not pc.has_levels:
            yield from _absent(layer, board)
    for layer in on_board.values():
        yield from _absent(layer, pc) if layer.fixed else ()
    if differences:
        yield _first_difference(differences, compared, pc, graph)
    elif compared:
        text = f"all {compared} compared layers are the same on the board and on the PC"
        yield observation("board_compared", "info", board.name, text, layers=compared, differing=0)
    else:
        yield observation("traces_not_measured", "info", board.name, "no layer is in both folders", obstacle="unpaired")


def _may_be_pooled(layer: TracedLayer, folder: TraceFolder) -> bool:
    """Without a model, a pooling layer shows only by its shape: one value for each channel of an earlier picture."""
    earlier = folder.layers[: folder.layers.index(layer)][-1:] if layer.file.has_one_value_per_channel else []
    return any(not each.file.has_one_value_per_channel for each in earlier)


def _absent(layer: TracedLayer, folder: TraceFolder) -> Iterator[Event]:
    name = layer.name or layer.file.name
    if not any(event.fields.get("layer") == name for event in folder.events):
        text = f"only one folder has this sort of trace of layer {layer.id}"
        yield observation("trace_unusable", "info", name, text, folder=folder.name, problem="missing", layer=name)


def _comparable(layer: TracedLayer, other: TracedLayer) -> tuple[Array, Array] | None:
    if layer.fixed and other.fixed and layer.fixed.size == other.fixed.size:
        grid = next((each.trace.grid for each in (layer, other) if each.trace and each.trace.grid), None)
        element_type = grid.type if grid else f"uint{8 * layer.fixed.size // layer.fixed.elements}"
        return layer.fixed.values(element_type), other.fixed.values(element_type)
    if layer.floats and other.floats:
        return layer.floats.values("float32"), other.floats.values("float32")
    return None


def _difference(layer: TracedLayer, on_pc: Array, on_board: Array) -> list[Difference]:
    if on_pc.dtype.kind == "f":
        tolerance = _FLOAT_TOLERANCE * float(np.nan_to_num(abs(on_pc), posinf=0).max())
        differs, levels = ~np.isclose(on_pc, on_board, rtol=0, atol=tolerance, equal_nan=True), 0
    else:
        differs = on_pc != on_board
        distance = np.maximum(on_pc, on_board)[differs].astype(float) - np.minimum(on_pc, on_board)[differs]
        levels = int(distance.max(initial=0)) if layer.trace else 0
    return [Difference(layer, int(differs.sum()), levels)] if differs.any() else []


def _first_difference(differences: list[Difference], compared: int, pc: TraceFolder, graph: Graph | None) -> Event:
    layer, values, levels = differences[0]
    tensor = tensor_of(layer.name, graph)
    first = next(each for each in pc.layers if each.subgraph == layer.subgraph)
    is_input = layer is first or bool(graph and tensor in graph.inputs)
    text = f"{values:,} of {layer.file.elements:,} values differ" + (f", by up to {levels} in level" if levels else "")
    fields: dict[str, Value] = {"id": layer.id, "subgraph": layer.subgraph, "is_input": int(is_input)}
    if tensor:
        fields["tensor"] = tensor
    if (
        graph
        and not is_input
        and (nodes := nodes_of(tensor, graph, {tensor_of(each.name, graph) for each in pc.layers}))
    ):
        fields["nodes"] = ", ".join(node.label for node in nodes)
    location = tensor or layer.file.name
    return observation("board_compared", "info", location, text, layers=compared, differing=len(differences), **fields)

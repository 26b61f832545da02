"""Gathers the cycles of each layer from a run's cycle tables."""

from __future__ import annotations

from collections.abc import Iterator

from tidldiag.context.run import RunLog
from tidldiag.context.tables import LAYER_TYPES
from tidldiag.core.events import Event
from tidldiag.core.results import MISSING_ROWS, Layer


def add_layers(run: RunLog) -> None:
    """Keep each subgraph's first cycle table."""
    subgraphs = run.offload.subgraphs if run.offload and run.fact("mode") != "compile" else None
    by_table: dict[object, list[Event]] = {}
    for row in run.having("layer_cycles", "table", "layer", "cycles"):
        by_table.setdefault((row.source, row.fields["table"]), []).append(row)
    tables = list(by_table.values())
    seen: dict[object, int] = {}
    layers: list[Layer] = []
    for position, rows in enumerate(tables):
        # At inference the subgraphs take turns. Otherwise only their layers tell them apart.
        identity = position % subgraphs if subgraphs else tuple(row.fields["layer"] for row in rows)
        if identity not in seen:
            subgraph = seen[identity] = len(seen)
            own = [_layer(run, row, subgraph, position) for row in rows]
            layers += [*own, *_missing_rows(own, _printed_sum(run, rows[-1]))]
    run.layers = tuple(layers)


def _layer(run: RunLog, row: Event, subgraph: int, position: int) -> Layer:
    layer = int(row.fields["layer"])
    number = str(row.fields.get("layer_type", run.layer_types.get((position, layer), "")))
    name = LAYER_TYPES().get(int(number), number) if number.isdecimal() else number
    return Layer(subgraph, layer, name, int(row.fields["cycles"]), row.line)


def _printed_sum(run: RunLog, last_row: Event) -> Event | None:
    """Return the sum that the same core printed after a table's last row, unless another table began first."""
    later = (
        event
        for event in run.of_kind("cycle_sum", "layer_cycles")
        if (event.source, event.is_remote) == (last_row.source, last_row.is_remote) and event.line > last_row.line
    )
    following = min(later, key=lambda event: event.line, default=None)
    return following if following and "total" in following.fields else None


def _missing_rows(layers: list[Layer], printed: Event | None) -> Iterator[Layer]:
    """Yield what the rows lack of their printed sum, so that a table with lost rows never looks faster."""
    if printed and (rest := int(printed.fields["total"]) - sum(layer.cycles for layer in layers)) > 0:
        yield Layer(layers[0].subgraph, MISSING_ROWS, "", rest, printed.line)

"""The data of the report's pictures: each is a list of bars with a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tidldiag.core.results import Run
from tidldiag.rendering.wording import counted

_BARS = 8
_ROWS = 200


class Bar(NamedTuple):
    label: str
    value: str
    share: float  # Of the full width, in percent.
    tone: str = "plain"
    link: str = ""


class Chart(NamedTuple):
    title: str
    note: str
    bars: Sequence[Bar]
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def charts_of(run: Run) -> Iterator[Chart]:
    for make in (_offload, _pools, _records, _layers):
        if chart := make(run):
            cut = f" The table has the first {_ROWS} of {len(chart.rows):,} rows." if len(chart.rows) > _ROWS else ""
            yield chart._replace(note=chart.note + cut, rows=chart.rows[:_ROWS])


def share(part: float, whole: float) -> float:
    return round(min(100, max(0.4, 100 * part / whole)), 2) if whole > 0 and part > 0 else 0


def _size(kb: float) -> str:
    return f"{kb / 1024:,.1f} MB" if kb >= 1024 else f"{kb:,.1f} KB"


def _offload(run: Run) -> Chart | None:
    offload = run.offload
    if offload is None or not (offload.total or offload.on_arm):
        return None
    whole = offload.total or len(offload.on_arm)
    counts = []
    if offload.total and offload.offloaded is not None:
        counts = [("On the C7x", offload.offloaded, "good"), ("On Arm", offload.total - offload.offloaded, "warn")]
    operators = Counter(node.op or "not named" for node in offload.on_arm).most_common(_BARS)
    counts += [(f"On Arm: {op}", count, "warn") for op, count in operators]
    bars = [Bar(label, counted(count, "node"), share(count, whole), tone) for label, count, tone in counts]
    note = f"{counted(offload.subgraphs, 'subgraph')}." if offload.subgraphs is not None else ""
    if offload.on_arm:
        rows = [(node.op, node.node, node.reason) for node in offload.on_arm]
        return Chart("Nodes on the C7x and on Arm", note, bars, ("Operator", "Node", "Why it is on Arm"), rows)
    return Chart("Nodes on the C7x and on Arm", note, bars, ("Where", "Nodes"), [row[:2] for row in counts])


def _pools(run: Run) -> Chart | None:
    pools = run.memory_pools
    if not pools:
        return None
    largest = max(pool.needed_kb for pool in pools)
    has_capacities = any(pool.capacity_kb for pool in pools)
    bars, rows = [], []
    for pool in pools:
        label, needed, capacity = f"{pool.space}, {pool.attribute.lower()}", _size(pool.needed_kb), pool.capacity_kb
        if capacity:
            tone = "bad" if pool.needed_kb > capacity else "good"
            value = f"{needed} of {_size(capacity)}" + (", too much" if tone == "bad" else "")
            bars.append(Bar(label, value, share(pool.needed_kb, capacity), tone))
        elif not has_capacities:  # Bars on two scales would mislead.
            bars.append(Bar(label, needed, share(pool.needed_kb, largest)))
        rows.append((pool.space, pool.attribute, _size(pool.total_kb), needed, _size(capacity) if capacity else ""))
    note = "Subgraphs share scratch memory, so the largest counts; persistent memory adds up."
    host = run.context.get("host")
    if has_capacities:
        note += " Capacities are those of TI's default firmware for this SoC."
    elif host and host.values == ("pc",):
        note += " These are host-emulation figures, which do not predict a board's."
    headings = ("Space", "Attribute", "All subgraphs", "Needed", "Capacity")[: 5 if has_capacities else 4]
    return Chart("Memory by space", note, bars, headings, [row[: len(headings)] for row in rows])


def _records(run: Run) -> Chart | None:
    records = sorted(run.memory_records, key=lambda record: -record.size_kb)
    if not records:
        return None
    bars = [
        Bar(
            f"Subgraph {record.subgraph}, #{record.record} {record.holds}",
            _size(record.size_kb),
            share(record.size_kb, records[0].size_kb),
        )
        for record in records[:_BARS]
    ]
    rows = [(r.subgraph, r.record, r.holds, r.space, r.attribute, _size(r.size_kb)) for r in records]
    return Chart(
        "Largest memory records", "", bars, ("Subgraph", "Record", "Holds", "Space", "Attribute", "Size"), rows
    )


def _layers(run: Run) -> Chart | None:
    layers = sorted((layer for layer in run.layers if layer.cycles > 0), key=lambda layer: -layer.cycles)
    if not layers:
        return None
    total = sum(layer.cycles for layer in layers)
    bars = [
        Bar(
            f"Subgraph {layer.subgraph}, layer {layer.layer} {layer.type}",
            f"{layer.cycles / total:.0%}",
            share(layer.cycles, layers[0].cycles),
        )
        for layer in layers[:_BARS]
    ]
    rows = [(layer.subgraph, layer.layer, layer.type, f"{layer.cycles:,}") for layer in layers]
    note = f"Share of the {total:,} cycles of the first frame."
    return Chart("Slowest layers", note, bars, ("Subgraph", "Layer", "Type", "Cycles"), rows)

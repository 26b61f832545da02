"""The data of the report's pictures: each is a list of bars with a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tidldiag.core.results import Run, Timing
from tidldiag.diagnosis.conclusion import fact_is
from tidldiag.diagnosis.tables import REPORT_NOTES
from tidldiag.rendering.figures import (
    layer_name,
    offload_text,
    pool_name,
    pool_use,
    size_text,
    slowest_first,
    time_parts,
    timing_text,
)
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
    for chart in (_offload(run), _pools(run), _records(run), *map(_time, run.timings[:_BARS]), _layers(run)):
        if chart:
            cut = f" The table has the first {_ROWS} of {len(chart.rows):,} rows." if len(chart.rows) > _ROWS else ""
            yield chart._replace(note=chart.note + cut, rows=chart.rows[:_ROWS])


def share(part: float, whole: float) -> float:
    return round(min(100, max(0.4, 100 * part / whole)), 2) if whole > 0 and part > 0 else 0


def _offload(run: Run) -> Chart | None:
    offload = run.offload
    if offload is None or not offload_text(offload):
        return None
    title = "Predicted nodes on the C7x and on Arm" if offload.basis == "predicted" else "Nodes on the C7x and on Arm"
    whole = offload.total or len(offload.on_arm)
    counts = []
    if offload.total and offload.offloaded is not None:
        counts = [("On the C7x", offload.offloaded, "plain"), ("On Arm", offload.total - offload.offloaded, "warn")]
    operators = Counter(node.op or "not named" for node in offload.on_arm).most_common()
    counts += [(f"On Arm: {op}", count, "warn") for op, count in operators[:_BARS]]
    bars = [Bar(label, counted(count, "node"), share(count, whole), tone) for label, count, tone in counts]
    note = f"{offload_text(offload)}.{_cut(len(operators), 'commonest', 'operators on Arm')}"
    rows = [(node.op, node.node, node.reason) for node in offload.on_arm]
    return Chart(title, note, bars, ("Operator", "Node", "Why it is on Arm"), rows)


def _pools(run: Run) -> Chart | None:
    pools = run.memory_pools
    if not pools:
        return None
    largest = max(pool.needed_kb for pool in pools)
    has_capacities = any(pool.capacity_kb for pool in pools)
    bars, rows = [], []
    for pool in pools:
        if capacity := pool.capacity_kb:
            tone = "bad" if pool.needed_kb > capacity else "good"
            bars.append(Bar(pool_name(pool), pool_use(pool), share(pool.needed_kb, capacity), tone))
        elif not has_capacities:  # Bars on two scales would mislead.
            bars.append(Bar(pool_name(pool), pool_use(pool), share(pool.needed_kb, largest)))
        sizes = (size_text(pool.total_kb), size_text(pool.needed_kb), size_text(capacity) if capacity else "")
        rows.append((pool_name(pool), *sizes))
    notes = REPORT_NOTES()
    note = notes.memory_sum
    if has_capacities:
        note += f" {notes.memory_capacity}"
    elif fact_is(run, "host", "pc"):
        note += f" {notes.memory_on_pc}"
    headings = ("Space", "All subgraphs", "Needed", "Capacity")[: 4 if has_capacities else 3]
    return Chart("Memory by space", note, bars, headings, [row[: len(headings)] for row in rows])


def _records(run: Run) -> Chart | None:
    records = sorted(run.memory_records, key=lambda record: -record.size_kb)
    if not records:
        return None
    bars = [
        Bar(
            f"Subgraph {record.subgraph}, record {record.record}" + (f": {record.holds}" if record.holds else ""),
            size_text(record.size_kb),
            share(record.size_kb, records[0].size_kb),
        )
        for record in records[:_BARS]
    ]
    rows = [(r.subgraph, r.record, r.holds, r.space, r.attribute, size_text(r.size_kb)) for r in records]
    headings = ("Subgraph", "Record", "Holds", "Space", "Attribute", "Size")
    return Chart("Largest memory records", _cut(len(records), "largest", "records").strip(), bars, headings, rows)


def _time(timing: Timing) -> Chart:
    parts = time_parts(timing)
    bars = [Bar(_capitalized(place), f"{ms:,} ms", share(ms, sum(parts.values()))) for place, ms in parts.items()]
    return Chart(f"Time of {timing.model or 'a frame'}", f"{timing_text(timing)}.", bars if bars[1:] else (), (), ())


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _layers(run: Run) -> Chart | None:
    layers = slowest_first(run.layers)
    if not layers:
        return None
    total = sum(layer.cycles for layer in layers)
    bars = [
        Bar(
            _capitalized(layer_name(layer, run).replace("`", "")),
            f"{layer.cycles / total:.0%}",
            share(layer.cycles, layers[0].cycles),
        )
        for layer in layers[:_BARS]
    ]
    rows = [(layer.subgraph, layer.layer, layer.name, layer.type, f"{layer.cycles:,}") for layer in layers]
    note = f"Share of the {total:,} cycles of the first frame.{_cut(len(layers), 'slowest', 'layers')}"
    return Chart("Slowest layers", note, bars, ("Subgraph", "Layer", "Name", "Type", "Cycles"), rows)


def _cut(count: int, order: str, things: str) -> str:
    return f" The bars show the {_BARS} {order} of {count:,} {things}." if count > _BARS else ""

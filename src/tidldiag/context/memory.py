"""Totals a run's memory records, and on a board compares them with the SoC's default heaps."""

from __future__ import annotations

from itertools import groupby

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.context.tables import MEMORY_RECORDS
from tidldiag.core.events import Event
from tidldiag.core.results import MemoryPool, MemoryRecord
from tidldiag.knowledge.common_tables import SOCS

_KB_PER_MB = 1024


def add_memory(run: RunLog) -> None:
    tables = _subgraph_tables(run)
    run.memory_records = tuple(_record(row, subgraph) for subgraph, rows in enumerate(tables) for row in rows)
    run.memory_pools = _pools(run)
    rows = [row for table in tables for row in table]
    for pool in run.memory_pools:
        if pool.capacity_kb is not None and pool.needed_kb > pool.capacity_kb:
            own = [
                row for row in rows if (row.fields["space"], row.fields["attribute"]) == (pool.space, pool.attribute)
            ]
            shortfall = derive(
                "memory_shortfall",
                max(own, key=lambda row: float(row.fields["size_kb"])),
                space=pool.space,
                attribute=pool.attribute,
                needed_mb=round(pool.needed_kb / _KB_PER_MB, 2),
                capacity_mb=round(pool.capacity_kb / _KB_PER_MB, 2),
                short_mb=round((pool.needed_kb - pool.capacity_kb) / _KB_PER_MB, 2),
            )
            run.events.append(shortfall)


def _subgraph_tables(run: RunLog) -> list[list[Event]]:
    """Return one table for each subgraph. TIDL prints it when it asks for memory, and again with the addresses."""
    starts = [event.order for event in run.of_kind("subgraph_create")]
    kept: list[list[Event]] = []
    may_repeat = False
    rows = run.having("memory_record", "table", "record", "space", "attribute", "size_kb")
    for _, group in groupby(rows, key=lambda row: (row.source, row.fields["table"])):
        table = list(group)
        is_repeat = may_repeat and _sizes(table) <= _sizes(kept[-1])
        if "address" in table[0].fields:
            is_repeat &= _has_addresses(table)
        elif is_repeat:
            is_repeat = not any(kept[-1][0].order < start < table[0].order for start in starts)
        may_repeat = not is_repeat and not _has_addresses(table)
        if not is_repeat:
            kept.append(table)
    return kept


def _sizes(table: list[Event]) -> set[object]:
    return {(row.fields["record"], row.fields["size_kb"]) for row in table}


def _has_addresses(table: list[Event]) -> bool:
    return any(str(row.fields.get("address", "")).strip("0x") for row in table)


def _record(row: Event, subgraph: int) -> MemoryRecord:
    number = int(row.fields["record"])
    # Records were numbered in another order in the older table, which has no addresses.
    holds = MEMORY_RECORDS().get(number, "") if "address" in row.fields else ""
    space, attribute = str(row.fields["space"]), str(row.fields["attribute"])
    return MemoryRecord(subgraph, number, space, attribute, float(row.fields["size_kb"]), holds, row.line)


def _pools(run: RunLog) -> tuple[MemoryPool, ...]:
    sizes: dict[tuple[str, str], dict[int, float]] = {}
    for record in run.memory_records:
        by_subgraph = sizes.setdefault((record.space, record.attribute), {})
        by_subgraph[record.subgraph] = by_subgraph.get(record.subgraph, 0) + record.size_kb
    # Host emulation asks for far more than a board does, so its figures are never held against a heap.
    soc = run.fact("soc") if run.fact("host") == "board" else None
    heaps = SOCS()[soc].capacity_kb if soc else {}
    pools = []
    for (space, attribute), by_subgraph in sizes.items():
        total = round(sum(by_subgraph.values()), 2)
        # Subgraphs run in turn and share scratch memory, but each keeps its persistent memory.
        needed = round(max(by_subgraph.values()), 2) if attribute == "Scratch" else total
        pools.append(MemoryPool(space, attribute, total, needed, heaps.get(space, {}).get(attribute)))
    return tuple(pools)

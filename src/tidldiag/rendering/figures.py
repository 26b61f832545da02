"""A run's offload, memory, time and cycles in a few lines, for the terminal and for Markdown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tidldiag.core.results import MISSING_ROWS, ArmNode, Layer, MemoryPool, Offload, Run, Timing
from tidldiag.diagnosis.conclusion import fact_is
from tidldiag.rendering.accuracy_view import accuracy_text
from tidldiag.rendering.wording import counted

_REASONS = 4
_OPERATORS = 4
_LAYERS = 3
_MODELS = 4


class Figure(NamedTuple):
    label: str
    text: str
    items: Sequence[str] = ()


def figures_of(run: Run, everything: bool = False) -> Iterator[Figure]:
    if run.accuracy and (measured := accuracy_text(run.accuracy)):
        yield Figure("accuracy", measured)
    if run.offload and (counts := offload_text(run.offload)):
        reasons = _reason_texts(run.offload.on_arm, everything)
        yield Figure("predicted offload" if run.offload.basis == "predicted" else "offload", counts, reasons)
    if run.memory_pools:
        # The pools that have a capacity are those that can run out, and the fullest comes first.
        limited = sorted(
            (p for p in run.memory_pools if p.capacity_kb), key=lambda p: -p.needed_kb / (p.capacity_kb or 1)
        )
        pools = run.memory_pools if everything or not limited else limited
        label = "memory in host emulation" if fact_is(run, "host", "pc") else "memory"
        yield Figure(label, "; ".join(f"{pool_name(pool)} {pool_use(pool)}" for pool in pools))
    for timing in run.timings if everything else run.timings[:_MODELS]:
        yield Figure(f"time of {timing.model}" if timing.model else "time", timing_text(timing))
    if layers := slowest_first(run.layers):
        total = sum(layer.cycles for layer in layers)
        slowest = (f"{layer_name(layer, run)} {layer.cycles / total:.0%}" for layer in layers[:_LAYERS])
        yield Figure("cycles", f"{total:,} in the first frame; the slowest: {', '.join(slowest)}")


def timing_text(timing: Timing) -> str:
    units = {"ms for each frame": timing.latency_ms, "fps": timing.fps}
    whole = [f"{value:,} {unit}" for unit, value in units.items() if value]
    parts = ", ".join(f"{ms:,} ms {place}" for place, ms in time_parts(timing).items())
    return ": ".join(filter(None, (", ".join(whole), parts)))


def time_parts(timing: Timing) -> dict[str, float]:
    on_arm = "on Arm or copying" if timing.copy_ms is None else "on Arm"
    parts = {"on the C7x": timing.c7x_ms, "copying": timing.copy_ms, on_arm: timing.arm_ms}
    return {place: ms for place, ms in parts.items() if ms is not None}


def offload_text(offload: Offload) -> str:
    is_predicted = offload.basis == "predicted"
    on_arm = len(offload.on_arm)
    parts = []
    if offload.offloaded is not None:
        nodes = counted(offload.offloaded, "node")
        if offload.total:
            on_arm = offload.total - offload.offloaded
            percent = _percent(offload.offloaded, offload.total)
            nodes = f"{offload.offloaded:,} of {counted(offload.total, 'node')} ({percent})"
        subgraphs = f", in {counted(offload.subgraphs, 'subgraph')}" if offload.subgraphs else ""
        parts.append(f"{nodes} {'should run ' if is_predicted else ''}on the C7x{subgraphs}")
    elif offload.subgraphs is not None:
        parts.append(counted(offload.subgraphs, "subgraph"))
    if on_arm > 0:
        parts.append(f"{counted(on_arm, 'node')} {'should stay ' if is_predicted else ''}on Arm")
    return "; ".join(parts)


def _reason_texts(nodes: Iterable[ArmNode], everything: bool) -> list[str]:
    """Group the nodes on Arm by reason, the commonest first. The short form has each reason's first clause."""
    groups: dict[str, list[ArmNode]] = {}
    for node in nodes:
        groups.setdefault(node.reason if everything else node.reason.partition("; ")[0], []).append(node)
    ordered = sorted(groups.items(), key=lambda pair: -len(pair[1]))
    shown = ordered if everything or len(ordered) == _REASONS + 1 else ordered[:_REASONS]
    texts = [f"{operator_counts(n.op for n in group)}: {reason or 'no reason is given'}" for reason, group in shown]
    if rest := ordered[len(shown) :]:
        nodes_left = sum(len(group) for _, group in rest)
        texts.append(f"{counted(nodes_left, 'more node')}, for {counted(len(rest), 'other reason')}")
    return texts


def operator_counts(operators: Iterable[str]) -> str:
    counts = Counter(operator or "unnamed" for operator in operators).most_common()
    texts = [f"{count:,} {operator}" for operator, count in counts[:_OPERATORS]]
    rest = sum(count for _, count in counts[_OPERATORS:])
    return ", ".join(texts) + (f" and {rest:,} more" if rest else "")


def size_text(kb: float) -> str:
    return f"{kb / 1024:,.1f} MB" if kb >= 1024 else f"{kb:,.1f} KB"


def pool_name(pool: MemoryPool) -> str:
    return f"{pool.space} ({pool.attribute.lower()})"


def pool_use(pool: MemoryPool) -> str:
    if not pool.capacity_kb:
        return size_text(pool.needed_kb)
    excess = pool.needed_kb - pool.capacity_kb
    shortfall = f", too much by {size_text(excess)}" if excess > 0 else ""
    return f"{size_text(pool.needed_kb)} of {size_text(pool.capacity_kb)}{shortfall}"


def slowest_first(layers: Iterable[Layer]) -> list[Layer]:
    return sorted((layer for layer in layers if layer.cycles > 0), key=lambda layer: -layer.cycles)


def layer_name(layer: Layer, run: Run) -> str:
    subgraph = f" of subgraph {layer.subgraph}" if run.layers[0].subgraph != run.layers[-1].subgraph else ""
    name = f"layer {layer.layer}{subgraph}" + (f" `{layer.name}`" if layer.name else "")
    if layer.layer == MISSING_ROWS:
        name = f"rows{subgraph} that the log lacks"
    return name + (f" ({layer.type})" if layer.type else "")


def _percent(part: int, whole: int) -> str:
    """Only all of the nodes are 100%, and only none of them are 0%."""
    percent = round(100 * part / whole)
    return f"{min(99, max(1, percent)) if 0 < part < whole else percent}%"

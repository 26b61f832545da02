"""Folds a model's partition into a few blocks, and lays out the lines between them."""

from __future__ import annotations

import graphlib
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tidldiag.core.results import PlacedNode, Run
from tidldiag.rendering.figures import operator_counts
from tidldiag.rendering.wording import counted

_BLOCKS = 48
_LANES = 6
_REASONS = 4
_NAMES = 3
_SOURCES = 4
_SLICES = 400  # Of the band; each is about two pixels of a wide page.

_Unit = tuple[bool, int]  # (is on Arm, the number of a subgraph, of a node, or of a stage of nodes)


class Reason(NamedTuple):
    operators: str
    text: str
    names: Sequence[str]
    more: int


class Block(NamedTuple):
    """A subgraph, or the nodes on Arm that run between the same subgraphs."""

    title: str
    is_on_arm: bool
    nodes: Sequence[PlacedNode]
    operators: str
    reasons: Sequence[Reason]
    more_reasons: int
    fed_by: str
    starts_because: str  # Why a subgraph starts although no node on Arm comes before it.
    lane: int  # Of its dot, from which a line goes down if `feeds`.
    feeds: bool
    joining: Sequence[int]  # The lanes that feed it.
    passing: Sequence[int]  # The lanes that go on below it.


class Slice(NamedTuple):
    start: float  # In percent of the band.
    width: float
    tone: str


class PartitionView(NamedTuple):
    band: Sequence[Slice]
    blocks: Sequence[Block]
    lanes: int
    note: str


def partition_view(run: Run) -> PartitionView:
    nodes = run.partition
    units = _units(nodes)
    members: dict[_Unit, list[PlacedNode]] = {}
    for unit, node in zip(units, nodes, strict=True):
        members.setdefault(unit, []).append(node)
    feeders = _feeders(nodes, units)
    order = _in_order(feeders)
    shown, rest = order[:_BLOCKS], order[_BLOCKS:]
    arm_numbers = {unit: number for number, unit in enumerate((unit for unit in order if unit[0]), 1)}
    titles = {unit: f"Arm part {arm_numbers[unit]}" if unit[0] else f"Subgraph {unit[1]}" for unit in order}
    reasons = {node.node: node.reason for node in run.offload.on_arm} if run.offload else {}
    last_use = {feeder: unit for unit in order for feeder in feeders[unit]}
    blocks = []
    lanes: dict[_Unit, int] = {}
    is_crowded = False
    for unit in shown:
        joining = [lanes[feeder] for feeder in feeders[unit] if feeder in lanes]
        lanes = {other: lane for other, lane in lanes.items() if last_use[other] != unit}
        passing = list(lanes.values())
        lane = min(set(range(_LANES + 1)) - set(passing))
        if unit in last_use and len(lanes) < _LANES:
            lanes[unit] = lane
        is_crowded |= unit in last_use and unit not in lanes
        groups = _reasons(members[unit], reasons) if unit[0] else []
        sources = [titles[feeder] for feeder in feeders[unit]]
        blocks.append(
            Block(
                title=titles[unit],
                is_on_arm=unit[0],
                nodes=members[unit],
                operators=operator_counts(node.op for node in members[unit]),
                reasons=groups[:_REASONS],
                more_reasons=len(groups[_REASONS:]),
                fed_by=", ".join(sources[:_SOURCES])
                + (f" and {len(sources) - _SOURCES} more" * bool(sources[_SOURCES:])),
                starts_because="" if unit[0] else next(filter(None, map(_predicted, members[unit])), ""),
                lane=lane,
                feeds=unit in lanes,
                joining=joining,
                passing=passing,
            )
        )
    notes = ["Some lines are not drawn, for lack of room."] if is_crowded else []
    if rest:
        left = counted(sum(len(members[unit]) for unit in rest), "node")
        notes.append(f"{counted(len(rest), 'more part')} with {left} are left out. The JSON report has every node.")
    return PartitionView(_band(nodes), blocks, 1 + max(block.lane for block in blocks), " ".join(notes))


def _units(nodes: Sequence[PlacedNode]) -> list[_Unit]:
    """Give each node its block. Nodes on Arm share one when the same number of hand-overs comes before them."""
    units = [(True, index) if node.subgraph is None else (False, node.subgraph) for index, node in enumerate(nodes)]
    feeders = _feeders(nodes, units)
    stages: dict[_Unit, int] = {}
    for unit in _in_order(feeders):
        steps = (stages.get(feeder, 0) + (not (feeder[0] and unit[0])) for feeder in feeders[unit])
        stages[unit] = max(steps, default=0)
    return [(True, stages[unit]) if unit[0] else unit for unit in units]


def _feeders(nodes: Sequence[PlacedNode], units: Sequence[_Unit]) -> dict[_Unit, dict[_Unit, None]]:
    feeders: dict[_Unit, dict[_Unit, None]] = {unit: {} for unit in units}
    for unit, node in zip(units, nodes, strict=True):
        feeders[unit].update((units[i], None) for i in node.inputs if 0 <= i < len(units) and units[i] != unit)
    return feeders


def _in_order(feeders: dict[_Unit, dict[_Unit, None]]) -> list[_Unit]:
    try:
        return list(graphlib.TopologicalSorter(feeders).static_order())
    except graphlib.CycleError:  # A saved report may hold anything.
        return list(feeders)


def _reasons(nodes: Sequence[PlacedNode], reasons: dict[str, str]) -> list[Reason]:
    groups: dict[str, list[PlacedNode]] = {}
    for node in nodes:
        groups.setdefault(reasons.get(node.node) or _predicted(node), []).append(node)
    return [
        Reason(operator_counts(n.op for n in group), text, [n.node for n in group[:_NAMES]], len(group[_NAMES:]))
        for text, group in groups.items()
    ]


def _predicted(node: PlacedNode) -> str:
    return node.predicted_reason and f"{node.predicted_reason} (predicted)"


def _band(nodes: Sequence[PlacedNode]) -> list[Slice]:
    """A slice with any node on Arm is drawn as Arm, so that one node among thousands stays visible."""
    count = min(len(nodes), _SLICES)
    parts = (nodes[index * len(nodes) // count : (index + 1) * len(nodes) // count] for index in range(count))
    tones = ("warn" if any(node.subgraph is None for node in part) else "plain" for part in parts)
    slices, start = [], 0
    for tone, group in groupby(tones):
        width = len(list(group))
        slices.append(Slice(round(100 * start / count, 2), round(100 * width / count, 2), tone))
        start += width
    return slices

"""Gathers a run's options, offload counts and layer cycles."""

from __future__ import annotations

from itertools import groupby

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import ArmNode, Layer, Offload
from tidldiag.knowledge.reference import reference


def add_options(run: RunLog) -> None:
    options = run.having("option", "name")
    run.options = {str(event.fields["name"]): str(event.fields.get("value", "")) for event in options}


def add_offload(run: RunLog) -> None:
    summaries = run.of_kind("partition_summary")
    counts = {name: value for event in summaries for name, value in event.fields.items() if isinstance(value, int)}
    if "offloaded" in counts and "on_arm" in counts:
        counts["total"] = counts["offloaded"] + counts["on_arm"]
    nodes = _arm_nodes(run.of_kind("node_on_arm"))
    if counts or nodes:
        run.offload = Offload(counts.get("offloaded"), counts.get("total"), counts.get("subgraphs"), nodes)
    if "offloaded" in counts and "total" in counts:
        offloaded, total = counts["offloaded"], counts["total"]
        basis = next(event for event in reversed(summaries) if "offloaded" in event.fields)
        percent = round(100 * offloaded / total, 1) if total > 0 else 0.0
        event = derive("offload", basis, offloaded=offloaded, total=total, on_arm=total - offloaded, percent=percent)
        if "subgraphs" in counts:
            event.fields["subgraphs"] = counts["subgraphs"]
        run.events.append(event)


def _arm_nodes(events: list[Event]) -> tuple[ArmNode, ...]:
    """A node may be reported twice, in a message and in the summary table."""
    nodes: dict[object, ArmNode] = {}
    for event in events:
        op, node, reason = (str(event.fields.get(name, "")) for name in ("op", "node", "reason"))
        if "kernel_h" in event.fields:
            reason = f"{event.fields['kernel_h']}x{event.fields.get('kernel_w', '?')} kernel: {reason}"
        known = nodes.get(node, ArmNode("", "", ""))
        nodes[node or event] = ArmNode(op or known.op, node, reason or known.reason)
    named = {node.op for node in nodes.values() if node.node}
    return tuple(node for node in nodes.values() if node.node or node.op not in named)


def add_layers(run: RunLog) -> None:
    """Keep each subgraph's first cycle table."""
    subgraphs = run.offload.subgraphs if run.offload and run.fact("mode") != "compile" else None
    names = reference()["layer_types"]
    seen: dict[object, int] = {}
    layers = []
    tables = groupby(
        run.having("layer_cycles", "table", "layer", "cycles"), key=lambda row: (row.source, row.fields["table"])
    )
    for position, (_, group) in enumerate(tables):
        rows = list(group)
        # At inference the subgraphs take turns. Otherwise only their layers tell them apart.
        identity = position % subgraphs if subgraphs else tuple(row.fields["layer"] for row in rows)
        if identity in seen:
            continue
        seen[identity] = len(seen)
        for row in rows:
            layer = int(row.fields["layer"])
            number = row.fields.get("layer_type", run.layer_types.get((position, layer), ""))
            name = names.get(int(number), str(number)) if str(number).isdecimal() else str(number)
            layers.append(Layer(seen[identity], layer, name, int(row.fields["cycles"]), row.line))
    run.layers = tuple(layers)

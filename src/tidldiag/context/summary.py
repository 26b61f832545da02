"""Gathers a run's options and offload counts."""

from __future__ import annotations

import re

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.context.tables import OPERATORS
from tidldiag.core.events import Event
from tidldiag.core.results import ArmNode, Offload


def add_options(run: RunLog) -> None:
    options = run.having("option", "name")
    run.options = {str(event.fields["name"]): str(event.fields.get("value", "")) for event in options}


def add_offload(run: RunLog) -> None:
    summaries = run.of_kind("partition_summary")
    counts = {name: value for event in summaries for name, value in event.fields.items() if isinstance(value, int)}
    if "offloaded" in counts and "on_arm" in counts:
        # TFLite's closing line leaves out the nodes that the limit on subgraphs dropped, but its table has them.
        table = [event.fields for event in summaries if event.messages[-1].rule == "partition_summary__c7x_row"]
        accepted = table[-1].get("offloaded", counts["offloaded"]) if table else counts["offloaded"]
        counts["total"] = int(accepted) + counts["on_arm"]
    if counts.get("offloaded") == 0 and "subgraphs" in counts:
        counts["subgraphs"] = 0  # TFLite's table counts from 1.
    for kind in ("node_on_arm", "layer_refused", "slow_layer"):
        _add_statements(run.having(kind, "reason"))
        _add_rewrites(run.of_kind(kind))
    # The stand-alone importer words a refusal in the same way, but has no Arm to fall back on.
    nodes = () if run.fact("runtime") == "tidlrt" else _arm_nodes(run.of_kind("node_on_arm"))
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


def _reason(event: Event) -> str:
    """Return a node's reason without its layer's number, and with the kernel and stride that the grammars take out."""
    reason = re.sub(OPERATORS().layer_prefix, "", str(event.fields.get("reason", "")))
    if "kernel_h" not in event.fields:
        return reason
    kernel, stride = (
        "x".join(str(event.fields.get(f"{name}_{axis}", "?")) for axis in "hw") for name in ("kernel", "stride")
    )
    return f"{kernel} kernel with stride {stride}: {reason}"


def _add_statements(events: list[Event]) -> None:
    """Give each event its reason, after the operators that share that reason."""
    operators: dict[str, dict[str, None]] = {}
    for event in events:
        if op := event.fields.get("op"):
            operators.setdefault(_reason(event), {})[str(op)] = None
    for event in events:
        reason = _reason(event)
        subject = ", ".join(operators.get(reason, ())) or event.fields.get("node")
        statement = f"{subject}: {reason}" if subject else reason
        event.fields = event.fields | {"statement": statement.rstrip(". ")}


def _add_rewrites(events: list[Event]) -> None:
    """Give each event the first row of the `rewrites` table that fits its operator and reason."""
    for event in events:
        op, reason = event.fields.get("op"), _reason(event).lower()
        rows = OPERATORS().rewrites
        if row := next((row for row in rows if row.op in (op, "any") and row.says in reason), None):
            event.fields = event.fields | {"reproduced_rewrite" if row.reproduced else "rewrite": row.to}


def _arm_nodes(events: list[Event]) -> tuple[ArmNode, ...]:
    """A node may be reported twice, in a message and in the summary table."""
    nodes: dict[object, ArmNode] = {}
    for event in events:
        op, node, reason = str(event.fields.get("op", "")), str(event.fields.get("node", "")), _reason(event)
        known = nodes.get(node, ArmNode("", "", ""))
        nodes[node or event] = ArmNode(op or known.op, node, reason or known.reason)
    # One line may give an operator's reason without a name, and the next the name without a reason.
    reasons = {node.op: node.reason for node in nodes.values() if not node.node}
    nodes = {key: ArmNode(n.op, n.node, n.reason or reasons.get(n.op, "")) for key, n in nodes.items()}
    named = {node.op for node in nodes.values() if node.node}
    return tuple(node for node in nodes.values() if node.node or node.op not in named)

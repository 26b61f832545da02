"""Words a model and its predicted partition as events. knowledge_base/events/model.yaml declares their fields."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from tidldiag.core.events import Event, Value, observation
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.operator_limits import Refusal
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.reason_ranking import ranked_reasons
from tidldiag.knowledge.reference import reference

# How many reasons get a finding of their own. The others share one, so their events carry the advice in their text.
_OWN_FINDINGS = 3
_OWN_FINDINGS_IF_CUTTING = 5


def outline(file: str, ir_version: int, graph: Graph, *rewritten: Graph) -> Iterator[Event]:
    """Yield what holds whatever the model is compiled for. `rewritten` may have further names of the same model."""
    counts = [len(one.nodes) for one in rewritten if len(one.nodes) != len(graph.nodes)]
    seen = f" ({counts[0]} after ONNX Runtime's optimizations, which is what TIDL gets)" if counts else ""
    text = f"{len(graph.nodes)} nodes{seen}, opset {graph.opset}, IR version {ir_version}"
    nodes = [node for one in (graph, *rewritten) for node in one.nodes]
    names = dict.fromkeys(name for node in nodes for name in (node.label, *node.outputs))
    fields: dict[str, Value] = {"file": file, "nodes": len(graph.nodes), "opset": graph.opset, "ir": ir_version}
    fields["fixed_file"] = f"{Path(file).stem}_fixed.onnx"
    yield observation("model_summary", "info", "graph", text, **fields, names=json.dumps(list(names)))
    for role, tensors in (("input", graph.variable_inputs()), ("output", list(map(graph.tensor, graph.outputs)))):
        for tensor in tensors:
            event = observation("model_tensor", "info", tensor.name, f"{tensor.type} {tensor}", role=role)
            event.fields |= {"name": tensor.name, "type": tensor.type}
            if tensor.shape is not None:
                event.fields["shape"] = "x".join(map(str, tensor.shape))
            yield event


def partition(prediction: Prediction, is_checked: bool) -> Iterator[Event]:
    graph, found = prediction.graph, prediction.partition
    total, offloaded = len(graph.nodes), len(graph.nodes) - len(found.on_arm)
    counts: dict[str, Value] = {
        "offloaded": offloaded,
        "total": total,
        "percent": round(100 * offloaded / total, 1) if total else 0.0,
        "subgraphs": len(found.subgraphs),
        "wanted": found.wanted,
        "sdk": prediction.target.sdk,
        "checked": int(is_checked),
        "optimization_known": int(prediction.not_optimized is None),
    }
    text = f"predicted: {offloaded} of {total} nodes offloaded; subgraphs: {len(found.subgraphs)}"
    yield observation("predicted_offload", "info", "graph", text, **counts)
    yield from _reasons(prediction)
    subgraph = {node: number for number, group in enumerate(found.subgraphs) for node in group}
    position = {node: number for number, node in enumerate(graph.order)}
    for node in graph.order:
        refusal = found.on_arm.get(node)
        text = _on_arm(node, refusal.actual) if refusal else f"{node.op}: predicted in subgraph {subgraph[node]}"
        inputs = " ".join(str(position[source]) for source in dict.fromkeys(graph.before(node)))
        event = observation("predicted_node", "info", node.label, text, node=node.label, op=node.op, inputs=inputs)
        event.fields |= _refusal_fields(refusal) if refusal else {"subgraph": subgraph[node]}
        yield event


def _reasons(prediction: Prediction) -> Iterator[Event]:
    table = reference()["operator_limits"]
    sorts = {row["id"]: row.get("sort", "limit") for row in prediction.target.limits.rows}
    sorts |= {reason: row["sort"] for reason, row in table["placements"].items()}
    for rank, reason in enumerate(ranked_reasons(prediction.graph, prediction.partition), 1):
        node = reason.nodes[0]
        refusal = prediction.partition.on_arm[node]
        sort, text = sorts[refusal.reason], _on_arm(node, refusal.actual)
        if sort == "lesser" or (
            sort != "dropped" and rank > (_OWN_FINDINGS_IF_CUTTING if reason.cuts else _OWN_FINDINGS)
        ):
            sort, text = "lesser", f"{_on_arm(node, refusal.why)}. What to do: {refusal.advice}"
        event = observation("predicted_reason", "info", node.label, text, node=node.label, op=node.op, sort=sort)
        event.fields |= _refusal_fields(refusal)
        event.fields |= {"rank": rank, "nodes": len(reason.nodes), "place": reason.place, "cuts": reason.cuts}
        if node.captured is None:  # The arithmetic in a body is not counted.
            event.fields["work_percent"] = round(100 * reason.share)
        yield event


def _on_arm(node: Node, because: str) -> str:
    return f"{node.op}, predicted on Arm: {because}"


def _refusal_fields(refusal: Refusal) -> dict[str, Value]:
    return {name: int(value) if value is True else value for name, value in refusal._asdict().items() if value}

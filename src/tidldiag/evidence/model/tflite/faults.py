"""Finds what stops the compile of a TFLite model, by the table `tflite-faults`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tidldiag.core.events import Event, observation
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.layer_view import Subgraph
from tidldiag.evidence.model.operator_limits import MALFORMED
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tflite.tables import TFLITE_FAULTS, Fault
from tidldiag.knowledge.rules.templates import evaluate, sentence

_STAGES = {"all": "load", "unlisted": "parsing", "parsed": "parsing"}  # The other rows are about the import.
# The reasons for which TIDL refuses a node before it reads its weights.
_UNPARSED = ("on-deny-list", "not-on-allow-list", "detector-needs-four-axes", "not-with-own-scales")


def faults_of(prediction: Prediction) -> Iterator[Event]:
    """Yield an event for each place that has a row's form. The first of each row counts them all."""
    scopes, loads = _scopes(prediction), True
    for name, row in TFLITE_FAULTS().items():
        stage = _STAGES.get(row.nodes, "import")
        if stage == "import" and not loads:  # The cure changes the graph, and so its subgraphs.
            continue
        found = [scope for scope in scopes[row.nodes] if _holds(row, scope)]
        loads &= not (found and stage == "load")
        for scope in found:
            node = scope["node"]
            event = observation("model_tflite_fault", "error", node.name, node.op, node=node.name, op=node.op)
            event.fields |= {"row": name, "stage": stage, "code": node.attr["code"]}
            if scope is found[0]:
                event.fields |= {part: sentence(getattr(row, part), scope) for part in ("form", "cause", "advice")}
                event.fields |= {"step": row.step, "places": len(found), "only_sometimes": int(row.only_sometimes)}
            yield event


def _scopes(prediction: Prediction) -> dict[str, list[dict[str, Any]]]:
    """Return, for each value of a row's `nodes`, the names that the row may use at each of those nodes."""
    graph, partition = prediction.graph, prediction.partition
    views = Subgraph(graph, graph.nodes)
    scopes = {node: {"node": views[node], "computed": graph.producer} for node in graph.nodes}
    reasons = {node: refusal.reason for node, refusal in partition.on_arm.items()}
    unread = {*partition.replaced, *(node for match in partition.patterns for node in match.nodes)}
    read = [node for node in graph.nodes if node not in unread]
    return {
        "all": list(scopes.values()),
        "unlisted": [scopes[node] for node, reason in reasons.items() if reason == "not-on-allow-list"],
        "parsed": [scopes[node] for node in read if reasons.get(node) not in _UNPARSED],
        "refused": [scopes[node] for node in read if node in reasons and reasons[node] not in _UNPARSED],
        "offloaded": [scopes[node] for node in read if node not in reasons],
        "first": [scopes[group[0]] | _about_subgraph(group, prediction) for group in partition.subgraphs],
    }


def _about_subgraph(group: list[Node], prediction: Prediction) -> dict[str, Any]:
    graph = prediction.graph
    replaced = () if prediction.target.options.get("prototxt") else prediction.partition.replaced
    entering, leaving = (
        [tensor for tensor in map(graph.tensor, names) if not tensor.is_constant] for names in graph.border(group)
    )
    detector = {*replaced, *(head for node in replaced for head in graph.before(node))}
    steps = [node for node in replaced if node in prediction.partition.subgraph_of]
    ends_detector = max(steps, key=lambda node: node.index, default=None) in group
    return {
        "entering": entering,
        "leaving": leaving,
        "members": len(group),
        "splits_detector": ends_detector and not detector.issubset(group),
    }


def _holds(row: Fault, scope: dict[str, Any]) -> bool:
    try:
        return (not row.ops or scope["node"].op in row.ops) and bool(evaluate(row.when, scope))
    except MALFORMED:  # The node lacks what the condition reads.
        return False

"""Names the node on Arm that receives a tensor from a subgraph, when ONNX Runtime reports a failure in one."""

from __future__ import annotations

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import PARTITIONING

_BLOCKED_LAYOUT = "_nchwc"  # ONNX Runtime gives this name to its own versions of a Conv or pool on x86.


def add_boundary(run: RunLog, prediction: Prediction) -> None:
    """Add the event `model_boundary`. Where the log names no node, the first that could fail in that way is taken."""
    failures = [event for event in run.events if event.level == "error" and event.origin == "runtime"]
    if not failures:
        return
    fed = _fed_by_subgraphs(prediction)
    names = {failure.fields.get("node") for failure in failures}
    exact = [node for node in fed if node.label in names]
    ops = {op for failure in failures for op in PARTITIONING().boundary_suspects.get(failure.kind, ())}
    candidates = exact if exact or naming_a_node(run) else [node for node in fed if node.op in ops]
    if candidates:
        event = dict(zip(prediction.graph.order, run.of_kind("predicted_node"), strict=True))[candidates[0]]
        after, others = fed[candidates[0]].label, len(candidates) - 1
        run.events.append(derive("model_boundary", event, **event.fields, after=after, others=others))


def naming_a_node(run: RunLog) -> list[Event]:
    """Return the failures at a boundary that name a node of the model, and not one that ONNX Runtime made."""
    suspects = PARTITIONING().boundary_suspects
    return [
        event
        for event in run.of_kind(*suspects)
        if event.fields.get("op") in suspects[event.kind]
        and event.fields.get("node")
        and _BLOCKED_LAYOUT not in str(event.fields["node"])
    ]


def _fed_by_subgraphs(prediction: Prediction) -> dict[Node, Node]:
    """Return each node on Arm that a subgraph's tensor gets to, with the offloaded node that the tensor comes from."""
    on_arm = prediction.partition.on_arm
    fed: dict[Node, Node] = {}
    for node in on_arm:
        for source in prediction.graph.before(node):
            if source not in on_arm or source in fed:
                fed.setdefault(node, fed.get(source, source))
    return fed

"""Names the node on Arm that receives a tensor from a subgraph, when ONNX Runtime reports a failure in one."""

from __future__ import annotations

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.knowledge.reference import reference

_BLOCKED_LAYOUT = "_nchwc"  # ONNX Runtime gives this name to its own versions of a Conv or pool on x86.


def add_boundary(run: RunLog) -> None:
    """Where the log names no node of the model, the first that could give such a failure is taken."""
    failures = [event for event in run.events if event.level == "error" and event.origin == "runtime"]
    if not failures:
        return
    fed = _fed_by_subgraphs(run.of_kind("predicted_node"))
    names = {failure.fields.get("node") for failure in failures}
    exact = [node for node in fed if node.fields["node"] in names]
    suspects = reference()["partitioning"]["boundary_suspects"]
    ops = {op for failure in failures for op in suspects.get(failure.kind, ())}
    candidates = exact if exact or naming_a_node(run) else [node for node in fed if node.fields["op"] in ops]
    if candidates:
        node = candidates[0]
        own = {name: value for name, value in node.fields.items() if name != "inputs"}
        after = fed[node].fields["node"]
        run.events.append(derive("model_boundary", node, **own, after=after, others=len(candidates) - 1))


def naming_a_node(run: RunLog) -> list[Event]:
    """Return the failures at a boundary that name a node of the model, and not one that ONNX Runtime made."""
    suspects = reference()["partitioning"]["boundary_suspects"]
    return [
        event
        for event in run.of_kind(*suspects)
        if event.fields.get("op") in suspects[event.kind]
        and event.fields.get("node")
        and _BLOCKED_LAYOUT not in str(event.fields["node"])
    ]


def _fed_by_subgraphs(nodes: list[Event]) -> dict[Event, Event]:
    """Return each node on Arm that a subgraph's tensor gets to, with the offloaded node that the tensor comes from."""
    fed: dict[Event, Event] = {}
    for node in (node for node in nodes if "reason" in node.fields):
        for source in (nodes[int(position)] for position in str(node.fields["inputs"]).split()):
            if "subgraph" in source.fields or source in fed:
                fed.setdefault(node, fed.get(source, source))
    return fed

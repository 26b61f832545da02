"""Completes a run with what a model shows. What a log or the artifacts observed overrides what is predicted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import ArmNode, Detail, Offload, PlacedNode
from tidldiag.core.text import printable
from tidldiag.evidence.model.boundary import add_boundary, naming_a_node
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.tables import PARTITIONING

_OUTLINE = ("model_summary", "model_tensor")
_TENSORS_LISTED = 8
_COUNT_SLACK = 0.1  # Builds of ONNX Runtime optimize a graph to slightly different sizes.


def add_model(run: RunLog, model: ReadModel) -> ReadModel:
    """Hold the model's events against the run's others. Return the model, with no prediction if the log is not its."""
    run.details += _details(run)
    prediction = model.prediction
    if prediction is None:
        return model
    if mismatch := next(_mismatches(run, model, prediction), None):
        run.events = [event for event in run.events if event.origin != "model" or event.kind in _OUTLINE]
        run.events.append(mismatch)
        return model._replace(prediction=None)
    passed = _stages_passed(run)
    run.events = [event for event in run.events if event.origin != "model" or event.fields.get("stage") not in passed]
    add_boundary(run, prediction)
    if run.offload:
        _compare_partitions(run, run.offload, prediction)
    else:
        run.offload, run.partition = _offload(prediction), _placed_nodes(prediction)
    return model


def _details(run: RunLog) -> Iterator[Detail]:
    for summary in run.of_kind("model_summary"):
        yield Detail("Model", "graph", summary.text)
    for role in ("input", "output"):
        tensors = [event for event in run.of_kind("model_tensor") if event.fields["role"] == role]
        yield from (Detail("Model", f"{role} `{event.location}`", event.text) for event in tensors[:_TENSORS_LISTED])
        if len(tensors) > _TENSORS_LISTED:
            yield Detail("Model", f"other {role}s", str(len(tensors) - _TENSORS_LISTED))


def _mismatches(run: RunLog, model: ReadModel, prediction: Prediction) -> Iterator[Event]:
    """Yield each sign that the log is of another model, citing the log's line."""
    opset, total = model.stored.opset, len(prediction.graph.nodes)
    for event in run.having("model_opset", "opset"):
        if event.fields["opset"] != opset:
            yield derive("model_mismatch", event, what="opset", in_log=event.fields["opset"], in_model=opset)
    fewest, most = sorted((len(model.stored.nodes), total))
    if prediction.not_optimized:
        fewest = 0
    for event in (event for event in run.having("offload", "total") if event.origin != "artifacts"):
        if not fewest * (1 - _COUNT_SLACK) <= int(event.fields["total"]) <= most * (1 + _COUNT_SLACK):
            yield derive("model_mismatch", event, what="nodes", in_log=event.fields["total"], in_model=total)
    named = [event for event in run.having("node_on_arm", "node") if event.fields["node"]] + naming_a_node(run)
    if named and not prediction.not_optimized and model.names().isdisjoint(event.fields["node"] for event in named):
        yield derive("model_mismatch", named[0], what="node", in_log=named[0].fields["node"])


def _stages_passed(run: RunLog) -> set[str]:
    """Return the stages of a compile that the log shows to have finished, whatever was predicted for them."""
    imported = any(phase not in ("setup", "import") for phase in run.phases)
    compiled = sum(event.count for event in run.of_kind("subgraph_compiled"))
    subgraphs = run.offload.subgraphs if run.offload else None
    has_networks = run.fact("mode") != "compile" and run.of_kind("artifact_tensor")
    if run.fact("mode") == "inference" or has_networks or compiled >= (subgraphs or 1):
        return {"load", "parsing", "import", "calibration"}
    if imported and not _has_more_subgraphs(run):
        return {"load", "parsing", "import"}
    if run.offload and run.offload.offloaded is not None:
        return {"load", "parsing"}
    return {"load"} if run.of_kind("model_opset") else set()


def _has_more_subgraphs(run: RunLog) -> bool:
    """Subgraphs are imported in turn, so a compile that failed may have got past the first and not the second."""
    has_failed = any(event.level == "error" and event.origin != "model" for event in run.events)
    return has_failed and bool(run.offload and (run.offload.subgraphs or 0) > 1)


def _compare_partitions(run: RunLog, seen: Offload, prediction: Prediction) -> None:
    """Mark the prediction as confirmed or contradicted, and keep those of its reasons that fit what was observed."""
    summary = run.of_kind("predicted_offload")[0]
    is_logged = any(event.origin != "artifacts" for event in run.of_kind("offload", "node_on_arm", "partition_summary"))
    summary.fields["observed_in"] = "log" if is_logged else "artifacts"
    reasons = {_label(node): refusal.why for node, refusal in prediction.partition.on_arm.items()}
    named = {node.node for node in seen.on_arm} | {node.node for node in run.partition if node.subgraph is None}
    named.discard("")
    predicted = len(prediction.partition.on_arm)
    observed = None if seen.total is None or seen.offloaded is None else seen.total - seen.offloaded
    if observed is None:
        agrees = named <= reasons.keys()
    else:
        agrees = observed == predicted and seen.subgraphs in (None, len(prediction.partition.subgraphs))
        agrees |= (observed, seen.subgraphs) == prediction.partition.in_table
    if not agrees:
        summary.fields["contradicted"] = 1
        # A log that names no node, as a board's, leaves room for every predicted one if it counts as many on Arm.
        if named or (observed or 0) < predicted:
            reasons = {node: why for node, why in reasons.items() if node in named}
        _drop_refuted(run, set(reasons), named)
    elif seen.offloaded is not None:
        summary.fields["confirmed"] = 1
        if run.of_kind("tflite_concat_refused"):  # From such a node on, TIDL's table has the wrong nodes and reasons.
            run.events = [event for event in run.events if event.kind != "node_on_arm"]
            run.offload = replace(seen, on_arm=_offload(prediction).on_arm)
    if run.partition:
        cuts = {_label(node): why for node, why in _cuts(prediction).items()} if agrees else {}
        why = {True: reasons, False: cuts}
        run.partition = tuple(
            replace(node, predicted_reason=why[node.subgraph is None].get(node.node, "")) for node in run.partition
        )
    elif agrees:
        run.partition = _placed_nodes(prediction)


def _drop_refuted(run: RunLog, still_on_arm: set[str], seen_on_arm: set[str]) -> None:
    """Drop the predicted reasons that no longer fit, and the wrong forms of nodes that were seen to stay on Arm."""

    def fits(event: Event) -> bool:
        if event.kind in ("predicted_reason", "predicted_node"):
            return event.fields["node"] in still_on_arm
        return event.kind != "model_wrong_form" or event.fields["node"] not in seen_on_arm

    run.events = list(filter(fits, run.events))
    for event in run.of_kind("predicted_reason"):
        event.fields["seen"] = int(event.fields["node"] in seen_on_arm)


def _offload(prediction: Prediction) -> Offload:
    partition, total = prediction.partition, len(prediction.graph.nodes)
    on_arm = tuple(ArmNode(printable(n.op), _label(n), printable(why.why)) for n, why in partition.on_arm.items())
    return Offload(total - len(on_arm), total, len(partition.subgraphs), on_arm, "predicted")


def _placed_nodes(prediction: Prediction) -> tuple[PlacedNode, ...]:
    graph, partition = prediction.graph, prediction.partition
    position = {node: number for number, node in enumerate(graph.order)}
    reasons = _cuts(prediction) | {node: refusal.why for node, refusal in partition.on_arm.items()}
    return tuple(
        PlacedNode(
            op=printable(node.op),
            node=_label(node),
            subgraph=partition.subgraph_of.get(node),
            inputs=tuple(position[source] for source in dict.fromkeys(graph.before(node))),
            predicted_reason=printable(reasons.get(node, "")),
        )
        for node in graph.order
    )


def _cuts(prediction: Prediction) -> dict[Node, str]:
    """Return the reason for each node that starts a subgraph only because the one before is full."""
    why = PARTITIONING().notices["full-subgraph"].format(most=prediction.partition.most_nodes)
    return dict.fromkeys(prediction.partition.size_cuts, why)


def _label(node: Node) -> str:
    return printable(node.label)

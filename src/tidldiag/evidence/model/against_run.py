"""Completes a run with what a model shows. What a log observed overrides what is predicted."""

from __future__ import annotations

import json
from collections.abc import Iterator

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import ArmNode, Detail, Offload, PlacedNode
from tidldiag.evidence.model.boundary import add_boundary, naming_a_node

_OUTLINE = ("model_summary", "model_tensor")
_TENSORS_LISTED = 8
_COUNT_SLACK = 0.1  # Builds of ONNX Runtime optimize a graph to slightly different sizes.


def add_model(run: RunLog) -> None:
    """Called once the run has the model's events."""
    run.details += _details(run)
    predicted = next(iter(run.of_kind("predicted_offload")), None)
    if predicted is None:
        return
    mismatches = list(_mismatches(run, predicted))
    if mismatches:
        run.events = [event for event in run.events if event.origin != "model" or event.kind in _OUTLINE]
        run.events += mismatches[:1]
        return
    passed = _stages_passed(run)
    run.events = [event for event in run.events if event.origin != "model" or event.fields.get("stage") not in passed]
    add_boundary(run)
    nodes = run.of_kind("predicted_node")
    if _is_contradicted(run, predicted):
        _keep_observed_reasons(run, predicted)
        return
    run.partition = run.partition or tuple(map(_placed, nodes))
    on_arm = tuple(_arm_node(node) for node in nodes if "reason" in node.fields)
    offloaded, total, subgraphs = (int(predicted.fields[name]) for name in ("offloaded", "total", "subgraphs"))
    if run.offload is None:
        run.offload = Offload(offloaded, total, subgraphs, on_arm, "predicted")
    elif run.offload.offloaded is not None:
        predicted.fields["confirmed"] = 1


def _details(run: RunLog) -> Iterator[Detail]:
    for summary in run.of_kind("model_summary"):
        yield Detail("Model", "graph", summary.text)
    for role in ("input", "output"):
        tensors = [event for event in run.of_kind("model_tensor") if event.fields["role"] == role]
        yield from (Detail("Model", f"{role} `{event.location}`", event.text) for event in tensors[:_TENSORS_LISTED])
        if len(tensors) > _TENSORS_LISTED:
            yield Detail("Model", f"other {role}s", str(len(tensors) - _TENSORS_LISTED))


def _mismatches(run: RunLog, predicted: Event) -> Iterator[Event]:
    """Yield each sign that the log is of another model, citing the log's line."""
    summary = run.of_kind("model_summary")[0]
    for event in run.having("model_opset", "opset"):
        if event.fields["opset"] != summary.fields["opset"]:
            yield derive(
                "model_mismatch", event, what="opset", in_log=event.fields["opset"], in_model=summary.fields["opset"]
            )
    sizes = sorted(int(size) for size in (summary.fields["nodes"], predicted.fields["total"]))
    if not predicted.fields.get("optimization_known"):
        sizes[0] = 0
    for event in (event for event in run.having("offload", "total") if event.origin != "artifacts"):
        if not sizes[0] * (1 - _COUNT_SLACK) <= int(event.fields["total"]) <= sizes[1] * (1 + _COUNT_SLACK):
            yield derive(
                "model_mismatch", event, what="nodes", in_log=event.fields["total"], in_model=predicted.fields["total"]
            )
    names = set(json.loads(str(summary.fields["names"])))
    named = [event for event in run.having("node_on_arm", "node") if event.fields["node"]] + naming_a_node(run)
    if (
        named
        and predicted.fields.get("optimization_known")
        and not any(event.fields["node"] in names for event in named)
    ):
        yield derive("model_mismatch", named[0], what="node", in_log=named[0].fields["node"])


def _stages_passed(run: RunLog) -> set[str]:
    """Return the stages of a compile that the log shows to have finished, whatever was predicted for them."""
    imported = any(phase not in ("setup", "import") for phase in run.phases)
    if run.fact("mode") == "inference" or (imported and not _has_more_subgraphs(run)):
        return {"load", "parsing", "import"}
    if run.offload and run.offload.offloaded is not None:
        return {"load", "parsing"}
    return {"load"} if run.of_kind("model_opset") else set()


def _has_more_subgraphs(run: RunLog) -> bool:
    """Subgraphs are imported in turn, so a compile that failed may have got past the first and not the second."""
    has_failed = any(event.level == "error" and event.origin != "model" for event in run.events)
    return has_failed and bool(run.offload and (run.offload.subgraphs or 0) > 1)


def _is_contradicted(run: RunLog, predicted: Event) -> bool:
    if run.offload is None:
        return False
    seen = run.offload
    on_arm = {node.fields["node"] for node in run.of_kind("predicted_node") if "reason" in node.fields}
    if seen.offloaded is None or seen.total is None:
        return any(node.node and node.node not in on_arm for node in seen.on_arm)
    predicted_on_arm = int(predicted.fields["total"]) - int(predicted.fields["offloaded"])
    return seen.total - seen.offloaded != predicted_on_arm or seen.subgraphs not in (
        None,
        predicted.fields["subgraphs"],
    )


def _keep_observed_reasons(run: RunLog, predicted: Event) -> None:
    """A predicted reason stands only if the log too has its worst node on Arm."""
    named = {node.node for node in run.offload.on_arm} if run.offload else set()
    kinds = ("predicted_reason", "predicted_node")
    run.events = [event for event in run.events if event.kind not in kinds or event.fields["node"] in named]
    predicted.fields["contradicted"] = 1


def _placed(node: Event) -> PlacedNode:
    subgraph = int(node.fields["subgraph"]) if "subgraph" in node.fields else None
    inputs = tuple(map(int, str(node.fields["inputs"]).split()))
    return PlacedNode(str(node.fields["op"]), str(node.fields["node"]), subgraph, inputs)


def _arm_node(node: Event) -> ArmNode:
    return ArmNode(str(node.fields["op"]), str(node.fields["node"]), str(node.fields["why"]))

"""Words a model and its predicted partition as events. knowledge_base/events/model.yaml declares their fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tidldiag.core.events import Event, Value, observation
from tidldiag.evidence.model.input_sizes import shape_arguments
from tidldiag.evidence.model.operator_limits import Refusal
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.reason_ranking import Reason, ranked_reasons
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import option_key
from tidldiag.evidence.model.wrong_forms import WrongForm

# How many reasons get a finding of their own. The others share one, so their events carry the advice in their text.
_OWN_FINDINGS = 3
_OWN_FINDINGS_IF_CUTTING = 5


def outline(model: ReadModel, format_name: str) -> Iterator[Event]:
    """Yield what holds whatever the model is compiled for."""
    graph, path = model.stored, Path(model.path)
    fields: dict[str, Value] = {"file": model.path, "format": format_name, "nodes": len(graph.nodes)}
    fields["fixed_file"] = f"{path.stem}_fixed.{format_name}"
    text = f"{len(graph.nodes)} nodes"
    if model.prediction and (received := len(model.prediction.graph.nodes)) != len(graph.nodes):
        text += f" ({received} after ONNX Runtime's optimizations, which is what TIDL gets)"
    if graph.opset or graph.ir_version:
        text += f", opset {graph.opset}, IR version {graph.ir_version}"
        fields |= {"opset": graph.opset, "ir": graph.ir_version}
    yield observation("model_summary", "info", "graph", text, **fields)
    for role, tensors in (("input", graph.variable_inputs()), ("output", list(map(graph.tensor, graph.outputs)))):
        for tensor in tensors:
            event = observation("model_tensor", "info", tensor.name, f"{tensor.type} {tensor}", role=role)
            event.fields |= {"name": tensor.name, "type": tensor.type}
            if tensor.shape is not None:
                event.fields["shape"] = "x".join(map(str, tensor.shape))
            yield event


def fix_arguments(prediction: Prediction, version: str | None, given: Mapping[str, object]) -> Iterator[Event]:
    """Yield the words with which `tidldiag fix` predicts for the same compile. `given` has the user's own options."""
    target = prediction.target
    options = {option_key(name): value for name, value in target.options.items() if value}
    known = {key for name in target.options for key in PARTITIONING().options[name]}
    options |= {key: str(value) for key, value in given.items() if key not in known}
    arguments = [("--shape", value) for value in shape_arguments(prediction.stored.variable_inputs()).values()]
    arguments += [("--sdk", version or ""), ("--soc", target.soc or "")]
    arguments += [("--option", f"{key}={value}") for key, value in options.items()]
    for word in (word for argument in arguments if argument[1] for word in argument):
        yield observation("model_fix_word", "info", "graph", word, word=word)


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
        "tools": prediction.target.tools,
        "checked": int(is_checked),
        "optimization_known": int(prediction.not_optimized is None),
    }
    text = f"predicted: {offloaded} of {total} nodes offloaded; subgraphs: {len(found.subgraphs)}"
    yield observation("predicted_offload", "info", "graph", text, **counts)
    reasons = ranked_reasons(graph, found)
    yield from _reasons(reasons, prediction)
    worst = {reason.nodes[0] for reason in reasons}
    told = {found.on_arm[node].reason: found.on_arm[node].actual for node in worst}  # A finding's title has these.
    for node in found.size_cuts:
        text = f"{node.op}: predicted to start subgraph {found.subgraph_of[node]}"
        yield observation("predicted_size_cut", "info", node.label, text, node=node.label, most=found.most_nodes)
    for node in graph.order:
        refusal, subgraph = found.on_arm.get(node), found.subgraph_of.get(node, 0)
        text = f"{node.op}, predicted on Arm" if refusal else f"{node.op}: predicted in subgraph {subgraph}"
        event = observation("predicted_node", "info", node.label, text, node=node.label, op=node.op)
        event.fields |= _refusal_fields(refusal) if refusal else {"subgraph": subgraph}
        if node in worst:
            event.fields["is_worst"] = 1
        elif refusal and refusal.actual != told[refusal.reason]:
            event.text += f": {refusal.actual}"
        yield event


def wrong_forms(forms: Sequence[WrongForm]) -> Iterator[Event]:
    """Yield an event for each place that has a wrong form. The first of each form counts them all."""
    places = Counter(found.id for found in forms)
    for found in forms:
        node = found.node
        text = " -> ".join(f"{member.op} `{member.label}`" for member in found.nodes)
        event = observation("model_wrong_form", "info", node.label, text, node=node.label, op=node.op, row=found.id)
        event.fields |= _given(found, "effect", "form", "instead", "cause", "advice")
        event.fields |= _given(found, "assumes_default", "rewrite", "board_may_differ")
        if found.effect != "wrong":
            event.fields["stage"] = "import" if found.effect == "fail" else "calibration"
        if found.option:
            event.fields["option"], event.fields["value"] = found.option
        if found.id in places:
            event.fields["places"] = places.pop(found.id)
        yield event


def _reasons(reasons: Sequence[Reason], prediction: Prediction) -> Iterator[Event]:
    for rank, reason in enumerate(reasons, 1):
        node = reason.nodes[0]
        refusal = prediction.partition.on_arm[node]
        category, text = refusal.category, f"{node.op}, predicted on Arm"
        if category != "dropped" and rank > (_OWN_FINDINGS_IF_CUTTING if reason.cuts else _OWN_FINDINGS):
            category = "lesser"
        if category == "lesser":
            text = f"{text}: {refusal.why}. What to do: {refusal.advice}"
        event = observation("predicted_reason", "info", node.label, text, node=node.label, op=node.op)
        event.fields |= {"category": category, "sort": category}
        event.fields |= _refusal_fields(refusal)
        event.fields |= {"rank": rank, "nodes": len(reason.nodes), "place": reason.place, "cuts": reason.cuts}
        if node.captured is None:  # The arithmetic in a body is not counted.
            event.fields["work_percent"] = round(100 * reason.share)
        yield event


def _refusal_fields(refusal: Refusal) -> dict[str, Value]:
    return _given(refusal, "reason", "limit", "actual", "why", "advice", "optimizer_rule", "fixable", "first_tools")


def _given(record: object, *names: str) -> dict[str, Value]:
    """Return those of a record's fields that are not empty, with 1 for a flag."""
    return {name: 1 if value is True else value for name in names if (value := getattr(record, name))}

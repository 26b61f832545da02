"""Holds an artifacts folder against a model. TI's runtime does not, and pairs their tensors by position if it must."""

from __future__ import annotations

import math
from collections.abc import Container, Mapping

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.model.graph import Tensor
from tidldiag.evidence.model.read_model import ReadModel

_NAMES_SHOWN = 3


def compare_with_model(incident: Incident) -> None:
    run = next(run for run in incident.runs if run.of_kind("artifacts_described"))
    folder, model = run.of_kind("artifacts_described")[0], incident.get(ReadModel)
    if model and run.fact("runtime") == "tflite":
        _name_tflite_tensors(run, model)
    tensors = run.having("artifact_tensor", "model_name")
    if not model or not tensors:
        return
    graph = model.stored
    borders = {tensor.name: tensor for tensor in (*graph.variable_inputs(), *map(graph.tensor, graph.outputs))}
    names = {*model.names(), *borders}
    difference = _other_names(run, folder, tensors, names, borders) or _other_shape(run, tensors, borders)
    run.events.append(difference or derive("artifacts_model_compared", folder, outcome="same"))


def _name_tflite_tensors(run: RunLog, model: ReadModel) -> None:
    """TFLite's artifacts have no list of names. TIDL may rename an input, and the outputs of a detector."""
    is_detector = not model.prediction or bool(model.prediction.partition.replaced)
    for tensor in run.of_kind("artifact_tensor"):
        name = tensor.fields["name"]
        if name in model.stored.inputs if tensor.fields["role"] == "input" else not is_detector:
            tensor.fields["model_name"] = name


def _other_names(
    run: RunLog, folder: Event, tensors: list[Event], names: Container[str], borders: Container[str]
) -> Event | None:
    """ONNX Runtime makes up a few names as it optimizes, but never for the model's own inputs and outputs."""
    is_whole = folder.fields["subgraphs"] == 1 and folder.fields.get("offloaded", 0) == folder.fields.get("total")
    nodes = [node for node in run.of_kind("artifact_node") if node.fields["node"]]
    for events, field, known, share in (
        (tensors, "model_name", borders if is_whole else names, 0 if is_whole else 0.5),
        (nodes, "node", names, 0.5),
    ):
        absent = [event for event in events if event.fields[field] not in known]
        if len(absent) > share * len(events):
            shown = ", ".join(f"`{event.fields[field]}`" for event in absent[:_NAMES_SHOWN])
            return derive("artifacts_model_compared", absent[0], outcome="other", difference="names", names=shown)
    return None


def _other_shape(run: RunLog, tensors: list[Event], borders: Mapping[str, Tensor]) -> Event | None:
    """TIDL pads the rank, may reorder the axes and may split a batch, so only the numbers of elements are compared."""
    # Where TIDL does a detector's post-processing, the prototxt sets the size of the outputs.
    has_detection = not run.partition or any(node.op == "NonMaxSuppression" for node in run.partition)
    for tensor in tensors:
        border = borders.get(str(tensor.fields["model_name"]))
        if not border or not all(border.dims or [0]) or (tensor.fields["role"] == "output" and has_detection):
            continue
        model, compiled = border.dims, list(map(int, str(tensor.fields["shape"]).split("x")))
        if _sizes(model).isdisjoint(_sizes(compiled)):
            return derive(
                "artifacts_model_compared",
                tensor,
                outcome="other",
                difference="shape",
                names=f"`{tensor.fields['model_name']}`",
                role=tensor.fields["role"],
                compiled_shape=tensor.fields["shape"],
                model_shape="x".join(map(str, model)),
            )
    return None


def _sizes(shape: list[int]) -> set[int]:
    """Return the number of elements with and without the batch."""
    return {math.prod(shape), math.prod(shape[1:] or shape)}

"""Has a folder's traces measured against the float model, unless something stands in the way, and which."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from tidldiag.core.errors import InputError
from tidldiag.core.results import Accuracy
from tidldiag.core.serialize import to_plain, typed
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input as Given
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.traces.errors import MOST_DB
from tidldiag.evidence.traces.folder import TraceFolder
from tidldiag.evidence.traces.inputs import load_inputs
from tidldiag.evidence.traces.job import Input, Job, Measurement
from tidldiag.evidence.traces.networks import Network
from tidldiag.evidence.traces.observations import Observations
from tidldiag.evidence.traces.planning import Plan, plan_for
from tidldiag.evidence.traces.tables import ACCURACY

_MEASURE = "tidldiag.evidence.traces.measuring:measure"


class _Obstacle(Exception):
    """Its arguments are the `obstacle` and the text of the event `traces_not_measured`."""


def compare_with_model(
    folder: TraceFolder, networks: Sequence[Network], arrays: Sequence[Given], incident: Incident
) -> Accuracy:
    """Add to the folder's events what its traces show, or why they show nothing."""
    table, model = ACCURACY(), incident.get(ReadModel)
    lost_db = table.lost_db.get(
        min((network.bits or 8 for network in networks), default=8), min(table.lost_db.values())
    )
    try:
        if model is None:
            raise _Obstacle("no_model", "no model was given")
        plan = _plan(folder, networks, model)
        inputs = _inputs_of(model.stored)
        array = _input_file(arrays, inputs)
        if array is None:
            _check_inputs_are_traced(plan, model.stored)
        # A form that TIDL is known to compute wrongly is looked for however good the output is.
        is_suspected = model.prediction and any(form.effect == "wrong" for form in model.prediction.wrong_forms)
        search_below = MOST_DB if is_suspected else max(lost_db, table.thresholds.good_db)
        job = Job(os.path.abspath(model.path), array, inputs, plan.stages, plan.ends, search_below, table.thresholds)
        measured = _measure(job, incident)
        _check_traces_are_of_model(folder, networks, plan, measured)
        if not measured.has_signal:
            raise _Obstacle("no_signal", "the float model's outputs are all zero for this input")
    except _Obstacle as obstacle:
        folder.refuse(*obstacle.args)
    if not folder.is_usable or model is None:
        return Accuracy()
    observations = Observations(folder, networks, model, plan, measured, lost_db, has_input=array is not None)
    folder.events += observations.events()
    for notice in observations.notices():
        incident.notices.add(printable(notice))
    return observations.accuracy()


def _plan(folder: TraceFolder, networks: Sequence[Network], model: ReadModel) -> Plan:
    if not model.path.lower().endswith((".onnx", ".onnxtxt")):
        raise _Obstacle("not_onnx", "traces can be compared only with an ONNX model")
    if not networks or not all(network.names for network in networks):
        raise _Obstacle("no_layer_list", "no layer list says which tensor each trace holds")
    has_grids = any(layer.trace and layer.trace.grid for layer in folder.layers)
    if not has_grids and any(network.bits != 32 and not network.types for network in networks):
        raise _Obstacle("no_scales", "the scales of this release are known only from both sorts of trace file")
    plan = plan_for(model.stored, folder.layers)
    if not plan.stages or not plan.ends:
        raise _Obstacle("no_tensors", "no usable trace holds a tensor of this model")
    return plan


def _inputs_of(graph: Graph) -> tuple[Input, ...]:
    return tuple(
        Input(each.name, "float32" if each.type == "float" else each.type, tuple(max(0, size) for size in each.dims))
        for each in graph.variable_inputs()
    )


def _input_file(arrays: Sequence[Given], inputs: Sequence[Input]) -> str | None:
    """Return the one file that holds the model's inputs. An archive may hold other arrays too, such as outputs."""
    fitting, refusals = [], []
    for given in arrays:
        try:
            load_inputs(given.name, inputs)
            fitting.append(given.name)
        except InputError as error:
            refusals += [] if given.is_member else [error]
    if len(fitting) > 1:
        raise InputError(f"{' and '.join(fitting)} both fit the model; give only the input of the traced run")
    if refusals and not fitting:
        raise refusals[0]
    return os.path.abspath(fitting[0]) if fitting else None


def _check_inputs_are_traced(plan: Plan, graph: Graph) -> None:
    """Without an input file, every path from a model's input to an end has to pass a trace."""
    traced, waiting = {stage.tensor for stage in plan.stages}, [end.tensor for end in plan.ends]
    while waiting:
        if (name := waiting.pop()) not in traced:
            traced.add(name)
            if name in graph.inputs and not graph.tensor(name).is_constant:
                raise _Obstacle("no_input", f"the input `{name}` has no trace")
            waiting += graph.producer[name].inputs if name in graph.producer else ()


def _measure(job: Job, incident: Incident) -> Measurement:
    from tidldiag.evidence.model.onnx.runtime import NotRun, call_with_runtime

    def show(done: int, total: int) -> None:
        incident.on_progress("comparing layers", done, total)

    try:
        return typed(Measurement, call_with_runtime(_MEASURE, to_plain(job), Path(job.model).parent, show))
    except NotRun as error:
        raise _Obstacle(f"runtime_{error.obstacle}", str(error)) from None


def _check_traces_are_of_model(
    folder: TraceFolder, networks: Sequence[Network], plan: Plan, measured: Measurement
) -> None:
    """Note the traces as stale if most layers are wrong from the first on: they are of other weights or scales."""
    if measured.input_change or (measured.culprit and measured.culprit.part != "rest"):
        return  # Wrong calibration spoils the biases of many layers.
    limits, pairs = ACCURACY().thresholds, zip(plan.layers, measured.errors, strict=True)
    computing = [(layer, e) for layer, e in pairs if not e or (e.is_computed and e.own_db < MOST_DB)]
    # A copy changes dates, so traces that are older than the artifacts only make a smaller misfit count.
    is_older = min(n.date for n in networks) > max(layer.file.date for layer in plan.layers) + limits.run_seconds
    least_db = limits.good_db if is_older else limits.wrong_layer_db
    wrong = [layer for layer, error in computing if not error or error.rest_db < least_db]
    if len(wrong) > max(2, limits.foreign_share * len(computing)) and wrong[0] is computing[0][0]:
        text = f"{len(wrong)} of {len(computing)} layers do not hold what the model computes from their inputs"
        folder.note_stale(wrong[0].file, "other_model", text)

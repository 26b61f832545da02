"""Predicts for the release, SoC and options that the incident shows, and says what the prediction rests on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event, observation
from tidldiag.core.results import Fact
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.model import observations
from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.lists import idle_entries
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.onnx.protos import ModelProto
from tidldiag.evidence.model.option_notices import misspelt, refused_in_log
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.target import option_key
from tidldiag.knowledge.reference import reference
from tidldiag.knowledge.release_summary import release_in, versions_in
from tidldiag.knowledge.release_table import family_of
from tidldiag.knowledge.releases import LEGACY, sort_key


def events_of(model: ModelProto, file: str, incident: Incident) -> Iterator[Event]:
    run = incident.run_for(file)
    options = {**run.options, **incident.options}
    notices = reference()["partitioning"]["notices"]
    obstacle = refused_in_log(options) if has_prediction(run.facts) else notices["no-prediction"]
    if obstacle:
        incident.notices.add(printable(obstacle), incomplete=True)
        incident.put(ReadModel(file, stored := graph_of(model), None))
        yield from observations.outline(file, model.ir_version, stored)
        return
    prediction = _matching_prediction(model, Path(file).absolute().parent, run, options)
    incident.put(ReadModel(file, prediction.stored, prediction))
    for notice in notices_on(prediction, run.facts, options):
        incident.notices.add(printable(notice))
    if not prediction.graph.nodes:
        incident.notices.add(notices["no-nodes"], incomplete=True)
    yield from observations.outline(file, model.ir_version, prediction.stored, prediction.graph)
    if prediction.not_optimized and prediction.not_optimized.obstacle == "refused":
        error = str(prediction.not_optimized)
        yield observation("model_not_loaded", "warning", "graph", error, stage="load")
    yield from hazards_of(prediction, release_in(run.facts)["onnxruntime"])
    yield from idle_entries(prediction)
    yield from observations.partition(prediction, _is_checked(run.facts))


def has_prediction(facts: Mapping[str, Fact]) -> bool:
    """Whether the incident may be of ONNX Runtime, or the importer, on a SoC with a C7x."""
    soc, runtimes = _soc(facts), set(_values(facts, "runtime"))
    has_c7x = LEGACY not in _values(facts, "sdk") and (soc is None or reference()["socs"][soc]["c7x_cores"] > 0)
    return has_c7x and (not runtimes or not runtimes.isdisjoint(reference()["partitioning"]["runtimes"]))


def notices_on(prediction: Prediction, facts: Mapping[str, Fact], options: Mapping[str, object]) -> Iterator[str]:
    """Yield what the prediction rests on, and then whatever makes it less sure."""
    table = reference()["partitioning"]
    basis = "unchecked" if not _is_checked(facts) else "checked" if "sdk" in facts else "assumed"
    yield table["notices"][basis].format(tools=table["checked"]["tools"], release=release_in(facts)["name"])
    yield from _caveats(prediction)
    yield from misspelt(options)


def _is_checked(facts: Mapping[str, Fact]) -> bool:
    return set(versions_in(facts)) <= set(reference()["partitioning"]["checked"]["versions"])


def _values(facts: Mapping[str, Fact], name: str) -> tuple[str, ...]:
    return facts[name].values if name in facts else ()


def _soc(facts: Mapping[str, Fact]) -> str | None:
    socs = _values(facts, "soc")
    return socs[0] if len(set(map(family_of, socs))) == 1 else None


def _matching_prediction(model: ModelProto, folder: Path, run: RunLog, options: Mapping[str, object]) -> Prediction:
    """No log prints whether the graph was optimized, but its count of nodes shows it."""
    sdk, soc = max(_values(run.facts, "sdk"), key=sort_key, default=None), _soc(run.facts)
    unoptimized = {option_key("optimization"): "ORT_DISABLE_ALL", **options}
    options = unoptimized if _values(run.facts, "runtime") == ("tidlrt",) else options
    tables = reference()
    prediction = predict(model, folder, sdk=sdk, soc=soc, options=options, tables=tables)
    if run.offload and run.offload.total == len(prediction.stored.nodes) != len(prediction.graph.nodes):
        return predict(model, folder, sdk=sdk, soc=soc, options=unoptimized, tables=tables)
    return prediction


def _caveats(prediction: Prediction) -> Iterator[str]:
    notices = reference()["partitioning"]["notices"]
    if prediction.not_optimized:
        is_told = prediction.not_optimized.obstacle == "refused"  # A finding quotes the refusal.
        why = "ONNX Runtime cannot load the model" if is_told else prediction.not_optimized
        yield notices["not-optimized"].format(why=why)
    if prediction.missing_files:
        yield notices["missing-weights"].format(file=prediction.missing_files[0])
    if prediction.partition.depends_on_soc:
        node, soc = prediction.partition.depends_on_soc
        yield notices["soc-matters"].format(node=node.label, soc=reference()["socs"][soc]["name"])
    if prediction.heads is None:
        yield notices["no-prototxt"]

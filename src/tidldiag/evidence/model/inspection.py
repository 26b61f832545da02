"""Predicts for the release, SoC and options that the incident shows, and says what the prediction rests on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tidldiag.core.errors import UsageError
from tidldiag.core.events import Event
from tidldiag.core.results import Fact
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.model import observations
from tidldiag.evidence.model.against_run import add_model
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.read_model import ModelFile, ReadModel
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import target_of
from tidldiag.knowledge.common_tables import SOCS
from tidldiag.knowledge.fitting_releases import release_in, versions_in
from tidldiag.knowledge.sdk_numbers import LEGACY, release_of, sort_key
from tidldiag.knowledge.tool_releases import family_of


def inspect_model(file: ModelFile, path: str, incident: Incident) -> None:
    """Add a model's events and its `ReadModel` to the incident."""
    run = incident.run_for(path)
    options = {**run.options, **incident.options}
    notices = PARTITIONING().notices
    obstacle = _refusal_of(options) if has_prediction(run.facts, file.runtimes) else notices["no-prediction"]
    events: list[Event] = []
    if len(file.runtimes) == 1:  # So that no rule gives the steps for another runtime.
        run.facts.setdefault("runtime", Fact(tuple(file.runtimes), "inferred", path, None))
    if obstacle:
        incident.notices.add(printable(obstacle), incomplete=True)
        model = ReadModel(path, file.stored_graph(), None)
    else:
        prediction = file.predict(version_in(run.facts), _soc(run.facts), options, run)
        model = ReadModel(path, prediction.stored, prediction)
        for notice in notices_on(prediction, run.facts, options):
            incident.notices.add(printable(notice))
        if not prediction.graph.nodes:
            incident.notices.add(notices["no-nodes"], incomplete=True)
        events += file.compile_faults(prediction, run)
        events += observations.wrong_forms([form for form in prediction.wrong_forms if not form.assumes_default])
        events += observations.fix_arguments(prediction, version_in(run.facts), incident.options)
        events += observations.partition(prediction, _is_checked(run.facts))
        # What rests on an option that was not given ranks after the other notes.
        events += observations.wrong_forms([form for form in prediction.wrong_forms if form.assumes_default])
    incident.add_file("model", path, [*observations.outline(model, file.format), *events])
    incident.put(add_model(run, model))


def has_prediction(facts: Mapping[str, Fact], runtimes: Sequence[str] | None = None) -> bool:
    """Tell whether the incident may be of one of the runtimes, by default those of ONNX, on a SoC with a C7x."""
    soc, used = _soc(facts), set(_values(facts, "runtime"))
    has_c7x = LEGACY not in _values(facts, "sdk") and (soc is None or SOCS()[soc].c7x_cores > 0)
    return has_c7x and (not used or not used.isdisjoint(runtimes or PARTITIONING().runtimes))


def version_in(facts: Mapping[str, Fact]) -> str | None:
    """Return the newest release that fits the facts, as exactly as they tell it."""
    return max(versions_in(facts), key=lambda version: sort_key(release_of(version) or LEGACY), default=None)


def notices_on(prediction: Prediction, facts: Mapping[str, Fact], options: Mapping[str, object]) -> Iterator[str]:
    """Yield what the prediction rests on, and then whatever makes it less sure."""
    table = PARTITIONING()
    basis = "unchecked" if not _is_checked(facts) else "checked" if "sdk" in facts else "assumed"
    yield table.notices[basis].format(tools=table.checked.tools, release=release_in(facts)["name"])
    yield from prediction.caveats
    if prediction.partition.depends_on_soc:
        node, soc = prediction.partition.depends_on_soc
        yield table.notices["soc-matters"].format(node=node.label, soc=SOCS()[soc].name)


def _refusal_of(options: Mapping[str, object]) -> str | None:
    """Return a notice if TIDL refuses the options. That is a failure to diagnose, and no wrong call."""
    try:
        target_of(None, None, options)
    except UsageError as error:
        return PARTITIONING().notices["refused-options"].format(why=error)
    return None


def _is_checked(facts: Mapping[str, Fact]) -> bool:
    return set(versions_in(facts)) <= set(PARTITIONING().checked.versions)


def _values(facts: Mapping[str, Fact], name: str) -> tuple[str, ...]:
    return facts[name].values if name in facts else ()


def _soc(facts: Mapping[str, Fact]) -> str | None:
    socs = _values(facts, "soc")
    return socs[0] if len(set(map(family_of, socs))) == 1 else None

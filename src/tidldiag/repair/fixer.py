"""Searches for a better model, checks it, writes it, and says what came of that."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from onnx import ModelProto

from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.files import check_replaceable, check_writable, descriptor_named, write_atomically
from tidldiag.core.results import Fact
from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.inspection import has_prediction, notices_on
from tidldiag.evidence.model.lists import idle_entries
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.onnx.runtime import NotRun, run_model
from tidldiag.evidence.model.onnx.weights import load_weights
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.reason_ranking import ranked_reasons
from tidldiag.knowledge.release_summary import release_in
from tidldiag.repair.check import check_outputs
from tidldiag.repair.outcome import Check, Leftover, Outcome, Placement, Result
from tidldiag.repair.rewrites.batch import with_fixed_batch
from tidldiag.repair.search import Candidate, Search
from tidldiag.repair.wiring import fed_inputs

_RESULTS: dict[str, Result] = {"agree": "written", "differ": "outputs-differ", "unproven": "outputs-unproven"}


def fix(
    model: ModelProto,
    source: Path,
    destination: Path,
    facts: Mapping[str, Fact],
    options: Mapping[str, object],
    overwrite: bool = False,
) -> Outcome:
    """`model` is what the file `source` holds. `facts` may have the SDK and the SoC."""
    if not has_prediction(facts):
        raise UsageError("no rewrite can be judged: tidldiag predicts a partition only for a SoC with a C7x")
    _check_destination(destination, {source, *load_weights(model, source)}, overwrite)
    folder = source.absolute().parent
    sdk, soc = (facts[name].values[0] if name in facts else None for name in ("sdk", "soc"))
    predictor = partial(predict, folder=folder, sdk=sdk, soc=soc, options=options)
    try:
        search = Search(model, folder, predictor)
        run_model(model, [], folder)
    except InputError as error:
        raise InputError(f"{source} is not a valid ONNX model: {error}") from None
    except NotRun as obstacle:
        raise InputError(f"the outputs of {source} cannot be checked, so nothing was written: {obstacle}") from None

    best, check, warnings = _checked_best(search, folder)
    written = best if check and check.verdict == "agree" else None
    if written:
        try:
            write_atomically(destination, written.model.SerializeToString())
        except OSError as error:
            raise UsageError(f"cannot write {destination}: {error.strerror}") from None
    final = written or search.original
    warnings += _warnings(search, final, destination if written else source, release_in(facts)["onnxruntime"])
    return Outcome(
        result="nothing-to-gain" if check is None else _RESULTS[check.verdict],
        model=str(source),
        output=str(destination) if written else None,
        basis="predicted",
        before=_placement(search.original.prediction),
        after=_placement(best.prediction) if best else None,
        changes=best.changes if best else (),
        check=check,
        still_on_arm=tuple(_leftovers(final.prediction)),
        warnings=tuple(warnings),
        notices=tuple(notices_on(final.prediction, facts, options)),
    )


def _check_destination(path: Path, sources: set[Path], overwrite: bool) -> None:
    if str(path) == "-" or descriptor_named(path) is not None or (os.path.exists(path) and not os.path.isfile(path)):
        raise UsageError(f"cannot write the model to {path}: give the name of a file")
    if path.suffix.lower() == ".onnxtxt":
        raise UsageError(f"cannot write {path}: the new model is a binary file, so end its name in .onnx")
    if os.path.exists(path) and any(path.samefile(source) for source in sources):
        raise UsageError(f"will not write over {path}, which is a file of the original model; give another name")
    if not overwrite:
        check_replaceable(path, "output")
    check_writable(path)


def _checked_best(search: Search, folder: Path) -> tuple[Candidate | None, Check | None, list[str]]:
    """If the check fails, one rewrite may be to blame, and the others may still gain."""
    best = search.best()
    if best is None:
        return None, None, []
    check = check_outputs(search.original.model, best.model, folder)
    for name in sorted(best.rewrites) if check.verdict != "agree" else ():
        lesser = search.best(without=name)
        if lesser and (again := check_outputs(search.original.model, lesser.model, folder)).verdict == "agree":
            return lesser, again, [f"the rewrite `{name}` would offload more, but was left out: with it, {check.why}"]
    return best, check, []


def _placement(prediction: Prediction) -> Placement:
    return Placement(len(prediction.graph.nodes), len(prediction.partition.on_arm), len(prediction.partition.subgraphs))


def _leftovers(prediction: Prediction) -> Iterator[Leftover]:
    for reason in ranked_reasons(prediction.graph, prediction.partition):
        first, labels = reason.nodes[0], tuple(node.label for node in reason.nodes)
        refusal = prediction.partition.on_arm[first]
        yield Leftover(refusal.reason, first.op, labels, refusal.why, refusal.advice, refusal.optimizer_rule or None)


def _warnings(search: Search, final: Candidate, file: Path, onnxruntime: str | None) -> Iterator[str]:
    for value in fed_inputs((with_fixed_batch(final.model) or final.model).graph):
        if any(axis.dim_value <= 0 for axis in value.type.tensor_type.shape.dim):
            yield (
                f"the input `{value.name}` has the shape {final.prediction.stored.tensor(value.name)}, and only a "
                "batch size can be guessed; export the model with a fixed size for every other axis, and run this again"
            )
    if hazard := next(hazards_of(final.prediction, onnxruntime), None):
        yield f"the compile may still fail (predicted): {hazard.text}; `tidldiag {file}` says what to do"
    if fault := search.averted_by(final):
        yield f"a rewrite would offload more, but was left out because the compile would fail (predicted): {fault.text}"
    for entry in idle_entries(final.prediction):
        yield f"{entry.text} of `{entry.location}` has no effect on {file}"

"""Searches for a better model, checks it, writes it, and says what came of that."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from onnx import ModelProto

from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.files import check_replaceable, check_writable, descriptor_named, write_atomically
from tidldiag.core.results import Fact
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.input_sizes import shape_arguments
from tidldiag.evidence.model.inspection import has_prediction, notices_on, version_in
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.onnx.runtime import NotRun, Tensors, run_model
from tidldiag.evidence.model.onnx.weights import load_weights
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.reason_ranking import ranked_reasons
from tidldiag.evidence.settings.names import idle_in_prediction
from tidldiag.knowledge.fitting_releases import release_in
from tidldiag.repair.candidate import Candidate, counted_forms
from tidldiag.repair.check import check_outputs
from tidldiag.repair.outcome import Check, Leftover, Outcome, Placement, Result, ShapeChange, StillWrong
from tidldiag.repair.samples import read_samples
from tidldiag.repair.search import OPTIONAL, Search

_WEIGHTED = ("Conv", "ConvTranspose", "MatMul", "Gemm")
_MANY_WEIGHTS = 0.25


@dataclass(frozen=True)
class Request:
    """What the user asks for. `facts` may have the SDK and the SoC, and `inputs` is a file of real data."""

    source: Path
    destination: Path
    facts: Mapping[str, Fact] = field(default_factory=dict)
    options: Mapping[str, object] = field(default_factory=dict)
    shapes: Mapping[str, Sequence[int]] = field(default_factory=dict)
    inputs: Path | None = None
    overwrite: bool = False


def fix(model: ModelProto, request: Request) -> Outcome:
    """Rewrite the model that the request's source holds, and write the result if its outputs agree."""
    source, destination, facts = request.source, request.destination, request.facts
    if not has_prediction(facts):
        raise UsageError("no rewrite can be judged: tidldiag predicts a partition only for a SoC with a C7x")
    _check_destination(destination, {source, *load_weights(model, source)}, request.overwrite)
    search = _search_for(model, request)
    real = read_samples(request.inputs, search.sized.model.graph) if request.inputs else []
    inputs = search.sized.prediction.stored.variable_inputs()
    needed = shape_arguments(inputs, may_guess_batch=False)
    # A lesser input, such as a list of boxes, may stay symbolic while the backbone gains.
    is_futile = bool(needed) and max(inputs, key=lambda tensor: tensor.rank).name in needed
    best, check, warnings = (None, None, []) if is_futile else _checked_best(search, source.absolute().parent, real)
    written = best if check and check.verdict == "agree" else None
    if written:
        try:
            write_atomically(destination, written.model.SerializeToString())
        except OSError as error:
            raise UsageError(f"cannot write {destination}: {error.strerror}") from None
    original, final = search.original.prediction, written or search.original
    warnings += _warnings(search, final, destination if written else source, release_in(facts)["onnxruntime"])
    still_wrong = tuple(_still_wrong(final.prediction))
    return Outcome(
        result=_result(check, bool(needed) or _has_much_unsized(final.prediction.graph), still_wrong),
        model=str(source),
        output=str(destination) if written else None,
        basis="predicted",
        before=_placement(original),
        after=_placement(best.prediction) if best else None,
        changes=best.changes if best else (),
        shapes=tuple(_shape_changes(original.stored, best.prediction.stored)) if best else (),
        check=check,
        shapes_needed=tuple(needed.values()),
        still_on_arm=tuple(_leftovers(final.prediction)),
        still_wrong=still_wrong,
        warnings=tuple(warnings),
        notices=tuple(notices_on(final.prediction, facts, request.options)),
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


def _search_for(model: ModelProto, request: Request) -> Search:
    source, folder = request.source, request.source.absolute().parent
    soc = request.facts["soc"].values[0] if "soc" in request.facts else None
    predictor = partial(predict, folder=folder, sdk=version_in(request.facts), soc=soc, options=request.options)
    try:
        search = Search(model, folder, predictor, request.shapes)
        run_model(model, [], folder)
    except InputError as error:
        raise InputError(f"{source} is not a valid ONNX model: {error}") from None
    except NotRun as failure:
        cure = "; run this in the Python environment of TI's tools" if failure.obstacle == "absent" else ""
        raise InputError(
            f"the outputs of {source} cannot be checked, so nothing was written: {failure}{cure}"
        ) from None
    return search


def _checked_best(
    search: Search, folder: Path, real: list[Tensors]
) -> tuple[Candidate | None, Check | None, list[str]]:
    """Return the best model, its check, and warnings. If the check fails, one rewrite may be to blame."""
    best = search.best()
    if best is None:
        return None, None, []
    checked = partial(check_outputs, search.original.model, folder=folder, real=real)
    check = checked(best.model)
    # A check that proves nothing is no reason to settle for a lesser model: better inputs may prove this one.
    for name in [name for name in OPTIONAL if name in best.rewrites and check.verdict == "differ"]:
        lesser = search.best(without=name)
        if lesser and (again := checked(lesser.model)).verdict == "agree":
            retry = "" if real else "; on real data, which `--inputs` takes, the outputs may agree"
            warning = f"the rewrite `{name}` would gain more, but was left out: with it, {check.why}{retry}"
            return lesser, again, [warning]
    return best, check, []


def _result(check: Check | None, lacks_sizes: bool, still_wrong: Sequence[StillWrong]) -> Result:
    if check and check.verdict != "agree":
        return "outputs-differ" if check.verdict == "differ" else "outputs-unproven"
    if lacks_sizes:
        return "sizes-symbolic"
    if any(form.option is None for form in still_wrong):
        return "still-wrong"
    return "written" if check else "nothing-to-gain"


def _has_much_unsized(graph: Graph) -> bool:
    """Tell whether most nodes, or many weights, are without fixed sizes. A detector's last few nodes do no harm."""
    nodes = sum(_is_unsized(graph, node) for node in graph.nodes)
    return 2 * nodes > len(graph.nodes) or _share_of_unsized_weights(graph) >= _MANY_WEIGHTS


def _share_of_unsized_weights(graph: Graph) -> float:
    """Return the share of the weights that are in layers without fixed sizes, whose arithmetic cannot be counted."""
    layers = [node for node in graph.nodes if node.op in _WEIGHTED]
    weights = {node: sum(each.size for each in map(graph.tensor, node.inputs) if each.is_constant) for node in layers}
    return sum(count for node, count in weights.items() if _is_unsized(graph, node)) / max(sum(weights.values()), 1)


def _is_unsized(graph: Graph, node: Node) -> bool:
    return any(tensor.shape is None or 0 in tensor.dims for tensor in map(graph.tensor, node.outputs[:1]))


def _placement(prediction: Prediction) -> Placement:
    partition, wrong_forms = prediction.partition, len(counted_forms(prediction))
    return Placement(len(prediction.graph.nodes), len(partition.on_arm), len(partition.subgraphs), wrong_forms)


def _shape_changes(old: Graph, new: Graph) -> Iterator[ShapeChange]:
    for tensor in (*old.variable_inputs(), *map(old.tensor, old.outputs)):
        if (after := new.tensor(tensor.name).shape) != tensor.shape:
            yield ShapeChange("output" if tensor.name in old.outputs else "input", tensor.name, tensor.shape, after)


def _still_wrong(prediction: Prediction) -> Iterator[StillWrong]:
    by_form = defaultdict(list)
    for found in prediction.wrong_forms:
        by_form[found.id].append(found)
    for first, *others in by_form.values():
        nodes = tuple(found.node.label for found in (first, *others))
        option = "{}={}".format(*first.option) if first.option else None
        yield StillWrong(first.id, nodes, f"{first.form}; as a result, {first.instead}", first.advice, option)


def _leftovers(prediction: Prediction) -> Iterator[Leftover]:
    for reason in ranked_reasons(prediction.graph, prediction.partition):
        first, labels = reason.nodes[0], tuple(node.label for node in reason.nodes)
        refusal = prediction.partition.on_arm[first]
        yield Leftover(refusal.reason, first.op, labels, refusal.why, refusal.advice, refusal.optimizer_rule or None)


def _warnings(search: Search, final: Candidate, file: Path, onnxruntime: str | None) -> Iterator[str]:
    if hazard := next(hazards_of(final.prediction, onnxruntime), None):
        yield f"the compile may still fail (predicted): {hazard.text}; `tidldiag {file}` says what to do"
    share = _share_of_unsized_weights(final.prediction.graph)
    has_sized_inputs = not shape_arguments(final.prediction.stored.variable_inputs(), may_guess_batch=False)
    if has_sized_inputs and share >= _MANY_WEIGHTS:
        yield (
            f"layers with {share:.0%} of the weights stay on Arm, because their sizes are not fixed; to offload them, "
            "export them as a second model with a fixed input size"
        )
    if fault := search.fault_avoided_by(final):
        yield f"a rewrite would offload more, but was left out because {fault}"
    for entry in idle_in_prediction(ReadModel(str(file), final.prediction.stored, final.prediction)):
        yield f"the entry `{entry.fields['entry']}` of `{entry.location}` has no effect on {file}"

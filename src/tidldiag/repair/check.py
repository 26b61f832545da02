"""Runs the original and the new model on the same inputs, and judges whether their outputs agree."""

from __future__ import annotations

import math
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from onnx import GraphProto, ModelProto, TensorProto, ValueInfoProto, helper

from tidldiag.evidence.model.onnx.runtime import NotRun, Tensors, run_model
from tidldiag.repair.inference import fixed_shapes
from tidldiag.repair.outcome import Check, OutputCheck
from tidldiag.repair.samples import NoSamples, seeded_samples
from tidldiag.repair.tolerance import difference, tolerance_for, varies
from tidldiag.repair.wiring import copy_of, feeding

_FEWEST_SAMPLES = 2  # One cannot show that an output follows the inputs.
_LARGER_SCALES = (64, 1e6)
_MOST_INNER_VALUES = 1 << 27
_FLAT = "is NaN, infinite or the same for every input, which proves nothing"
_UNSTABLE = "the original's own outputs change as much when its inputs change in the last bit"
_RANDOM = ("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike", "Multinomial", "Bernoulli")


def check_outputs(original: ModelProto, new: ModelProto, folder: Path, real: Sequence[Tensors] = ()) -> Check:
    """Compare the models on the `real` samples, or else on seeded ones."""
    original, new = _with_seeds(original), _with_seeds(new)
    check = _check(original, new, folder, real)
    # A model for raw pixels hardly notices small values, and in an untrained one they fade from layer to layer.
    for scale in _LARGER_SCALES if not real and check.why.endswith(_FLAT) else ():
        if (louder := _check(original, new, folder, real, scale)).verdict == "agree":
            return louder
    return check


def _check(original: ModelProto, new: ModelProto, folder: Path, real: Sequence[Tensors], scale: float = 1) -> Check:
    judged = partial(Check, inputs="real" if real else "seeded")
    try:
        if real:
            samples, (expected, others) = list(real), _real_results(original, list(real), folder)
        else:
            (samples, expected), others = _seeded_results(original, seeded_samples(new.graph, scale), folder), []
    except (NoSamples, NotRun) as obstacle:
        return judged("unproven", str(obstacle))
    try:
        outputs = _compared(expected, run_model(new, samples, folder), others)
    except NotRun as obstacle:
        return judged("differ", f"the new model fails: {obstacle}")
    judged = partial(judged, samples=len(samples), outputs=outputs)
    if apart := next((output for output in outputs if not output.agrees), None):
        why = f"the output `{apart.name}` has another shape, or NaN or infinite values in other places"
        if apart.difference is not None:
            why = f"the output `{apart.name}` differs by {apart.difference:.1e}, and {apart.tolerance:.0e} is allowed"
        if _is_unstable(original, samples, expected, folder):
            if worst := _worst_agreeing_layer(original, new, samples[:_FEWEST_SAMPLES], folder):
                return judged("agree", "", samples=len(samples[:_FEWEST_SAMPLES]), outputs=(worst,), by_layer=True)
            return judged("unproven", f"{why}, but {_UNSTABLE}")
        return judged("differ", why)
    if blind := _blind_output(original.graph, new.graph, outputs):
        return judged("unproven", f"the original's output `{blind}` {_FLAT}")
    return judged("agree", "")


def _with_seeds(model: ModelProto) -> ModelProto:
    """Return the model with a seed in each random node, so that both models draw the same numbers."""
    if not any(node.op_type in _RANDOM for node in model.graph.node):
        return model
    copy = copy_of(model)
    for node in copy.graph.node:
        if node.op_type in _RANDOM and all(attribute.name != "seed" for attribute in node.attribute):
            node.attribute.append(helper.make_attribute("seed", float(zlib.crc32(node.output[0].encode()) % 1000)))
    return copy


def _seeded_results(original: ModelProto, samples: list[Tensors], folder: Path) -> tuple[list[Tensors], list[Tensors]]:
    """Return the samples that the model takes, and its outputs. It fails on the others, or gives NaN only on them."""
    results = run_model(original, samples, folder)
    ran = {number: result for number, result in enumerate(results) if not isinstance(result, str)}
    if len(ran) < _FEWEST_SAMPLES:
        if any(values.dtype.kind == "i" and values.any() for sample in samples for values in sample.values()):
            # Only 0 is an index into everything, such as a batch of one.
            zeroed = [{name: v * (v.dtype.kind != "i") for name, v in sample.items()} for sample in samples]
            return _seeded_results(original, zeroed, folder)
        error = next(result for result in results if isinstance(result, str))
        raise NotRun("failed", f"the original cannot be run on seeded inputs ({error})")
    clean = {number: result for number, result in ran.items() if not any(np.isnan(v).any() for v in result.values())}
    usable = clean if len(clean) >= _FEWEST_SAMPLES else ran
    return [samples[number] for number in usable], list(usable.values())


def _real_results(original: ModelProto, samples: list[Tensors], folder: Path) -> tuple[list[Tensors], list[Tensors]]:
    """Return the outputs on the samples, and those on a mirrored sample, which show whether they follow the inputs."""
    mirrored = {name: np.flip(values).copy() for name, values in samples[0].items()}
    *results, other = run_model(original, [*samples, mirrored], folder)
    if error := next((result for result in results if isinstance(result, str)), None):
        raise NotRun("failed", f"the original cannot be run on the given inputs ({error})")
    return [result for result in results if not isinstance(result, str)], [] if isinstance(other, str) else [other]


def _succeeded(results: list[Tensors | str]) -> list[Tensors]:
    if error := next((result for result in results if isinstance(result, str)), None):
        raise NotRun("failed", error)
    return [result for result in results if not isinstance(result, str)]


def _compared(
    expected: list[Tensors], results: list[Tensors | str], others: Sequence[Tensors] = ()
) -> tuple[OutputCheck, ...]:
    """Compare each output. `others` are further outputs of the original, which count only for whether it varies."""
    actual, outputs = _succeeded(results), []
    for name, first in expected[0].items():
        largest = max(difference(old[name], new[name]) for old, new in zip(expected, actual, strict=True))
        shown = largest if math.isfinite(largest) else None
        follows = varies([sample[name] for sample in (*expected, *others)], largest)
        outputs.append(OutputCheck(name, str(first.dtype), shown, tolerance_for(first), follows))
    return tuple(outputs)


def _is_unstable(original: ModelProto, samples: list[Tensors], expected: list[Tensors], folder: Path) -> bool:
    """Whether the original disagrees with itself when each input moves to the next float."""
    nudged = [
        {name: np.nextafter(v, np.full_like(v, np.inf)) if v.dtype.kind == "f" else v for name, v in sample.items()}
        for sample in samples
    ]
    try:
        return not all(output.agrees for output in _compared(expected, run_model(original, nudged, folder)))
    except NotRun:
        return False


def _worst_agreeing_layer(
    original: ModelProto, new: ModelProto, samples: list[Tensors], folder: Path
) -> OutputCheck | None:
    """Give each layer of the new model the original's own tensors, so that rounding cannot grow from layer to layer.

    Return the tensor that differs most, or None if one disagrees or the comparison proves nothing.
    """
    computed = {name for node in original.graph.node for name in node.output}
    sizes = fixed_shapes(new.graph)
    shared = [
        value
        for value in new.graph.value_info
        if value.name in computed and value.name in sizes and value.type.tensor_type.elem_type == TensorProto.FLOAT
    ]
    if not shared or sum(math.prod(sizes[value.name]) for value in shared) > _MOST_INNER_VALUES:
        return None
    cut, given = copy_of(new), {value.name: f"{value.name}/of the original" for value in shared}
    cut.graph.input.extend(ValueInfoProto(name=given[value.name], type=value.type) for value in shared)
    for node in cut.graph.node:
        node.input[:] = [given.get(name, name) for name in node.input]
    names = [*given, *(value.name for value in new.graph.output)]
    try:
        expected = _succeeded(run_model(original, samples, folder, names))
        fed = [
            sample | {given[name]: old[name] for name in given} for sample, old in zip(samples, expected, strict=True)
        ]
        layers = _compared(expected, run_model(cut, fed, folder, names))
    except NotRun:
        return None
    is_finite = all(np.isfinite(values).any() for old in expected for values in old.values() if values.size)
    return max(layers, key=lambda each: each.difference or 0) if is_finite and all(e.agrees for e in layers) else None


def _blind_output(original: GraphProto, new: GraphProto, outputs: tuple[OutputCheck, ...]) -> str | None:
    """Return an output that does not vary, if none does, or if a changed node feeds it and no output that does."""
    flat = [output.name for output in outputs if not output.varies]
    if len(flat) == len(outputs):
        return flat[0]
    kept = {(node.op_type, *node.input, *node.output) for node in original.node}
    changed = {
        name for node in new.node if (node.op_type, *node.input, *node.output) not in kept for name in node.output
    }
    unseen = changed - feeding(new, (output.name for output in outputs if output.varies))
    return next((name for name in flat if unseen & feeding(new, [name])), None)

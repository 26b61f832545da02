"""Runs the original and the new model on the same inputs, and judges whether their outputs agree."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np
from onnx import GraphProto, ModelProto

from tidldiag.repair.outcome import Check, OutputCheck
from tidldiag.repair.runtime import NotRun, run
from tidldiag.repair.samples import NoSamples, Tensors, samples_for
from tidldiag.repair.tolerance import difference, tolerance_for, varies
from tidldiag.repair.wiring import feeding

_FEWEST_SAMPLES = 2  # One cannot show that an output follows the inputs.


def check_outputs(original: ModelProto, new: ModelProto, folder: Path) -> Check:
    if not original.graph.output:
        return Check("unproven", "the model has no outputs")
    try:
        samples = samples_for(new.graph)
        expected = _usable(run(original, samples, folder))
    except (NoSamples, NotRun) as obstacle:
        return Check("unproven", str(obstacle))
    try:
        results = run(new, [samples[number] for number in expected], folder)
    except NotRun as obstacle:
        return Check("differ", f"with the rewrites, {obstacle}")
    actual = [result for result in results if not isinstance(result, str)]
    if len(actual) < len(results):
        return Check("differ", f"the new model fails to run ({next(e for e in results if isinstance(e, str))})")
    outputs = tuple(_compared(name, list(expected.values()), actual) for name in actual[0])
    for output in outputs:
        if output.difference is None:
            why = f"the output `{output.name}` has another shape, or NaN or infinite values in other places"
            return Check("differ", why, len(actual), outputs)
        if output.difference > output.tolerance:
            why = (
                f"the output `{output.name}` differs by {output.difference:.1e}, and {output.tolerance:.0e} is allowed"
            )
            return Check("differ", why, len(actual), outputs)
    if blind := _blind_output(original.graph, new.graph, outputs):
        why = f"the original's output `{blind}` is NaN, infinite or the same for every input, which proves nothing"
        return Check("unproven", why, len(actual), outputs)
    return Check("agree", "", len(actual), outputs)


def _usable(results: list[Tensors | str]) -> dict[int, Tensors]:
    """Drop the samples that are outside what the model takes: it fails on them, or gives NaN only on them."""
    ran = {number: result for number, result in enumerate(results) if not isinstance(result, str)}
    if len(ran) < _FEWEST_SAMPLES:
        error = next(result for result in results if isinstance(result, str))
        raise NotRun(f"the original cannot be run on seeded inputs ({error})")
    clean = {number: result for number, result in ran.items() if not any(np.isnan(v).any() for v in result.values())}
    return clean if len(clean) >= _FEWEST_SAMPLES else ran


def _compared(name: str, expected: list[Tensors], actual: list[Tensors]) -> OutputCheck:
    old = [sample[name] for sample in expected]
    largest = max(difference(values, sample[name]) for values, sample in zip(old, actual, strict=True))
    return OutputCheck(name, largest if math.isfinite(largest) else None, tolerance_for(old[0]), varies(old))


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

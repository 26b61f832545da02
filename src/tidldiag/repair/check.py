"""Runs the original and the new model on the same inputs, and judges whether their outputs agree."""

from __future__ import annotations

import math
from functools import partial
from pathlib import Path

import numpy as np
from onnx import GraphProto, ModelProto

from tidldiag.evidence.model.onnx.runtime import NotRun, Tensors, run_model
from tidldiag.repair.outcome import Check, OutputCheck
from tidldiag.repair.samples import NoSamples, samples_for
from tidldiag.repair.tolerance import difference, tolerance_for, varies
from tidldiag.repair.wiring import feeding

_FEWEST_SAMPLES = 2  # One cannot show that an output follows the inputs.
_FLAT = "is NaN, infinite or the same for every input, which proves nothing; untrained weights can cause this"
_UNSTABLE = (
    "the original's own outputs exceed the tolerance when its inputs change in the last bit; untrained weights, near "
    "ties between scores, or a random operator can cause this"
)


def check_outputs(original: ModelProto, new: ModelProto, folder: Path) -> Check:
    try:
        samples = samples_for(new.graph)
        usable = _usable(run_model(original, samples, folder))
    except (NoSamples, NotRun) as obstacle:
        return Check("unproven", str(obstacle))
    samples, expected = [samples[number] for number in usable], list(usable.values())
    try:
        outputs = _compared(expected, run_model(new, samples, folder))
    except NotRun as obstacle:
        return Check("differ", f"the new model fails: {obstacle}")
    judged = partial(Check, samples=len(samples), outputs=outputs)
    if apart := next((output for output in outputs if not output.agrees), None):
        why = f"the output `{apart.name}` has another shape, or NaN or infinite values in other places"
        if apart.difference is not None:
            why = f"the output `{apart.name}` differs by {apart.difference:.1e}, and {apart.tolerance:.0e} is allowed"
        if _is_unstable(original, samples, expected, folder):
            return judged("unproven", f"{why}, but {_UNSTABLE}")
        return judged("differ", why)
    if blind := _blind_output(original.graph, new.graph, outputs):
        return judged("unproven", f"the original's output `{blind}` {_FLAT}")
    return judged("agree", "")


def _usable(results: list[Tensors | str]) -> dict[int, Tensors]:
    """Drop the samples that are outside what the model takes: it fails on them, or gives NaN only on them."""
    ran = {number: result for number, result in enumerate(results) if not isinstance(result, str)}
    if len(ran) < _FEWEST_SAMPLES:
        error = next(result for result in results if isinstance(result, str))
        raise NotRun("failed", f"the original cannot be run on seeded inputs ({error})")
    clean = {number: result for number, result in ran.items() if not any(np.isnan(v).any() for v in result.values())}
    return clean if len(clean) >= _FEWEST_SAMPLES else ran


def _compared(expected: list[Tensors], results: list[Tensors | str]) -> tuple[OutputCheck, ...]:
    actual = []
    for result in results:
        if isinstance(result, str):
            raise NotRun("failed", result)
        actual.append(result)
    outputs = []
    for name, first in expected[0].items():
        largest = max(difference(old[name], new[name]) for old, new in zip(expected, actual, strict=True))
        shown = largest if math.isfinite(largest) else None
        follows = varies([sample[name] for sample in expected])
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

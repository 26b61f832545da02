"""Runs a model in the installed ONNX Runtime, in a child process."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from onnx import ModelProto

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.onnx.optimizer import import_path
from tidldiag.repair.samples import Tensors

SECONDS = 600
_CHILD = Path(__file__).with_name("runtime_child.py")


class NotRun(Exception):
    """ONNX Runtime did not load the model, or did not finish."""


def run(model: ModelProto, samples: Sequence[Tensors], folder: Path) -> list[Tensors | str]:
    """Return for each sample the outputs, or ONNX Runtime's error. Nothing is imported from `folder`.

    Raises UsageError if there is no ONNX Runtime that works.
    """
    outputs = [value.name for value in model.graph.output]
    request = {"path": import_path(folder), "inputs": [list(sample) for sample in samples], "outputs": outputs}
    try:
        with tempfile.TemporaryDirectory(prefix="tidldiag-") as scratch:
            Path(scratch, "model.onnx").write_bytes(model.SerializeToString())
            for number, sample in enumerate(samples):
                np.savez(Path(scratch, f"inputs-{number}.npz"), *sample.values())
            errors = _run_child(scratch, request)
            return [error or _read(Path(scratch, f"outputs-{at}.npz"), outputs) for at, error in enumerate(errors)]
    except OSError as error:
        raise UsageError(f"the outputs cannot be checked, so nothing was written: {error}") from None


def _run_child(scratch: str, request: object) -> list[str]:
    try:
        child = subprocess.run(
            [sys.executable, "-I", str(_CHILD), "answer.json"],
            input=json.dumps(request).encode(),
            cwd=scratch,
            timeout=SECONDS,
            capture_output=True,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise NotRun(f"ONNX Runtime did not finish within {SECONDS} seconds") from None
    if child.returncode:
        raise NotRun(f"ONNX Runtime crashed with status {child.returncode}")
    answer = json.loads(Path(scratch, "answer.json").read_bytes())
    if "unusable" in answer:
        raise UsageError(f"the outputs cannot be checked, so nothing was written: {answer['unusable']}")
    if "refusal" in answer:
        raise NotRun(answer["refusal"])
    return list(answer["errors"])


def _read(path: Path, names: list[str]) -> Tensors:
    with np.load(path) as arrays:
        return {name: arrays[f"arr_{position}"] for position, name in enumerate(names)}

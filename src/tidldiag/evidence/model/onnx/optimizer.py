"""Runs ONNX Runtime's basic optimizations, which come before TIDL sees a graph, in a child process."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tidldiag.evidence.model.onnx.protos import ModelProto
from tidldiag.evidence.model.onnx.reordering import reorder_if_untouched
from tidldiag.evidence.model.onnx.shielding import extra_outputs, shield, unshield
from tidldiag.evidence.model.onnx.weights import BLANK_FILE
from tidldiag.evidence.model.prediction import NotOptimized
from tidldiag.knowledge.reference import reference

SECONDS = 60
_CHILD = Path(__file__).with_name("optimizer_child.py")
_INSERTED_CAST = ("InsertedCast_", "InsertedPrecisionFreeCast_")


def optimized(model: ModelProto, folder: Path | None = None, blank_bytes: int = 0) -> ModelProto:
    """Return the graph as near as the installed ONNX Runtime gets to what TI's build would hand to TIDL.

    The weights are inside `model`, or it is an Outline's. Nothing is imported from `folder` or the current folder.
    """
    runtime = reference()["partitioning"]["onnxruntime"]
    try:
        request = {"path": import_path(folder), "release": runtime["release"], "skip": runtime["later_optimizers"]}
        with tempfile.TemporaryDirectory(prefix="tidldiag-") as scratch:
            Path(scratch, "model.onnx").write_bytes(shield(model, runtime).SerializeToString())
            Path(scratch, "outputs.onnx").write_bytes(extra_outputs(model, runtime).SerializeToString())
            with Path(scratch, BLANK_FILE).open("wb") as blank:
                blank.truncate(blank_bytes)
            _run_child(scratch, request)
            result: ModelProto = ModelProto.FromString(Path(scratch, "optimized.onnx").read_bytes())
    except (OSError, OverflowError, ValueError) as error:
        raise NotOptimized("failed", f"ONNX Runtime could not be run ({error})") from None
    if any(node.name.startswith(_INSERTED_CAST) for node in result.graph.node):
        raise NotOptimized("unsuited", "ONNX Runtime rewrites float16 nodes for the CPU")
    unshield(result, model)
    reorder_if_untouched(result.graph, model.graph)
    return result


def import_path(folder: Path | None) -> list[str]:
    """Return this process's import path without the current folder and the model's."""
    untrusted = {Path.cwd().resolve(), folder and folder.resolve()}
    return [str(path) for path in (Path(entry).resolve() for entry in sys.path) if path not in untrusted]


def _run_child(scratch: str, request: dict[str, object]) -> None:
    try:
        child = subprocess.run(
            [sys.executable, "-I", str(_CHILD)],
            cwd=scratch,
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise NotOptimized("failed", f"ONNX Runtime did not finish within {SECONDS} seconds") from None
    refusal = Path(scratch, "refusal.json")
    if refusal.exists():
        raise NotOptimized(*json.loads(refusal.read_bytes()))
    if child.returncode:
        raise NotOptimized("failed", f"ONNX Runtime crashed with status {child.returncode}")

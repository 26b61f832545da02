"""Optimizes or runs a model in the installed ONNX Runtime. A child process does the work, so a crash stays there.

The child imports nothing from the current folder or from `folder`, which is the model's.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, ModelProto, ValueInfoProto

from tidldiag.evidence.model.onnx.weights import ZEROS_FILE
from tidldiag.evidence.model.prediction import Obstacle
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.knowledge.resources import PACKAGE

Tensors = dict[str, NDArray[Any]]

SECONDS_TO_OPTIMIZE = 60
SECONDS_TO_RUN = 600
SECONDS_TO_CALL = 3600
_CHILD = Path(__file__).with_name("runtime_child.py")
# With this, glibc returns each large tensor to the system. Else every open session pins some freed ones in the heap.
_ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": str(128 << 10)}


class NotRun(Exception):
    """ONNX Runtime is absent or does not import, is unsuited to this model, refused it as invalid, or failed."""

    def __init__(self, obstacle: Obstacle, detail: str) -> None:
        super().__init__(detail)
        self.obstacle = obstacle


def run_model(
    model: ModelProto, samples: Sequence[Tensors], folder: Path | None = None, tensors: Sequence[str] | None = None
) -> list[Tensors | str]:
    """Return for each sample the model's outputs, or the named `tensors`, or else ONNX Runtime's error.

    The graph runs as it is written, without optimizations. Its weights must be inside it: see `load_weights`.
    """
    outputs = [value.name for value in model.graph.output]
    wanted = outputs if tensors is None else list(tensors)
    inner = GraphProto(output=[ValueInfoProto(name=name) for name in wanted if name not in outputs])
    with _scratch_folder() as scratch:
        (scratch / "model.onnx").write_bytes(model.SerializeToString() + ModelProto(graph=inner).SerializeToString())
        for number, sample in enumerate(samples):
            np.savez(scratch / f"inputs-{number}.npz", *sample.values())
        request = {"optimize": None, "samples": [list(sample) for sample in samples], "outputs": wanted}
        errors = _ask_child(request, scratch, folder, SECONDS_TO_RUN)["errors"]
        return [error or _arrays(scratch / f"outputs-{number}.npz", wanted) for number, error in enumerate(errors)]


def optimize_model(model: ModelProto, for_later_builds: ModelProto, folder: Path | None, zero_bytes: int) -> ModelProto:
    """Return the model after the basic optimizations, without those that TI's build lacks.

    A build that is later than TI's gets `for_later_builds` merged into the model. `zero_bytes` is an Outline's.
    """
    differences = PARTITIONING().onnxruntime
    settings = {"release": differences.release, "later_optimizers": differences.later_optimizers}
    with _scratch_folder() as scratch:
        (scratch / "model.onnx").write_bytes(model.SerializeToString())
        (scratch / "later.onnx").write_bytes(for_later_builds.SerializeToString())
        with (scratch / ZEROS_FILE).open("wb") as zeros:
            zeros.truncate(zero_bytes)
        _ask_child({"optimize": settings, "samples": [], "outputs": []}, scratch, folder, SECONDS_TO_OPTIMIZE)
        result: ModelProto = ModelProto.FromString((scratch / "optimized.onnx").read_bytes())
        return result


def call_with_runtime(function: str, argument: object, folder: Path, on_progress: Callable[[int, int], None]) -> Any:
    """Return `function(argument, open_session, on_progress)`, for work that needs many runs of a model's pieces.

    The function is named as `module:name`. Its argument and its result cross over as JSON.
    """
    request = {"function": function, "argument": argument, "home": str(PACKAGE.parent)}
    with _scratch_folder() as scratch:
        return _ask_child(request, scratch, folder, SECONDS_TO_CALL, on_progress)["result"]


@contextlib.contextmanager
def _scratch_folder() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix="tidldiag-") as scratch:
            yield Path(scratch)
    except (OSError, OverflowError, ValueError) as error:
        raise NotRun("failed", f"ONNX Runtime could not be run ({error})") from None


def _ask_child(
    request: Mapping[str, object],
    scratch: Path,
    folder: Path | None,
    seconds: int,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Any]:
    untrusted = {Path.cwd().resolve(), folder and folder.resolve()}
    import_path = [str(path) for path in (Path(entry).resolve() for entry in sys.path) if path not in untrusted]
    (scratch / "request.json").write_text(json.dumps({"path": import_path, **request}), "ascii")
    streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [sys.executable, "-I", str(_CHILD)], cwd=scratch, env=os.environ | _ALLOCATOR, **streams
    ) as child:
        deadline, timer = time.monotonic() + seconds, threading.Timer(seconds, child.kill)
        timer.start()
        try:
            for line in child.stdout or ():
                if counts := re.fullmatch(rb"progress (\d+) (\d+)\s*", line):
                    on_progress(int(counts[1]), int(counts[2]))
            child.wait()
        finally:
            timer.cancel()
            child.kill()
    if child.returncode and time.monotonic() >= deadline:
        raise NotRun("failed", f"ONNX Runtime did not finish within {seconds} seconds")
    if child.returncode:
        raise NotRun("failed", f"ONNX Runtime crashed with status {child.returncode}")
    answer: dict[str, Any] = json.loads((scratch / "answer.json").read_bytes())
    if "obstacle" in answer:
        raise NotRun(**answer)
    return answer


def _arrays(path: Path, names: list[str]) -> Tensors:
    with np.load(path) as arrays:
        return {name: arrays[f"arr_{position}"] for position, name in enumerate(names)}

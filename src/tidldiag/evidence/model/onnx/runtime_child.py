"""The child process: opens `model.onnx` of the current folder in ONNX Runtime, and writes `answer.json`.

It runs as a script, with its request on standard input, and imports nothing of tidldiag.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from typing import Any

# Signs that the installed build is too old or lacks an operator, which says nothing against the model.
_UNSUITED = ("NOT_IMPLEMENTED", "is not a registered function", "is till opset", "IR version", "file format version")


def answer(optimize: dict[str, Any] | None, samples: list[list[str]], outputs: list[str]) -> dict[str, Any]:
    """Return an `obstacle` with its `detail`, or else the `errors`: for each sample a text, which may be empty."""
    try:
        runtime = importlib.import_module("onnxruntime")
        options = runtime.SessionOptions()
        version = [int(part) for part in runtime.__version__.split(".")[:2]]
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "onnxruntime":
            return {"obstacle": "absent", "detail": "ONNX Runtime is not installed"}
        return {"obstacle": "absent", "detail": f"ONNX Runtime fails to import ({_message(error)})"}
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    skipped = []
    if optimize:
        options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = "optimized.onnx"
        options.intra_op_num_threads = 1
        options.add_session_config_entry("session.disable_prepacking", "1")
        if version > optimize["release"]:
            skipped = optimize["later_optimizers"]
            with open("model.onnx", "ab") as model, open("later.onnx", "rb") as addition:
                model.write(addition.read())  # Two serialized messages in a row are one merged message.
    try:
        # Naming the provider keeps TI's build from starting TIDL.
        session = runtime.InferenceSession("model.onnx", options, ["CPUExecutionProvider"], disabled_optimizers=skipped)
    except Exception as error:
        obstacle = "unsuited" if any(sign in str(error) for sign in _UNSUITED) else "refused"
        detail = f"ONNX Runtime {runtime.__version__} cannot load the model ({_message(error)})"
        return {"obstacle": obstacle, "detail": detail}
    return {"errors": [_run(session, number, inputs, outputs) for number, inputs in enumerate(samples)]}


def _run(session: Any, number: int, inputs: list[str], outputs: list[str]) -> str:
    import numpy as np

    try:
        arrays = np.load(f"inputs-{number}.npz")
        results = session.run(outputs, {name: arrays[f"arr_{position}"] for position, name in enumerate(inputs)})
        for name, result in zip(outputs, results, strict=True):
            if not isinstance(result, np.ndarray) or result.dtype.kind not in "biuf":
                return f"the output `{name}` is not a tensor of numbers"
        np.savez(f"outputs-{number}.npz", *results)
    except Exception as error:
        return _message(error)
    return ""


def _message(error: Exception) -> str:
    return " ".join(str(error).rpartition("model.onnx failed:")[2].split())[:400] or type(error).__name__


if __name__ == "__main__":
    request = json.load(sys.stdin)
    sys.path[:] = request.pop("path")
    result = answer(**request)
    with open("answer.json", "w", encoding="ascii") as file:
        json.dump(result, file)
    os._exit(0)  # Tearing the runtime down costs time, and can crash.

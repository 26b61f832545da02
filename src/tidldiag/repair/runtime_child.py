"""The child process: runs `model.onnx` in the current folder on each file of inputs. It runs as a script."""

from __future__ import annotations

import importlib
import json
import os
import sys
from typing import Any


def answer(inputs: list[list[str]], outputs: list[str]) -> dict[str, Any]:
    try:
        runtime = importlib.import_module("onnxruntime")
        options = runtime.SessionOptions()
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "onnxruntime":
            return {"unusable": "ONNX Runtime is not installed; run this in the Python environment of TI's tools"}
        return {"unusable": f"ONNX Runtime fails to import ({_said(error)})"}
    # Each graph runs as it is written, so that the optimizations are among what is checked.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        session = runtime.InferenceSession("model.onnx", options, providers=["CPUExecutionProvider"])
    except Exception as error:
        return {"refusal": f"ONNX Runtime {runtime.__version__} cannot load the model ({_said(error)})"}
    return {"errors": [_run(session, number, names, outputs) for number, names in enumerate(inputs)]}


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
        return _said(error)
    return ""


def _said(error: Exception) -> str:
    return " ".join(str(error).rpartition("model.onnx failed:")[2].split())[:400] or type(error).__name__


if __name__ == "__main__":
    request = json.load(sys.stdin)
    sys.path[:] = request.pop("path")
    with open(sys.argv[1], "w", encoding="ascii") as file:
        json.dump(answer(**request), file)
    os._exit(0)  # Tearing the runtime down can crash.

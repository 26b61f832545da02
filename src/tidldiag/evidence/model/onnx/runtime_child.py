"""The child process: does what `request.json` of the current folder asks of ONNX Runtime, and writes `answer.json`.

It runs as a script, and imports nothing of tidldiag but the module of a function that it is asked to call.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from typing import Any

# Signs that the installed build is too old or lacks an operator, which says nothing against the model.
_UNSUITED = ("NOT_IMPLEMENTED", "is not a registered function", "is till opset", "IR version", "file format version")


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """Return what was asked for, or else an `obstacle` with its `detail`."""
    try:
        runtime = importlib.import_module("onnxruntime")
        options = runtime.SessionOptions()
        version = [int(part) for part in runtime.__version__.split(".")[:2]]
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "onnxruntime":
            return {"obstacle": "absent", "detail": "ONNX Runtime is not installed"}
        return {"obstacle": "absent", "detail": f"ONNX Runtime fails to import ({_message(error)})"}
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return _call(runtime, options, **request) if "function" in request else _open(runtime, options, version, **request)


def _call(runtime: Any, options: Any, function: str, argument: object, home: str) -> dict[str, Any]:
    """Return a function's `result`. It may open hundreds of sessions, so none keeps threads or memory of its own."""
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    sys.path.append(home)
    module, _, name = function.partition(":")
    try:
        result = getattr(importlib.import_module(module), name)(
            argument,
            lambda model: runtime.InferenceSession(model, options, ["CPUExecutionProvider"]),
            lambda done, total: print("progress", done, total, flush=True),
        )
    except Exception as error:
        obstacle = "unsuited" if any(sign in str(error) for sign in _UNSUITED) else "failed"
        return {"obstacle": obstacle, "detail": f"ONNX Runtime {runtime.__version__}: {_message(error)}"}
    return {"result": result}


def _open(
    runtime: Any,
    options: Any,
    version: list[int],
    optimize: dict[str, Any] | None,
    samples: list[list[str]],
    outputs: list[str],
) -> dict[str, Any]:
    """Open `model.onnx`, and return the `errors`: for each sample a text, which may be empty."""
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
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
    with open("request.json", encoding="ascii") as file:
        request = json.load(file)
    sys.path[:] = request.pop("path")
    result = answer(request)
    with open("answer.json", "w", encoding="ascii") as file:
        json.dump(result, file)
    os._exit(0)  # Tearing the runtime down costs time, and can crash.

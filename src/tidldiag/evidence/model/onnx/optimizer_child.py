"""The child process: optimizes `model.onnx` in the current folder, or writes `refusal.json`. It runs as a script."""

from __future__ import annotations

import importlib
import json
import os
import sys

# Signs that the installed build is too old or lacks an operator, which says nothing against the model.
_UNSUITED = ("NOT_IMPLEMENTED", "is not a registered function", "is till opset", "IR version", "file format version")


def optimize(release: list[int], later_optimizers: list[str]) -> tuple[str, str] | None:
    try:
        runtime = importlib.import_module("onnxruntime")
        options = runtime.SessionOptions()
        is_later = [int(part) for part in runtime.__version__.split(".")[:2]] > release
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "onnxruntime":
            return "absent", "ONNX Runtime is not installed"
        return "failed", f"ONNX Runtime fails to import ({_first_line(error)})"
    if is_later:
        with open("model.onnx", "ab") as model, open("outputs.onnx", "rb") as outputs:
            model.write(outputs.read())  # Two serialized messages in a row are one merged message.
    skip = later_optimizers if is_later else []
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = "optimized.onnx"
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    options.add_session_config_entry("session.disable_prepacking", "1")
    try:
        # Naming the provider keeps TI's build from starting TIDL.
        runtime.InferenceSession("model.onnx", options, providers=["CPUExecutionProvider"], disabled_optimizers=skip)
    except Exception as error:
        said = _first_line(error).rpartition(" failed:")[2].strip()
        obstacle = "unsuited" if any(sign in str(error) for sign in _UNSUITED) else "refused"
        return obstacle, f"ONNX Runtime {runtime.__version__} cannot load the model ({said})"
    return None


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


if __name__ == "__main__":
    request = json.load(sys.stdin)
    sys.path[:] = request["path"]
    refusal = optimize(request["release"], request["skip"])
    if refusal:
        with open("refusal.json", "w", encoding="ascii") as file:
            json.dump(refusal, file)
    os._exit(0)  # Tearing the runtime down costs time, and can crash.

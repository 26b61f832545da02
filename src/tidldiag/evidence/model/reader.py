"""Reads a model as evidence, with the reader for its format."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tidldiag.core.errors import InputError
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.model.inspection import inspect_model
from tidldiag.evidence.model.layer_names import name_layers
from tidldiag.evidence.model.onnx.loading import load_model
from tidldiag.evidence.model.read_model import ModelFile, ReadModel
from tidldiag.evidence.model.tflite.loading import load_graph


def read(inputs: Sequence[Input], incident: Incident) -> None:
    path = inputs[0].name
    name, file = ("TFLite", _tflite_file(path)) if path.lower().endswith(".tflite") else ("ONNX", _onnx_file(path))
    try:
        inspect_model(file, path, incident)
    except InputError as error:
        raise InputError(f"{path} is not a valid {name} model: {printable(str(error))}") from None
    if (read_model := incident.get(ReadModel)) and read_model.prediction:
        name_layers(incident.run_for(path), read_model.prediction)


# What needs a format's package is imported only once the loading has shown that the package works.


def _onnx_file(path: str) -> ModelFile:
    model = load_model(path)
    from tidldiag.evidence.model.onnx.model_file import OnnxFile

    return OnnxFile(model, Path(path).absolute().parent)


def _tflite_file(path: str) -> ModelFile:
    graph = load_graph(path)
    from tidldiag.evidence.model.tflite.model_file import TfliteFile

    return TfliteFile(graph, Path(path).absolute().parent)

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
from tidldiag.evidence.model.read_model import ReadModel


def read(inputs: Sequence[Input], incident: Incident) -> None:
    path = inputs[0].name
    model = load_model(path)
    # What needs the `onnx` package is imported only once that is known to work.
    from tidldiag.evidence.model.onnx.model_file import OnnxFile

    try:
        inspect_model(OnnxFile(model, Path(path).absolute().parent), path, incident)
    except InputError as error:
        raise InputError(f"{path} is not a valid ONNX model: {printable(str(error))}") from None
    if (read_model := incident.get(ReadModel)) and read_model.prediction:
        name_layers(incident.run_for(path), read_model.prediction)

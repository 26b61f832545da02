"""Reads an ONNX model as evidence: what it is, how TIDL will divide it, and what will stop its compile."""

from __future__ import annotations

from tidldiag.core.errors import InputError
from tidldiag.core.text import printable
from tidldiag.evidence.onnx.loading import load_model
from tidldiag.evidence.reader import Evidence, Input, Setting


def read(given: Input, setting: Setting) -> Evidence:
    model = load_model(given.name)
    # What needs the `onnx` package is imported only once that is known to work.
    from tidldiag.evidence.onnx.inspection import events_of

    try:
        return Evidence(list(events_of(model, given.name, setting)))
    except InputError as error:
        raise InputError(f"{given.name} is not a valid ONNX model: {printable(str(error))}") from None

"""Chooses the reader for an input."""

from __future__ import annotations

import importlib
import os
from typing import Literal

from tidldiag.evidence.reader import Evidence, Input, Reader, Setting

Sort = Literal["log", "artifacts", "model"]
_PACKAGES: dict[Sort, str] = {"log": "log", "artifacts": "artifacts", "model": "onnx"}
# The model reader says what the other formats are, and what to give in their place.
_MODEL_SUFFIXES = (".onnx", ".onnxtxt", ".ort", ".tflite", ".pt", ".pth", ".h5")


def sort_of(given: Input) -> Sort:
    if given.stream is not None:
        return "log"
    if os.path.isdir(given.name):
        return "artifacts"
    return "model" if given.name.lower().endswith(_MODEL_SUFFIXES) else "log"


def read(given: Input, setting: Setting) -> Evidence:
    """Only the reader that is needed gets imported."""
    reader: Reader = importlib.import_module(f"tidldiag.evidence.{_PACKAGES[sort_of(given)]}.reader").read
    return reader(given, setting)

"""Models: what a model is, how TIDL will divide it, and what will go wrong with it."""

import os

from tidldiag.evidence.kind import Input, Kind, lazily

# The reader says what the formats that it cannot read are, and what to give in their place.
_SUFFIXES = (".onnx", ".onnxtxt", ".ort", ".tflite", ".pt", ".pth", ".h5")


def _claims(given: Input) -> bool:
    return given.stream is None and given.name.lower().endswith(_SUFFIXES) and not os.path.isdir(given.name)


KIND = Kind(
    name="model",
    claims=_claims,
    read=lazily(f"{__name__}.reader", "read"),
    after=("log", "artifacts", "settings"),  # They tell for which release and options the model is to be judged.
)

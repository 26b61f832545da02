"""What the model's reader keeps for the other kinds of evidence."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.prediction import Prediction


class ReadModel(NamedTuple):
    path: str
    stored: Graph  # As the file has it.
    prediction: Prediction | None  # None where the run's release, SoC or runtime has no prediction.

"""A TFLite model, as the code that serves every format asks for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.evidence.model.detector import heads_named
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import target_of
from tidldiag.evidence.model.tflite.faults import faults_of
from tidldiag.evidence.model.tflite.partition import partition_of
from tidldiag.evidence.model.tflite.tables import TFLITE_WRONG_FORMS


@dataclass(frozen=True)
class TfliteFile:
    graph: Graph
    folder: Path
    format: str = "tflite"
    runtimes: Sequence[str] = ("tflite",)

    def stored_graph(self) -> Graph:
        return self.graph

    def predict(self, sdk: str | None, soc: str | None, options: Mapping[str, object], run: RunLog) -> Prediction:
        """TFLite changes nothing in a graph before its delegate sees it."""
        target = target_of(sdk, soc, options)
        heads = heads_named(target, self.folder)
        caveats = (PARTITIONING().notices["no-prototxt"],) if heads is None else ()
        partition = partition_of(self.graph, target, heads or [])
        return Prediction(target, self.graph, self.graph, partition, caveats, forms=TFLITE_WRONG_FORMS)

    def compile_faults(self, prediction: Prediction, run: RunLog) -> Iterable[Event]:
        return faults_of(prediction)

"""An ONNX model, as the code that serves every format asks for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx import ModelProto

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event, observation
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import option_key
from tidldiag.knowledge.fitting_releases import release_in


@dataclass(frozen=True)
class OnnxFile:
    model: ModelProto
    folder: Path
    format: str = "onnx"

    @property
    def runtimes(self) -> Sequence[str]:
        return PARTITIONING().runtimes

    def stored_graph(self) -> Graph:
        return graph_of(self.model)

    def predict(self, sdk: str | None, soc: str | None, options: Mapping[str, object], run: RunLog) -> Prediction:
        """Predict with or without the graph optimization. No log prints which, but its count of nodes shows it."""
        unoptimized = {option_key("optimization"): "ORT_DISABLE_ALL", **options}
        options = unoptimized if run.fact("runtime") == "tidlrt" else options
        prediction = predict(self.model, self.folder, sdk=sdk, soc=soc, options=options)
        if run.offload and run.offload.total == len(prediction.stored.nodes) != len(prediction.graph.nodes):
            return predict(self.model, self.folder, sdk=sdk, soc=soc, options=unoptimized)
        return prediction

    def compile_faults(self, prediction: Prediction, run: RunLog) -> Iterator[Event]:
        if prediction.not_optimized and prediction.not_optimized.obstacle == "refused":
            yield observation("model_not_loaded", "warning", "graph", str(prediction.not_optimized), stage="load")
        yield from hazards_of(prediction, release_in(run.facts)["onnxruntime"])

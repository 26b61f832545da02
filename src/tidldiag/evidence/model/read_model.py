"""What a format's reader hands to the general code, and what that keeps for the other kinds of evidence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.prediction import Prediction


class ModelFile(Protocol):
    """A model in one format."""

    @property
    def format(self) -> str:
        """Such as `onnx`."""

    @property
    def runtimes(self) -> Sequence[str]:
        """The values of the fact `runtime` for which `predict` holds."""

    def stored_graph(self) -> Graph: ...

    def predict(self, sdk: str | None, soc: str | None, options: Mapping[str, object], run: RunLog) -> Prediction:
        """`run` has what a log observed, which can show settings that no log prints."""

    def compile_faults(self, prediction: Prediction, run: RunLog) -> Iterable[Event]:
        """Return the traits of the model that stop a compile."""


class ReadModel(NamedTuple):
    path: str
    stored: Graph  # As the file has it.
    prediction: Prediction | None  # None if nothing is predicted for the run's release, SoC or runtime, or its log.

    def names(self) -> set[str]:
        """Return the names of the nodes and their outputs, in the file and as TIDL receives the graph."""
        nodes = [*self.stored.nodes, *(self.prediction.graph.nodes if self.prediction else ())]
        return {name for node in nodes for name in (node.label, *node.outputs)}

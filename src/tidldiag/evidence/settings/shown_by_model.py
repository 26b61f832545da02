"""What a model shows that settings must agree with, whatever its format."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.read_model import ReadModel

_MOST_COLOURS = 4


class FeatureMap(NamedTuple):
    """The sizes of a 4-D tensor. A size that is not known is 0."""

    channels: int
    height: int
    width: int

    @property
    def grid(self) -> tuple[int, int]:
        return self.height, self.width


def is_tflite(model: ReadModel) -> bool:
    return model.path.lower().endswith(".tflite")


def graph_for_tidl(model: ReadModel) -> Graph:
    return model.prediction.graph if model.prediction else model.stored


def feature_map(model: ReadModel, tensor: str) -> FeatureMap | None:
    dims = graph_for_tidl(model).tensor(tensor).dims or model.stored.tensor(tensor).dims
    return _feature_map(dims, has_channels_last=is_tflite(model))


def image_size(model: ReadModel) -> FeatureMap | None:
    """Return the size of the model's input, if it has only one and that is 4-D."""
    inputs = model.stored.variable_inputs()
    dims = inputs[0].dims if len(inputs) == 1 else []
    has_channels_last = is_tflite(model) or (len(dims) == 4 and 0 < dims[3] <= _MOST_COLOURS < dims[1])
    return _feature_map(dims, has_channels_last)


def descendants(graph: Graph, tensors: Iterable[str]) -> list[Node]:
    """Return the nodes that depend on the tensors, the nearest first."""
    found = dict.fromkeys(reader for tensor in tensors for reader in graph.readers(tensor))
    nodes = list(found)
    for node in nodes:
        fresh = [reader for reader in dict.fromkeys(graph.after(node)) if reader not in found]
        found |= dict.fromkeys(fresh)
        nodes += fresh
    return nodes


def _feature_map(dims: list[int], has_channels_last: bool) -> FeatureMap | None:
    if len(dims) != 4:
        return None
    return FeatureMap(dims[3], dims[1], dims[2]) if has_channels_last else FeatureMap(*dims[1:])

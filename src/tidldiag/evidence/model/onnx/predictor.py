"""Predicts how TIDL's ONNX Runtime provider partitions a model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from onnx import ModelProto

from tidldiag.evidence.model.detector import heads_named, post_processing
from tidldiag.evidence.model.graph import Graph
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.evidence.model.onnx.optimizer import optimized
from tidldiag.evidence.model.onnx.weights import Outline, outline_of
from tidldiag.evidence.model.partition import partition_of
from tidldiag.evidence.model.prediction import NotOptimized, Prediction
from tidldiag.evidence.model.shapes import shape_gaps
from tidldiag.evidence.model.tables import PARTITIONING
from tidldiag.evidence.model.target import target_of


def predict(
    model: ModelProto,
    folder: Path | None = None,
    *,
    sdk: str | None = None,
    soc: str | None = None,
    options: Mapping[str, object] | None = None,
) -> Prediction:
    """Predict for `sdk`, which is a release or a tag. `folder` holds the external data. `model` is not changed.

    Raises InputError for a graph that ONNX does not allow, and UsageError for an option that cannot be read.
    """
    target = target_of(sdk, soc, options)
    outline = outline_of(model, folder)
    graph = stored = graph_of(outline.model)
    not_optimized = None
    if target.is_optimized:
        try:
            graph = _optimized_graph(outline, folder)
        except NotOptimized as obstacle:
            not_optimized = obstacle
    heads = heads_named(target, folder)
    gaps = shape_gaps(graph, stored.producer)
    partition = partition_of(graph, target, gaps, post_processing(graph, target, heads or []))
    caveats = tuple(_caveats(not_optimized, outline, heads))
    return Prediction(target, stored, graph, partition, caveats, not_optimized)


def _caveats(not_optimized: NotOptimized | None, outline: Outline, heads: list[str] | None) -> Iterator[str]:
    notices = PARTITIONING().notices
    if not_optimized:
        is_told = not_optimized.obstacle == "refused"  # A finding quotes the refusal.
        yield notices["not-optimized"].format(why="ONNX Runtime cannot load the model" if is_told else not_optimized)
    if outline.missing_files:
        yield notices["missing-weights"].format(file=outline.missing_files[0])
    if heads is None:
        yield notices["no-prototxt"]


def _optimized_graph(outline: Outline, folder: Path | None) -> Graph:
    if outline.lacks_settings:
        raise NotOptimized("unsuited", "constants that decide shapes are among the missing external data")
    return graph_of(optimized(outline.model, folder, outline.zero_bytes))

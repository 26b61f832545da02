"""Gives the layers of a log's cycle tables the names of the model's nodes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tidldiag.context.run import RunLog
from tidldiag.core.results import Layer
from tidldiag.core.text import printable
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.tables import LAYER_OPERATORS


def name_layers(run: RunLog, prediction: Prediction) -> None:
    """Name each layer that the artifacts have not named, where its type and its turn leave only one node."""
    subgraphs = prediction.partition.subgraphs
    if len({layer.subgraph for layer in run.layers}) != len(subgraphs):
        return
    names: dict[Layer, str] = {}
    for number, subgraph in enumerate(subgraphs):
        for layer_type, operators in LAYER_OPERATORS().items():
            layers = [layer for layer in run.layers if (layer.subgraph, layer.type) == (number, layer_type)]
            nodes = [node for node in subgraph if node.op in operators]
            if layers and len(layers) == len(nodes):
                names |= {layers[turn]: printable(node.label) for turn, node in _fixed_turns(prediction.graph, nodes)}
    run.layers = tuple(replace(layer, name=layer.name or names.get(layer, "")) for layer in run.layers)


def _fixed_turns(graph: Graph, nodes: Sequence[Node]) -> Iterator[tuple[int, Node]]:
    """Yield each of `nodes` that runs before or after every other in any order of execution, with its turn."""
    bits = {node: 1 << index for index, node in enumerate(nodes)}
    earlier, later = dict.fromkeys(graph.order, 0), dict.fromkeys(graph.order, 0)
    for reached, order, neighbours in ((earlier, graph.order, graph.before), (later, graph.order[::-1], graph.after)):
        for node in order:
            for other in neighbours(node):
                reached[node] |= reached[other] | bits.get(other, 0)
    for node in nodes:
        if (earlier[node] | later[node]).bit_count() == len(nodes) - 1:
            yield earlier[node].bit_count(), node

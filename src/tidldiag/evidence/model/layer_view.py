"""An offloaded node with its neighbours in the same subgraph, as the rows of the table `wrong-forms` see it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.tables import LAYER_TRAITS
from tidldiag.knowledge.rules.templates import evaluate


class Subgraph(dict[Node, "LayerView"]):
    """The nodes that TIDL imports together. It makes a node's view when that is first asked for."""

    def __init__(self, graph: Graph, nodes: Iterable[Node]) -> None:
        self.graph, self.nodes, self.traits = graph, set(nodes), LAYER_TRAITS()

    def __missing__(self, node: Node) -> LayerView:
        return self.setdefault(node, LayerView(node, self))


class LayerView(NodeView):
    """Each row of the table `layer-traits` is an attribute too. docs/models.md lists the names."""

    def __init__(self, node: Node, subgraph: Subgraph) -> None:
        super().__init__(node, subgraph.graph)
        self._subgraph = subgraph
        self._nearest: dict[tuple[str, str, str], LayerView | None] = {}
        self.name = node.label

    def __getattr__(self, trait: str) -> Any:
        if trait not in self._subgraph.traits:
            raise AttributeError(trait)
        value = self.__dict__[trait] = evaluate(self._subgraph.traits[trait], {"node": self})
        return value

    @cached_property
    def sources(self) -> list[LayerView | None]:
        """The producer of each computed input, or None where the input enters the subgraph."""
        producers = (self._graph.producer.get(tensor.name) for tensor in self.variables)
        return [self._subgraph[node] if node and node in self._subgraph.nodes else None for node in producers]

    @property
    def source(self) -> LayerView | None:
        return next(iter(self.sources), None)

    @cached_property
    def readers(self) -> list[LayerView]:
        nodes = dict.fromkeys(self._graph.after(self.node))
        return [self._subgraph[node] for node in nodes if node in self._subgraph.nodes]

    @cached_property
    def leaves_subgraph(self) -> bool:
        """Whether an output of the node is an output of the subgraph."""
        is_read_outside = not self._subgraph.nodes.issuperset(self._graph.after(self.node))
        return is_read_outside or any(name in self._graph.outputs for name in self.node.outputs)

    @property
    def only_reader(self) -> LayerView | None:
        """The next node, if nothing else needs this one's output. Only then can TIDL merge the two."""
        return self.readers[0] if len(self.readers) == 1 and not self.leaves_subgraph else None

    @property
    def private_source(self) -> LayerView | None:
        """The node before, if this one is its only reader."""
        return self.source if self.source and self.source.only_reader is self else None

    def earlier(self, wanted: str, through: str) -> LayerView | None:
        """Return a node before this one that has the trait `wanted`, with only nodes of the trait `through` between."""
        return self._search(("earlier", wanted, through), lambda view: filter(None, view.sources))

    def later(self, wanted: str, through: str) -> LayerView | None:
        """Return a node after this one that has the trait `wanted`, with only nodes of the trait `through` between."""
        return self._search(("later", wanted, through), lambda view: view.readers)

    def _search(
        self, key: tuple[str, str, str], neighbours: Callable[[LayerView], Iterable[LayerView]]
    ) -> LayerView | None:
        """Search depth first. Each node keeps its answer, so that all searches together take linear time."""
        _, wanted, through = key
        stack = [self]
        while stack:
            near = list(neighbours(stack[-1]))
            found = next((view for view in near if getattr(view, wanted)), None)
            passable = [] if found else [view for view in near if getattr(view, through)]
            if unanswered := [view for view in passable if key not in view._nearest]:
                stack += unanswered
            else:
                stack.pop()._nearest[key] = found or next(filter(None, (view._nearest[key] for view in passable)), None)
        return self._nearest[key]

"""An offloaded node with its neighbours in the same subgraph, as the rows of the table `wrong-forms` see it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.tables import LAYER_TRAITS
from tidldiag.knowledge.rules.templates import evaluate


class Axis(NamedTuple):
    """The height or width of a convolution or pool, together with a Pad node before it."""

    size: int  # Before any padding.
    span: int
    stride: int
    outputs: int
    own: tuple[int, int]  # The node's pads at the start and the end.
    outer: tuple[int, int]  # Those of the Pad node.

    @property
    def start(self) -> int:
        return self.own[0] + self.outer[0]

    @property
    def overhang(self) -> int:
        """How far the last window reaches past the data."""
        return max((self.outputs - 1) * self.stride + self.span - self.size - self.start, 0)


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

    def pads_with(self, pad: LayerView) -> list[int]:
        return [own + outer for own, outer in zip(self.pads, pad.pads, strict=True)]

    def reads_padding(self, pad: LayerView | None) -> bool:
        """Whether a window covers some of the node's own padding, or that of the Pad before it."""
        return any(axis.start or axis.overhang for axis in self._axes(pad))

    def moves_windows(self, pads: list[int], pad: LayerView | None, more_at_end: bool) -> bool:
        """Whether the windows lie elsewhere with `pads` in place of the node's own and those of the Pad before it.

        At a stride over 1, TIDL starts with the larger pad of each axis, or with one less if `more_at_end`.
        """
        for axis, start, end in zip(self._axes(pad), pads[:2], pads[2:], strict=True):
            outputs = (axis.size + start + end - axis.span) // axis.stride + 1
            first = start if axis.stride == 1 or axis.span == 2 else max(start, end) - more_at_end
            if first != axis.start or (outputs != axis.outputs and not self.attr.get("ceil_mode")):
                return True
        return False

    def misplaces_first_window(self, more_at_end: bool) -> bool:
        """Whether a Conv starts elsewhere than the model says, in a run without a memory plan.

        It starts at the larger pad of each axis. With `more_at_end`, it then moves as it would for TensorFlow's SAME.
        """
        for axis in self._axes(None):
            needed = (axis.outputs - 1) * axis.stride + axis.span - axis.size
            if max(axis.own) - more_at_end * (axis.span // 2 - int(needed / 2)) != axis.start:
                return True
        return False

    def divides_border_differently(self, pad: LayerView | None, more_at_end: bool) -> bool:
        """Whether TIDL's AveragePool counts other pixels of padding than the model's does."""
        counts_pads = self.attr.get("count_include_pad")
        for axis in self._axes(pad):
            room = max(axis.own) + max(axis.outer) - (more_at_end and axis.stride == 2 and axis.size % 2 == 0)
            counted = axis.overhang if counts_pads else min(axis.overhang, axis.outer[1])
            if (axis.own[0] and not counts_pads) or min(axis.overhang, room - axis.start) != counted:
                return True
        return False

    def position(self, bound: int, bits: int = 64) -> int:
        """Return where a Slice's start or end lies on its axis, when it is kept in so many bits."""
        size, half = self.shape[(self.setting("axes", 3) or [0])[0]], 1 << (bits - 1)
        bound = (bound + half) % (2 * half) - half
        return int(min(max(bound + size if bound < 0 else bound, 0), size))

    def _axes(self, pad: LayerView | None) -> list[Axis]:
        own, outer = self.pads, pad.pads if pad else [0] * 4
        sizes, outputs = (pad or self).shape[-2:], self.output.dims[-2:]
        return [
            Axis(sizes[n], self.spans[n], self.strides[n], outputs[n], (own[n], own[n + 2]), (outer[n], outer[n + 2]))
            for n in range(2)
        ]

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

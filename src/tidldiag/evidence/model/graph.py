"""A model's graph as plain data."""

from __future__ import annotations

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tidldiag.core.errors import InputError


@dataclass(frozen=True)
class Tensor:
    """What the file says of a tensor. An axis that is not a number is its symbol, or `?`."""

    name: str
    type: str = ""
    shape: tuple[int | str, ...] | None = None
    is_constant: bool = False
    is_inner: bool = False  # Listed in `value_info`.
    values: list[float] | None = None  # Kept only for constants that are settings rather than weights.

    @property
    def dims(self) -> list[int]:
        """The shape, with 0 for an axis that has no size."""
        return [size if isinstance(size, int) else 0 for size in self.shape or ()]

    @property
    def rank(self) -> int:
        return len(self.shape or ())

    @property
    def size(self) -> int:
        return math.prod(self.dims)

    @property
    def may_be_nonzero(self) -> bool:
        return bool(self.name) and (self.values is None or any(self.values))

    @property
    def rank_in_use(self) -> int:
        """The rank without the leading axes of size 1."""
        return next((self.rank - axis for axis, size in enumerate(self.dims) if size != 1), min(self.rank, 1))

    @property
    def wide_axes(self) -> list[int]:
        """The axes whose size is not 1, counted from the end."""
        return [axis - self.rank for axis, size in enumerate(self.dims) if size != 1]

    def __str__(self) -> str:
        return "unknown" if self.shape is None else f"[{', '.join(map(str, self.shape))}]"


@dataclass(frozen=True, eq=False)
class Node:
    index: int
    op: str
    name: str
    inputs: tuple[str, ...]  # An optional input that is left out is an empty name.
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]
    domain: str = ""
    captured: tuple[str, ...] | None = None  # What the body of an If, Loop or Scan reads. TIDL does not see these.

    @property
    def label(self) -> str:
        """The name by which TIDL's messages and options know the node."""
        return self.name or next(iter(self.outputs), "")


@dataclass
class Graph:
    """`nodes` is in the file's order, and `order` is the order in which TIDL visits them."""

    nodes: list[Node]
    tensors: dict[str, Tensor]
    inputs: dict[str, int]  # With their positions. Files before IR 4 list their weights too.
    outputs: dict[str, int]
    opset: int = 0
    ir_version: int = 0
    # Estimates a node's multiplications, by which the reasons for nodes on Arm are ranked.
    work_of: Callable[[Node, Graph], int] = lambda node, graph: sum(graph.tensor(name).size for name in node.outputs)
    producer: dict[str, Node] = field(init=False)
    order: list[Node] = field(init=False)

    def __post_init__(self) -> None:
        self.producer = {name: node for node in self.nodes for name in node.outputs if name}
        self._readers: dict[str, list[Node]] = defaultdict(list)
        for node in self.nodes:
            for name in dict.fromkeys(filter(None, node.inputs)):
                self._readers[name].append(node)
        self.order = self._breadth_first()

    def tensor(self, name: str) -> Tensor:
        return self.tensors.get(name) or Tensor(name)

    def variable_inputs(self) -> list[Tensor]:
        return [tensor for tensor in map(self.tensor, self.inputs) if not tensor.is_constant]

    def readers(self, name: str) -> list[Node]:
        return self._readers.get(name, [])

    def before(self, node: Node) -> list[Node]:
        """Return the producer of each distinct input."""
        return [self.producer[name] for name in dict.fromkeys(node.inputs) if name in self.producer]

    def after(self, node: Node) -> list[Node]:
        """Return the readers of each output."""
        return [reader for name in node.outputs for reader in self.readers(name)]

    def ancestors(self, nodes: Iterable[Node]) -> set[Node]:
        """Return the nodes with all that they depend on."""
        found = set(nodes)
        waiting = list(found)
        while waiting:
            fresh = set(self.before(waiting.pop())) - found
            found |= fresh
            waiting += fresh
        return found

    def border(self, nodes: Iterable[Node]) -> tuple[list[str], list[str]]:
        """Return the variable tensors that enter and that leave a set of nodes."""
        inside = dict.fromkeys(nodes)
        read = dict.fromkeys(name for node in inside for name in node.inputs if name)
        entering = [
            name
            for name in read
            if self.producer.get(name) not in inside and (name in self.producer or not self.tensor(name).is_constant)
        ]
        leaving = [
            name
            for node in inside
            for name in node.outputs
            if name in self.outputs or any(reader not in inside for reader in self.readers(name))
        ]
        return entering, leaving

    def _breadth_first(self) -> list[Node]:
        """Each node without a producer starts only when all that the earlier ones lead to is done."""
        waits_for = {node: len(self.before(node)) for node in self.nodes}
        order = []
        for start in [node for node in self.nodes if not waits_for[node]]:
            queue = deque([start])
            while queue:
                order.append(queue.popleft())
                for reader in self.after(order[-1]):
                    waits_for[reader] -= 1
                    if not waits_for[reader]:
                        queue.append(reader)
        stuck = next((node for node in self.nodes if waits_for[node] > 0), None)
        passed = set()
        while stuck and stuck not in passed:
            passed.add(stuck)
            stuck = next(node for node in self.before(stuck) if waits_for[node] > 0)
        if stuck:
            raise InputError(f"the graph has a cycle through the node `{stuck.label}`, which ONNX does not allow")
        return order

"""Finds the groups of nodes that TIDL takes whole, before it reads any deny list or limit."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.operator_limits import MALFORMED
from tidldiag.evidence.model.tables import PARTITIONING, Pattern
from tidldiag.knowledge.rules.templates import holds

Roles = Mapping[str, tuple[str, ...]]  # Each role's operator, and then the roles that it reads.
_ANYTHING = "any"


class Match(NamedTuple):
    """`aborts` means that TIDL recognises the pattern, and crashes while it checks the details."""

    pattern: str
    nodes: list[Node]
    aborts: bool


def find_patterns(graph: Graph, unshaped: Container[Node]) -> list[Match]:
    patterns: dict[str, list[Pattern]] = {}
    for pattern in PARTITIONING().patterns:
        patterns.setdefault(next(iter(pattern.nodes.values()))[0], []).append(pattern)
    matches = []
    claimed: set[Node] = set()  # A node that fits a pattern's form starts no other, even if the details are wrong.
    for node in graph.nodes:
        for pattern in patterns.get(node.op, ()):
            roles = pattern.nodes
            nodes = None if node in claimed else next(_assignments(graph, roles, {next(iter(roles)): node}), None)
            if not nodes or any(member in unshaped for member in nodes.values()):
                continue
            claimed.update(nodes.values())
            views = {role: NodeView(member, graph) for role, member in nodes.items()}
            aborts = _holds(pattern.aborts, views)
            if aborts or _holds(pattern.when, views):
                matches.append(Match(pattern.name, list(nodes.values()), aborts))
    return matches


def _holds(condition: str, views: Mapping[str, NodeView]) -> bool:
    try:
        return holds(condition, views)
    except MALFORMED:
        return False


def _assignments(graph: Graph, roles: Roles, nodes: dict[str, Node]) -> Iterator[dict[str, Node]]:
    """Yield each way to give the remaining roles to nodes. A role is written after one of its neighbours."""
    last = next(reversed(nodes))
    if not _suits(graph, roles, last, nodes):
        return
    role = next((role for role in roles if role not in nodes), None)
    if role is None:
        yield nodes
        return
    source = next((nodes[read] for read in roles[role][1:] if read in nodes), None)
    nearby = (
        graph.after(source) if source else graph.before(next(nodes[name] for name in nodes if role in roles[name][1:]))
    )
    for node in nearby:
        if node.op == roles[role][0] and node not in nodes.values():
            yield from _assignments(graph, roles, {**nodes, role: node})


def _suits(graph: Graph, roles: Roles, role: str, nodes: Mapping[str, Node]) -> bool:
    """A node inside a pattern has no other computed inputs, and no other readers, than the pattern gives it."""
    node, reads = nodes[role], roles[role][1:]
    readers = [name for name, entry in roles.items() if role in entry[1:]]
    sources = [graph.producer.get(name) for name in node.inputs if name in graph.producer or name in graph.inputs]
    if (reads and len(sources) != len(reads)) or (readers and len(graph.after(node)) != len(readers)):
        return False
    if _ANYTHING in reads and sources[-1] is not nodes.get(reads[-1], sources[-1]):
        return False
    is_read = all(node in graph.before(nodes[reader]) for reader in readers if reader in nodes)
    return is_read and all(nodes[read] in sources for read in reads if read in nodes)

"""Finds the groups of nodes that TIDL takes whole, before it reads any deny list or limit."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple

from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.node_view import NodeView
from tidldiag.evidence.model.operator_limits import MALFORMED
from tidldiag.knowledge.reference import reference
from tidldiag.knowledge.rules.templates import holds

Roles = Mapping[str, list[str]]  # Each role's operator, and then the roles that it reads.
_ANYTHING = "any"


class Match(NamedTuple):
    """`aborts` means that TIDL recognises the pattern, and crashes while it checks the details."""

    pattern: str
    nodes: list[Node]
    aborts: bool


def find_patterns(graph: Graph, unshaped: Container[Node]) -> list[Match]:
    patterns: dict[str, list[Mapping[str, Any]]] = {}
    for pattern in reference()["partitioning"]["patterns"]:
        patterns.setdefault(next(iter(pattern["nodes"].values()))[0], []).append(pattern)
    matches = []
    claimed: set[Node] = set()  # A node that fits a pattern's form starts no other, even if the details are wrong.
    for node in graph.nodes:
        for pattern in patterns.get(node.op, ()):
            roles = pattern["nodes"]
            cast = None if node in claimed else next(_casts(graph, roles, {next(iter(roles)): node}), None)
            if not cast or any(member in unshaped for member in cast.values()):
                continue
            claimed.update(cast.values())
            views = {role: NodeView(member, graph) for role, member in cast.items()}
            aborts = _holds(pattern.get("aborts", "false"), views)
            if aborts or _holds(pattern.get("when", ""), views):
                matches.append(Match(pattern["name"], list(cast.values()), aborts))
    return matches


def _holds(condition: str, views: Mapping[str, NodeView]) -> bool:
    try:
        return holds(condition, views)
    except MALFORMED:
        return False


def _casts(graph: Graph, roles: Roles, cast: dict[str, Node]) -> Iterator[dict[str, Node]]:
    """Yield each way to give the remaining roles to nodes. A role is written after one of its neighbours."""
    last = next(reversed(cast))
    if not _suits(graph, roles, last, cast):
        return
    role = next((role for role in roles if role not in cast), None)
    if role is None:
        yield cast
        return
    source = next((cast[read] for read in roles[role][1:] if read in cast), None)
    nearby = (
        graph.after(source) if source else graph.before(next(cast[name] for name in cast if role in roles[name][1:]))
    )
    for node in nearby:
        if node.op == roles[role][0] and node not in cast.values():
            yield from _casts(graph, roles, {**cast, role: node})


def _suits(graph: Graph, roles: Roles, role: str, cast: Mapping[str, Node]) -> bool:
    """A node inside a pattern has no other computed inputs, and no other readers, than the pattern gives it."""
    node, reads = cast[role], roles[role][1:]
    readers = [name for name, entry in roles.items() if role in entry[1:]]
    sources = [graph.producer.get(name) for name in node.inputs if name in graph.producer or name in graph.inputs]
    if (reads and len(sources) != len(reads)) or (readers and len(graph.after(node)) != len(readers)):
        return False
    if _ANYTHING in reads and sources[-1] is not cast.get(reads[-1], sources[-1]):
        return False
    is_read = all(node in graph.before(cast[reader]) for reader in readers if reader in cast)
    return is_read and all(cast[read] in sources for read in reads if read in cast)

"""Forms subgraphs of the nodes that TIDL accepts: runs, merging, splitting, and the limit on their number."""

from __future__ import annotations

import heapq
import math
from collections.abc import Container, Mapping

from tidldiag.evidence.model.graph import Graph, Node

Group = list[Node]


def runs(graph: Graph, refused: Container[Node], fused: Mapping[Node, Group]) -> list[Group]:
    """Accepted nodes that TIDL visits one after another form a group, connected or not. A pattern joins whole."""
    groups: list[Group] = [[]]
    placed: set[Node] = set()
    for node in graph.order:
        if node in refused:
            groups.append([])
        elif node not in placed:
            members = [member for member in fused.get(node, [node]) if member not in placed]
            groups[-1] += members
            placed.update(members)
    return [group for group in groups if group]


def merged(graph: Graph, groups: list[Group]) -> list[Group]:
    """A group joins another that makes all its inputs. Earlier groups go first."""
    members = {position: list(group) for position, group in enumerate(groups)}
    owner = {node: position for position, group in members.items() for node in group}
    entering = [graph.border(group)[0] for group in groups]

    def can_join(guest: int, host: int) -> bool:
        return all(name in graph.producer and owner.get(graph.producer[name]) == host for name in entering[guest])

    for host in range(len(groups)):
        candidates: list[int] = []
        added = members.get(host, [])
        while added:
            for guest in {owner.get(reader, host) for node in added for reader in graph.after(node)} - {host}:
                heapq.heappush(candidates, guest)
            added = []
            while candidates and not added:
                guest = heapq.heappop(candidates)
                if guest in members and can_join(guest, host):
                    added = members.pop(guest)
                    members[host] += added
                    owner |= dict.fromkeys(added, host)
    return list(members.values())


def split(group: Group, most: int, fused: Container[Node]) -> list[Group]:
    """Cut a large group into near-equal pieces, none of which ends inside a pattern. A piece can be one over `most`."""
    if len(group) <= most:
        return [group]
    size = len(group) // math.ceil(len(group) / most) + 1
    pieces, start = [], 0
    while start < len(group):
        end = start + size
        if end <= len(group):
            end = next((at for at in range(end, start, -1) if group[at - 1] not in fused), end)
        pieces.append(group[start:end])
        start = end
    return pieces


def costliest(groups: list[Group], most: int, fused: Mapping[Node, Group]) -> list[Group]:
    """Keep `most` groups. A pattern costs as one node, and among equal costs a late group loses, however large."""
    if len(groups) <= most:
        return groups
    # TIDL keeps costs by name, so all unnamed nodes share the cost of the last one.
    by_name = {node.name: int(node not in fused or node is fused[node][0]) for group in groups for node in group}
    costs = [sum(by_name[node.name] for node in group) for group in groups]
    highest = set(sorted(costs, reverse=True)[:most])
    return [group for group, cost in zip(groups, costs, strict=True) if cost in highest][:most]

"""Finds the entries of a deny or allow list that will have no effect. TIDL ignores them without a word."""

from __future__ import annotations

import difflib
from collections.abc import Iterator

from tidldiag.core.events import Event, observation
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.target import option_key

_LISTS = {"deny_list": "op", "denied_types": "op", "denied_names": "label", "allowed_names": "label"}
_MOST_SUGGESTIONS = 10  # Each compares an entry with every node.


def idle_entries(prediction: Prediction) -> Iterator[Event]:
    """`why` is `absent`, `misplaced` (in the wrong sort of list), `optimized` (away) or `pattern` (taken whole)."""
    graph = prediction.graph
    patterns = {node: match.pattern for match in prediction.partition.patterns for node in match.nodes}
    suggestions = 0
    for option, part in _LISTS.items():
        entries = dict.fromkeys(prediction.target.names(option))
        named: dict[str, list[Node]] = {}
        for node in graph.nodes if entries else ():
            named.setdefault(getattr(node, part), []).append(node)
        stored = {getattr(node, part) for node in prediction.stored.nodes}
        of_other_sort = {node.label if part == "op" else node.op for node in graph.nodes}
        for entry in entries:
            if entry in named:
                fused = next((node for node in named[entry] if node in patterns), None)
                if fused is None or option == "allowed_names":
                    continue
                fields = {"why": "pattern", "pattern": patterns[fused], "node": fused.label}
            elif entry in stored:
                fields = {"why": "optimized"}
            elif entry in of_other_sort:
                fields = {"why": "misplaced"}
            else:
                suggestions += 1
                fields = {"why": "absent"}
                if part == "label" and entry in graph.producer:
                    fields["nearest"] = graph.producer[entry].label
                elif suggestions <= _MOST_SUGGESTIONS:
                    spellings = {name.lower(): name for name in named}
                    for near in difflib.get_close_matches(entry.lower(), spellings, 1, 0.8):
                        fields["nearest"] = spellings[near]
            key = option_key(option)
            yield observation(
                "model_idle_entry", "warning", key, f"the entry `{entry}`", option=key, entry=entry, **fields
            )

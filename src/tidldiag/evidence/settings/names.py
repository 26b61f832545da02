"""Finds the entries of a list of names that have no effect. TIDL ignores them without a word."""

from __future__ import annotations

import difflib
import itertools
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tidldiag.core.events import Event
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.tables import OPERATOR_LIMITS
from tidldiag.evidence.model.target import option_key
from tidldiag.evidence.settings.records import Place, Setting, SettingSet
from tidldiag.evidence.settings.shown_by_model import graph_for_tidl, is_tflite
from tidldiag.evidence.settings.tables import SETTING_NAMES, Names
from tidldiag.evidence.settings.unknown_keys import known_keys
from tidldiag.evidence.settings.values import collection_in, entries_of

_MOST_ENTRIES = 20  # Of those that are idle in one list. The search for each reads every name of the model.


class Idle(NamedTuple):
    """Why an entry has no effect, and the name that would have. events/settings.yaml explains each reason."""

    why: str
    nearest: str = ""
    pattern: str = ""
    node: str = ""  # The one that is inside the pattern.


def idle_entries(settings: SettingSet, model: ReadModel | None, replaced: Collection[str] = ()) -> Iterator[Event]:
    """Yield an event for each idle entry. `replaced` has the tensors that give way to TIDL's own detection layer."""
    known = known_keys(settings.reader)
    for key, setting in settings.by_key().items():
        row = known.get(key)
        if not row or not row.names or setting.value == "None" or collection_in(setting.value) is not None:
            continue
        names = _Names(row.names, model, is_denying=key.startswith("deny"))
        entries = entries_of(setting.value, row)
        gone = replaced if row.names == "layers" else ()
        judged = ((entry, Idle("replaced") if entry in gone else names.idle(entry, setting.value)) for entry in entries)
        idle = dict(itertools.islice(((entry, why) for entry, why in judged if why), _MOST_ENTRIES))
        right = [idle[entry].nearest if entry in idle else entry for entry in entries]
        for entry, found in idle.items():
            corrected = settings.written({key: ", ".join(filter(None, right))}, as_text=True) if found.nearest else ""
            fields = {**found._asdict(), "takes": row.names, "corrected": corrected}
            yield setting.place.event("model_idle_entry", option=key, entry=entry, **fields)


def idle_in_prediction(model: ReadModel, source: str = "") -> Iterator[Event]:
    """Check the lists that a model's prediction used, such as those that a log printed."""
    used = model.prediction.target.options if model.prediction else {}
    given = {option_key(name): value for name, value in used.items()}
    settings = [Setting(key, value, Place(source, 0, f"{key}={value}", key)) for key, value in given.items()]
    return idle_entries(SettingSet(settings), model)


def nearest_name(name: str, names: Collection[str], likeness: float = 0.8) -> str:
    spellings = {other.lower(): other for other in names}
    return next((spellings[near] for near in difflib.get_close_matches(name.lower(), spellings, 1, likeness)), "")


class _Names:
    """The names that one list is compared with."""

    def __init__(self, takes: Names, model: ReadModel | None, is_denying: bool) -> None:
        self._takes, self._model = takes, model
        self._graph = graph_for_tidl(model) if model else Graph([], {}, {}, {}, 0)
        self._names = self._names_in(self._graph)
        patterns = model.prediction.partition.patterns if model and model.prediction and is_denying else ()
        self._patterns = {
            self._name_of(node): (match.pattern, node.label) for match in patterns for node in match.nodes
        }

    def idle(self, entry: str, whole_list: str) -> Idle | None:
        if self._takes == "operators" and (entry.isdecimal() or entry.startswith(("nn.", "image.", "qnn."))):
            is_onnx = self._model is not None and not is_tflite(self._model) and entry.isdecimal()
            return Idle("number") if is_onnx else None  # TFLite's codes and TVM's names are not in the graph.
        if self._takes == "operators" and self._model and is_tflite(self._model):
            # The name may be TFLite's or ONNX's, as `MAX_POOL_2D` or `MaxPool`.
            codes = {node.op.replace("_", ""): str(node.attributes["code"]) for node in self._graph.nodes}
            plain = entry.upper().replace("_", "")
            return Idle("word", codes.get(plain) or codes.get(f"{plain}2D", ""))
        if self._model is None:
            return self._idle_in_any_model(entry)
        if entry in self._names or (self._takes == "layers" and self._is_tidls_own(entry)):
            return self._idle_although_present(entry)
        if entry in self._names_in(self._model.stored):
            return Idle("optimized")
        return self._of_another_kind(entry) or self._misspelt(entry, whole_list)

    def _names_in(self, graph: Graph) -> set[str]:
        if self._takes in ("operators", "nodes"):
            return {self._name_of(node) for node in graph.nodes}
        return set(graph.inputs) if self._takes == "inputs" else {*graph.producer, *graph.inputs}

    def _name_of(self, node: Node) -> str:
        if self._takes == "operators":
            return node.op
        by_label = self._takes == "nodes" and not (self._model and is_tflite(self._model))
        output = node.label if by_label else next(iter(node.outputs), "")
        return self._after_merging(output) if self._takes == "layers" else output

    def _is_tidls_own(self, entry: str) -> bool:
        return re.sub(SETTING_NAMES().own_suffixes, "", entry) in self._names

    def _after_merging(self, tensor: str) -> str:
        """Return the name of the TIDL layer that makes a tensor."""
        graph, merged_into = self._graph, SETTING_NAMES().merged_into
        while tensor in graph.producer and tensor not in graph.outputs and len(readers := graph.readers(tensor)) == 1:
            if readers[0].op not in merged_into.get(graph.producer[tensor].op, ()) or not readers[0].outputs:
                break
            tensor = readers[0].outputs[0]
        return tensor

    def _idle_although_present(self, entry: str) -> Idle | None:
        if self._takes == "layers" and (merged := self._after_merging(entry)) != entry:
            return Idle("merged", merged)
        return Idle("pattern", "", *self._patterns[entry]) if entry in self._patterns else None

    def _idle_in_any_model(self, entry: str) -> Idle | None:
        operators = set(OPERATOR_LIMITS().operators) if self._takes == "operators" else set()
        if ";" in entry and all(part in operators for part in entry.split(";")):
            return Idle("separator", entry.replace(";", ", "))
        if operators and entry not in operators and (right := nearest_name(entry, operators, 1)):
            return Idle("absent", right)
        return Idle("misplaced") if operators and "/" in entry else None

    def _of_another_kind(self, entry: str) -> Idle | None:
        assert self._model is not None
        for graph in (self._graph, self._model.stored):
            node = next((node for node in graph.nodes if entry in (node.label, *node.outputs)), None)
            if node and self._takes in ("operators", "inputs"):
                return Idle("misplaced")
            if node:
                return Idle("tensor" if self._takes == "nodes" else "node", self._name_of(node))
        return Idle("misplaced") if any(node.op == entry for node in self._graph.nodes) else None

    def _misspelt(self, entry: str, whole_list: str) -> Idle:
        as_written = next((part for part in whole_list.split(",") if part.replace(" ", "") == entry), entry).strip()
        spaced = (name for name in self._names if " " in name and name in whole_list)
        if any(entry in name.split() or as_written == name for name in spaced):
            return Idle("space")
        parts = [part for part in re.split(r"""[\s;|\[\]'"]+""", as_written) if part]
        if parts and parts != [entry] and self._names.issuperset(parts):
            return Idle("separator", ", ".join(parts))
        if self._takes == "operators" and entry in OPERATOR_LIMITS().operators:
            relatives = sorted(name for name in self._names if name.endswith(entry) or entry.endswith(name))
            return Idle("absent", relatives[0]) if relatives else Idle("unused")
        cut = [name for name in self._names if name.endswith(entry)] if self._takes != "operators" else []
        near = cut[0] if len(cut) == 1 else nearest_name(entry, self._names)
        return Idle("absent", self._after_merging(near) if self._takes == "layers" else near)

"""Finds the rewrites for which the prediction shows a gain."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from onnx import ModelProto

from tidldiag.core.events import Event
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.knowledge.reference import reference
from tidldiag.repair.draft import Draft, NodeRewrite
from tidldiag.repair.inference import fixed_shapes, inferred
from tidldiag.repair.outcome import Change
from tidldiag.repair.rewrites import batch, focus, max_pool, means, optimized_graph, reflect_pad

_NODE_REWRITES = [means.FLATTEN, max_pool.REWRITE, focus.REWRITE, reflect_pad.REWRITE]
# In the order in which the search tries to do without them. The first changes the file most.
_OPTIONAL = (optimized_graph.NAME, *(rewrite.name for rewrite in _NODE_REWRITES), batch.NAME)
_DENY_LISTS = ("deny_list", "denied_types", "denied_names")
_INFERRED = Change("infer-shapes", "ran ONNX shape inference, and stored the shapes in the file")


class Candidate(NamedTuple):
    model: ModelProto
    prediction: Prediction
    changes: tuple[Change, ...] = ()

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.prediction.partition.on_arm), len(self.prediction.partition.subgraphs)

    @property
    def rewrites(self) -> frozenset[str]:
        """Those that the search can do without. Shapes are always inferred."""
        return frozenset(change.rewrite for change in self.changes).intersection(_OPTIONAL)


class Search:
    def __init__(self, model: ModelProto, folder: Path, predict: Callable[[ModelProto], Prediction]) -> None:
        self.original = Candidate(model, predict(model))
        self._folder, self._predict = folder, predict
        self._known_faults = {hazard.kind for hazard in hazards_of(self.original.prediction)}
        self._faults: dict[tuple[int, int], Event] = {}  # The new faults that were met, by the counts that had them.
        self._bases: dict[tuple[bool, bool], Candidate] = {}

    def best(self, without: str = "") -> Candidate | None:
        """Apply all, since some gain only together, and then drop each that is not missed. None is no gain."""
        if not self.original.prediction.partition.on_arm:
            return None
        best = self._candidate(frozenset(_OPTIONAL) - {without})
        for name in _OPTIONAL:
            if name in best.rewrites:
                best = min(self._candidate(best.rewrites - {name}), best, key=self._cost)
        return best if best.changes and self._cost(best) < self._cost(self.original) else None

    def averted_by(self, chosen: Candidate) -> Event | None:
        """Return the fault of the compile for which a better partition was given up."""
        return next((fault for counts, fault in self._faults.items() if counts < chosen.counts), None)

    def _cost(self, candidate: Candidate) -> tuple[int, ...]:
        """Offloading anything comes first, then bringing no new fault, then the counts."""
        if not candidate.prediction.partition.subgraphs:
            return (1,)
        faults = [hazard for hazard in hazards_of(candidate.prediction) if hazard.kind not in self._known_faults]
        if faults:
            self._faults[candidate.counts] = faults[0]
        return 0, bool(faults), *candidate.counts

    def _candidate(self, names: frozenset[str]) -> Candidate:
        base = self._base(batch.NAME in names, optimized_graph.NAME in names)
        sites = list(_sites(base.prediction, [rewrite for rewrite in _NODE_REWRITES if rewrite.name in names]))
        while sites:
            draft = Draft(base.model)
            nodes = {node.outputs[0]: node for node in draft.graph.nodes if node.outputs}
            made = {site: new for site in sites if (new := draft.replace(nodes[site[0]], site[1]))}
            if not made:
                break
            model = draft.finished()
            prediction = self._predict(model)
            refused = {node.name for node in _refused(prediction)}
            sites = [site for site, new in made.items() if refused.isdisjoint(new)]
            if len(sites) == len(made):
                changes = (
                    Change(rewrite.name, rewrite.summary, labels)
                    for rewrite in _NODE_REWRITES
                    if (labels := tuple(nodes[output].label for output, used in sites if used is rewrite))
                )
                return Candidate(model, prediction, (*base.changes, *changes))
        return base

    def _base(self, fixes_batch: bool, optimizes: bool) -> Candidate:
        """Return the model with the rewrites that concern the whole graph."""
        if (fixes_batch, optimizes) not in self._bases:
            if optimizes:
                base = self._base(fixes_batch, False)
                model = optimized_graph.with_optimized_graph(base.model, self._folder)
                change = Change(optimized_graph.NAME, optimized_graph.SUMMARY)
            elif fixes_batch:
                model = batch.with_fixed_batch(self.original.model)
                base, model = (self.original, inferred(model)) if model else (self._base(False, False), None)
                change = Change(batch.NAME, batch.SUMMARY)
            else:
                base, model, change = self.original, inferred(self.original.model), _INFERRED
                if fixed_shapes(model.graph).items() <= fixed_shapes(base.model.graph).items():
                    model = None
            earlier = (each for each in base.changes if each is not _INFERRED)  # The later ones infer shapes too.
            made = Candidate(model, self._predict(model), (*earlier, change)) if model else base
            self._bases[fixes_batch, optimizes] = made
        return self._bases[fixes_batch, optimizes]


def _refused(prediction: Prediction) -> list[Node]:
    """Return the nodes that are on Arm for a limit that they break themselves."""
    placements = reference()["operator_limits"]["placements"]
    return [node for node, refusal in prediction.partition.on_arm.items() if refusal.reason not in placements]


def _sites(prediction: Prediction, rewrites: list[NodeRewrite]) -> Iterator[tuple[str, NodeRewrite]]:
    """Yield the output of each stored node to try. One that a list keeps on Arm is there by the user's choice."""
    graph, by_operator = prediction.stored, {op: rewrite for rewrite in rewrites for op in rewrite.operators}
    refused = {name for node in _refused(prediction) for name in (node.name, *node.outputs) if name}
    denied = {name for option in _DENY_LISTS for name in prediction.target.names(option)}
    for node in graph.order:
        rewrite = None if node.domain or {node.label, node.op} & denied else by_operator.get(node.op)
        culprits = rewrite.culprits(graph, node) if rewrite else []
        is_refused = all(not refused.isdisjoint((culprit.name, *culprit.outputs)) for culprit in culprits)
        if rewrite and culprits and is_refused and not _is_quantized(graph, node):
            yield node.outputs[0], rewrite


def _is_quantized(graph: Graph, node: Node) -> bool:
    """In a QDQ model, the tensors that a rewrite adds would have no scales."""
    quantizers = reference()["partitioning"]["quantizers"]
    return any(neighbour.op in quantizers for neighbour in (*graph.before(node), *graph.after(node)))

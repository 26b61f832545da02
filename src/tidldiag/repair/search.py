"""Finds the rewrites for which the prediction shows a gain: fewer wrong forms, or more on the C7x."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from onnx import ModelProto

from tidldiag.evidence.model.hazards import hazards_of
from tidldiag.evidence.model.prediction import Prediction
from tidldiag.repair.candidate import Candidate, counted_forms
from tidldiag.repair.inference import fixed_shapes, inferred
from tidldiag.repair.node_rewriter import NodeRewriter
from tidldiag.repair.outcome import Change
from tidldiag.repair.rewrites import NODE_REWRITES, dense_weights, optimized_graph
from tidldiag.repair.rewrites.input_shapes import with_input_shapes

_OPTIMIZE = optimized_graph.CHANGE.rewrite
# The rewrites that the search can do without, in the order in which it tries to. The first changes the file most.
OPTIONAL = (_OPTIMIZE, *(rewrite.name for rewrite in NODE_REWRITES))
_INFERRED = Change("infer-shapes", "ran ONNX shape inference, and stored the shapes in the file")


class Search:
    def __init__(
        self,
        model: ModelProto,
        folder: Path,
        predict: Callable[[ModelProto], Prediction],
        shapes: Mapping[str, Sequence[int]],
    ) -> None:
        self.original = Candidate(model, predict(model))
        self._folder, self._predict = folder, predict
        self.sized = self._with_shapes(shapes)
        # New sizes make another model, whose faults are its own. Otherwise no fault may come that was not there.
        self._baseline = self.original if self.sized.changes in ((), (_INFERRED,)) else self.sized
        self._known_faults = {hazard.kind for hazard in hazards_of(self._baseline.prediction)}
        self._given_up: dict[tuple[int, int], str] = {}  # The new faults that were met, by the counts that had them.
        self._rewriters: dict[bool, NodeRewriter] = {}

    def best(self, without: str = "") -> Candidate | None:
        """Apply all, since some gain only together, and then drop each that is not missed. None is no gain."""
        if self.original.is_flawless:
            return None
        allowed = frozenset(OPTIONAL) - {without}
        widest = [self._candidate(allowed - {_OPTIMIZE})]
        if _OPTIMIZE in allowed and (not widest[0].is_flawless or widest[0].rewrites & allowed):
            widest.append(self._candidate(allowed))
        self._given_up = {each.counts: fault for each in widest if (fault := self._new_fault(each))}
        # New nodes can keep ONNX Runtime from a fusion, so the smaller graph wins a tie.
        best = min(widest, key=lambda candidate: (self._cost(candidate), len(candidate.prediction.graph.nodes)))
        for name in OPTIONAL[1:]:
            if name in best.rewrites and (best.counts[1] != 1 or self._new_fault(best)):
                best = min(self._candidate(best.rewrites - {name}), best, key=self._cost)
        return best if best.changes and self._cost(best) < self._cost(self.original) else None

    def fault_avoided_by(self, chosen: Candidate) -> str | None:
        """Return the fault for which a better partition was given up."""
        return next((fault for counts, fault in self._given_up.items() if counts < chosen.counts), None)

    def _cost(self, candidate: Candidate) -> tuple[int, ...]:
        """Offloading anything comes first, then bringing no new fault, and then the counts."""
        if not candidate.prediction.partition.subgraphs:
            return (2,)
        curable = sum(bool(form.rewrite) for form in counted_forms(candidate.prediction))
        is_unsized = candidate is self.original and self._baseline is not self.original
        return is_unsized, bool(self._new_fault(candidate)), curable, *candidate.counts

    def _new_fault(self, candidate: Candidate) -> str | None:
        for hazard in hazards_of(candidate.prediction):
            if hazard.kind not in self._known_faults:
                return f"the compile would fail (predicted): {hazard.text}"
        known = Counter(form.id for form in counted_forms(self._baseline.prediction))
        for form in counted_forms(candidate.prediction):
            known[form.id] -= 1
            if known[form.id] < 0:
                return f"TIDL would then go wrong (predicted): {form.form}"
        return None

    def _candidate(self, names: frozenset[str]) -> Candidate:
        optimizes = _OPTIMIZE in names
        if optimizes not in self._rewriters:
            base = self.sized
            if optimizes and (model := optimized_graph.with_optimized_graph(base.model, self._folder)):
                earlier = (change for change in base.changes if change is not _INFERRED)  # It infers shapes too.
                base = Candidate(model, self._predict(model), (*earlier, optimized_graph.CHANGE))
            same = [rewriter for rewriter in self._rewriters.values() if rewriter.base is base]
            self._rewriters[optimizes] = same[0] if same else NodeRewriter(base, partial(self._judged, optimizes))
        return self._rewriters[optimizes].apply([rewrite for rewrite in NODE_REWRITES if rewrite.name in names])

    def _judged(self, optimizes: bool, model: ModelProto) -> Candidate:
        """Predict for a rewritten model. If ONNX Runtime makes tensors without shapes in it, save that graph again."""
        prediction = self._predict(model)
        loses_shapes = any(refusal.category == "shape" for refusal in prediction.partition.on_arm.values())
        if optimizes and loses_shapes and (saved := optimized_graph.with_optimized_graph(model, self._folder)):
            return Candidate(saved, self._predict(saved))
        return Candidate(model, prediction)

    def _with_shapes(self, shapes: Mapping[str, Sequence[int]]) -> Candidate:
        """Return the model with what every other rewrite needs: fixed input sizes, and a shape for each tensor."""
        model, changes = with_input_shapes(self.original.model, shapes)
        if model.graph.sparse_initializer:
            model, changes = dense_weights.with_dense_weights(model), [*changes, dense_weights.CHANGE]
        model = inferred(model)
        if not changes and fixed_shapes(model.graph).items() <= fixed_shapes(self.original.model.graph).items():
            return self.original
        return Candidate(model, self._predict(model), tuple(changes) or (_INFERRED,))

"""A model that the search considers, with its prediction."""

from __future__ import annotations

from typing import NamedTuple

from onnx import ModelProto

from tidldiag.evidence.model.prediction import Prediction
from tidldiag.evidence.model.wrong_forms import WrongForm
from tidldiag.repair.outcome import Change


class Candidate(NamedTuple):
    model: ModelProto
    prediction: Prediction
    changes: tuple[Change, ...] = ()

    @property
    def counts(self) -> tuple[int, int]:
        """The nodes on Arm, and the subgraphs."""
        return len(self.prediction.partition.on_arm), len(self.prediction.partition.subgraphs)

    @property
    def rewrites(self) -> frozenset[str]:
        return frozenset(change.rewrite for change in self.changes)

    @property
    def is_flawless(self) -> bool:
        return not self.prediction.partition.on_arm and not counted_forms(self.prediction)


def counted_forms(prediction: Prediction) -> list[WrongForm]:
    """Return the wrong forms, but for those that only an option cures and that this option may cure already."""
    return [form for form in prediction.wrong_forms if form.rewrite or not form.assumes_default]

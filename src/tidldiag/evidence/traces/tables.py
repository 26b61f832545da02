"""The shape of the table `accuracy`, whose file explains each key."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


@dataclass(frozen=True)
class Thresholds:
    good_db: float
    blamed_share: float
    most_replays: int
    part_ratio: float
    input_db: float
    input_fit_db: float
    clipped_share: float
    unused_range: float
    channel_span: float
    source_share: float
    wrong_layer_db: float
    foreign_share: float
    unjudged_layers: int
    run_seconds: int


class LayerRecords(NamedTuple):
    first: int
    size: int
    id: int
    type: int
    scale: int
    zero_point: int


class AccuracyTable(NamedTuple):
    basis: str
    lost_db: Mapping[int, float]
    thresholds: Thresholds
    causes: Mapping[str, float]
    layer_records: Mapping[str, LayerRecords]
    element_types: tuple[str, ...]
    name_endings: tuple[str, ...]
    pooling_operators: tuple[str, ...]
    choosing_operators: tuple[str, ...]
    moving_operators: tuple[str, ...]
    probability_operators: tuple[str, ...]
    token_operators: tuple[str, ...]


ACCURACY = Table("accuracy", AccuracyTable)

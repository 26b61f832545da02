"""What the reader asks the ONNX Runtime process to measure, and the answer. Both cross over as JSON."""

from __future__ import annotations

from dataclasses import dataclass

from tidldiag.evidence.traces.files import Trace
from tidldiag.evidence.traces.tables import Thresholds


@dataclass(frozen=True)
class Stage:
    """A traced layer that holds a tensor of the model. Conversion layers and subgraphs' inputs hold a tensor again."""

    tensor: str
    trace: Trace
    shape: tuple[int, ...]  # Used only where no input is given, from which it could be computed.


@dataclass(frozen=True)
class End:
    """A tensor on which accuracy is judged."""

    tensor: str
    axis: int = 0
    joined: tuple[int, ...] = ()  # The sizes along `axis` of the tensors that a Concat joins in it.
    has_one_unit: bool = False


@dataclass(frozen=True)
class Input:
    name: str
    type: str
    shape: tuple[int, ...]  # 0 for an axis of any size.


@dataclass(frozen=True)
class Job:
    model: str
    input_file: str | None
    inputs: tuple[Input, ...]
    stages: tuple[Stage, ...]
    ends: tuple[End, ...]
    search_below_db: float
    thresholds: Thresholds


@dataclass(frozen=True)
class StageError:
    """How a stage differs from the float model. Its own error is that against the float layer on TIDL's inputs."""

    total_db: float
    own_db: float
    rest_db: float  # The own error that is neither clipping nor rounding.
    clipped: float  # The share of the float model's values that are outside the range.
    range_used: float
    is_computed: bool  # False if it only holds an earlier stage's tensor again.
    is_entry: bool  # No other stage comes before it.
    output_db: float | None = None  # The output, with TIDL's tensors up to here and the float model after them.


@dataclass(frozen=True)
class InputChange:
    """How the tensor that TIDL received differs from the given one: received = gain * rearranged + offset."""

    stage: int
    db: float
    arrangement: str  # `same`, `reversed`, `channels_last` or `channels_first`; `unrelated` if none of them fits.
    gains: tuple[float, ...] = ()
    offsets: tuple[float, ...] = ()
    is_scaled: bool = False
    is_shifted: bool = False


@dataclass(frozen=True)
class Culprit:
    """The stage at which accuracy is lost. The table `accuracy` explains the spans."""

    stage: int
    share: float  # Of the output's error.
    part: str  # What does the most harm: `clipping`, `rounding` or `rest`.
    others: tuple[int, ...]  # The later stages that add as much to the error, apart from its readers.
    carriers: tuple[int, ...]  # The later stages without weights, to which it passes its unequal channels on.
    without_db: float  # An estimate of the output, were this stage, its carriers and their readers exact.
    offset_share: float  # Of its own error.
    channel_span: float
    merge_span: float
    outlier_span: float
    weight_span: float
    filter_span: float
    channel_levels: tuple[int, ...]


@dataclass(frozen=True)
class Measurement:
    errors: tuple[StageError | None, ...]  # None for a trace that does not have its tensor's size.
    output: str  # The worst part of an end.
    output_db: float
    has_signal: bool
    input_change: InputChange | None = None
    culprit: Culprit | None = None

"""The parts of a report. Field names are the keys of the JSON report."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Verdict = Literal["ok", "degraded", "failed", "unknown"]
Severity = Literal["error", "warning", "info"]
Confidence = Literal["certain", "likely", "possible"]
Basis = Literal["confirmed", "documented", "tested", "reproduced", "suggested", "inferred"]
FailOn = Literal["error", "warning", "never"]
MISSING_ROWS = -1  # The `layer` that stands for what a cycle table's rows lack of its printed sum.


class _FrozenDict(dict[str, Any]):
    """Read-only, and unlike a MappingProxyType it can be pickled."""

    def _refuse(self, *arguments: Any, **named: Any) -> Any:
        raise TypeError("a report cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


@dataclass(frozen=True)
class LogLine:
    """A line of a log, numbered as `grep -n` numbers it, and how often it was repeated.

    Evidence that is not from a log has the line 0, and a `location` such as a node's name or a file in a folder.
    """

    source: str
    line: int
    text: str
    count: int = 1
    location: str | None = None
    place: str | None = None  # For a line that is not TIDL's own: why it is a failure, a suspect or an aside.


@dataclass(frozen=True)
class Step:
    """A way to collect evidence. `condition` names what it depends on that the log does not show."""

    action: str
    snippet: str | None = None
    language: str | None = None
    condition: str | None = None


@dataclass(frozen=True)
class Fix(Step):
    """Something to try, and how well it is known to work."""

    basis: Basis = "inferred"
    source: str | None = None
    is_check: bool = False  # It only checks something, and cures nothing.


@dataclass(frozen=True)
class Cause:
    """One candidate explanation of a finding, with fixes in the order to try them."""

    summary: str
    confidence: Confidence
    because: tuple[str, ...]
    fixes: tuple[Fix, ...]
    condition: str | None = None


@dataclass(frozen=True)
class Finding:
    """One problem. The decisive line comes first in `evidence`, and causes are in rank order."""

    rule: str
    title: str
    severity: Severity
    runs: tuple[int, ...]
    evidence: tuple[LogLine, ...]
    consequences: tuple[LogLine, ...]
    causes: tuple[Cause, ...]
    collect: tuple[Step, ...]
    summary: str = ""
    subjects: tuple[str, ...] = ()
    rank_reason: str = ""
    condition: str | None = None


@dataclass(frozen=True)
class Fact:
    """Something known about a run, with the input that gave it. Several values mean that it fits any of them."""

    values: tuple[str, ...]
    basis: Literal["stated", "inferred"]
    source: str
    line: int | None
    about: Literal["pc", "board", "compile"] | None = None  # None where the input does not say which it describes.


@dataclass(frozen=True)
class ArmNode:
    """A node that TIDL left on Arm."""

    op: str
    node: str
    reason: str


@dataclass(frozen=True)
class Offload:
    """How the model was split. A count that the evidence does not give is None."""

    offloaded: int | None
    total: int | None
    subgraphs: int | None
    on_arm: tuple[ArmNode, ...]
    basis: Literal["observed", "predicted"] = "observed"


@dataclass(frozen=True)
class PlacedNode:
    """A node of the graph. `subgraph` is None on Arm, and `inputs` has the positions of the nodes that feed it."""

    op: str
    node: str
    subgraph: int | None
    inputs: tuple[int, ...] = ()
    predicted_reason: str = ""  # Why the node stays on Arm, or why a new subgraph starts at it.


@dataclass(frozen=True)
class Detail:
    """One thing that a model, an artifacts folder or a machine showed, ready to be listed under its section."""

    section: str
    name: str
    text: str


@dataclass(frozen=True)
class MemoryRecord:
    """One row of a subgraph's memory record table."""

    subgraph: int
    record: int
    space: str
    attribute: str
    size_kb: float
    holds: str
    line: int


@dataclass(frozen=True)
class MemoryPool:
    """What all subgraphs need of one space and attribute. The capacity is known only for a board."""

    space: str
    attribute: str
    total_kb: float
    needed_kb: float
    capacity_kb: float | None


@dataclass(frozen=True)
class Layer:
    """One row of a subgraph's layer cycle table. `name` is its tensor's in the artifacts, or else its node's."""

    subgraph: int
    layer: int
    type: str
    cycles: int
    line: int
    name: str = ""


@dataclass(frozen=True)
class Timing:
    """The time of one frame of a model. Where `copy_ms` is None, `arm_ms` includes the copies."""

    model: str
    line: int
    latency_ms: float | None
    fps: float | None
    c7x_ms: float | None
    copy_ms: float | None
    arm_ms: float | None


@dataclass(frozen=True)
class LayerError:
    """How one traced layer differs from the float model, as signal-to-noise ratios in dB."""

    subgraph: int
    layer: int
    tensor: str
    op: str  # Empty for an input or a conversion.
    sqnr_db: float
    own_sqnr_db: float  # Against the float layer on TIDL's own inputs.
    output_sqnr_db: float | None  # The output's, with TIDL up to this layer and floats after it, if that was tried.
    clipped: float  # The share of the float model's values that are outside the layer's range.
    is_blamed: bool = False


@dataclass(frozen=True)
class Accuracy:
    """What layer traces show. Whatever was not measured is None or empty."""

    first_bad: str | None = None  # The model's name for the tensor at which accuracy is lost.
    output: str | None = None  # The worst output, or the worst part of one.
    output_sqnr_db: float | None = None
    limit_db: float | None = None
    layers: tuple[LayerError, ...] = ()
    channel_levels: tuple[int, ...] = ()  # How many levels the blamed tensor's channels reach, the largest first.
    board_layers: int | None = None  # How many layers were compared between the board and the PC.
    first_on_board: str | None = None  # The first of them that differs.


@dataclass(frozen=True)
class Run:
    """One attempt in a log. `context` holds only the facts that are known."""

    source: str
    first_line: int
    last_line: int
    verdict: Verdict
    context: Mapping[str, Fact] = field(hash=False)
    phases: tuple[str, ...] = ()
    remote_cores: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict, hash=False)
    offload: Offload | None = None
    memory_records: tuple[MemoryRecord, ...] = ()
    memory_pools: tuple[MemoryPool, ...] = ()
    layers: tuple[Layer, ...] = ()
    timings: tuple[Timing, ...] = field(default=(), kw_only=True)
    partition: tuple[PlacedNode, ...] = ()
    details: tuple[Detail, ...] = ()
    finished: Mapping[str, int] = field(default_factory=dict, hash=False)  # How often each step was seen to end.
    accuracy: Accuracy | None = None

    def __post_init__(self) -> None:
        for name in ("context", "options", "finished"):
            object.__setattr__(self, name, _FrozenDict(getattr(self, name)))


@dataclass(frozen=True)
class Source:
    """An input that was read. `identities` has its prompts and home folders, from which redaction learns names."""

    name: str
    lines: int
    identities: tuple[str, ...] = ()
    sort: str = "log"  # The name of its kind of evidence.

"""What `tidldiag fix` found and did. Its JSON has these fields."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

SCHEMA_VERSION = 1
Result = Literal["written", "nothing-to-gain", "sizes-symbolic", "still-wrong", "outputs-differ", "outputs-unproven"]


@dataclass(frozen=True)
class Placement:
    """A predicted partition in numbers."""

    nodes: int
    nodes_on_arm: int
    subgraphs: int
    wrong_forms: int


@dataclass(frozen=True)
class Change:
    rewrite: str
    summary: str
    nodes: tuple[str, ...] = ()  # Those that it replaced; none if it concerns the whole graph.


@dataclass(frozen=True)
class ShapeChange:
    """An axis that is not a number is its symbol, or `?`. A shape that is not stored is None."""

    role: Literal["input", "output"]
    name: str
    before: tuple[int | str, ...] | None
    after: tuple[int | str, ...] | None


@dataclass(frozen=True)
class OutputCheck:
    name: str
    type: str
    difference: float | None  # None if no number can say it.
    tolerance: float
    varies: bool

    @property
    def agrees(self) -> bool:
        return self.difference is not None and self.difference <= self.tolerance


@dataclass(frozen=True)
class Check:
    verdict: Literal["agree", "differ", "unproven"]
    why: str
    samples: int = 0
    outputs: tuple[OutputCheck, ...] = ()
    inputs: Literal["seeded", "real"] = "seeded"
    by_layer: bool = False  # The model is too unstable for its outputs to be compared. `outputs` has the worst tensor.


@dataclass(frozen=True)
class Leftover:
    """The nodes that one reason keeps on Arm. `op` and `why` are those of the first."""

    reason: str
    op: str
    nodes: tuple[str, ...]
    why: str
    advice: str
    optimizer_rule: str | None


@dataclass(frozen=True)
class StillWrong:
    """The nodes that have one wrong form. The texts are those of the first."""

    form: str
    nodes: tuple[str, ...]
    why: str
    advice: str
    option: str | None  # The compile option that cures it, as KEY=VALUE.


@dataclass(frozen=True)
class Outcome:
    """`after`, `changes` and `shapes` are those of the best rewritten model, even if it failed the check."""

    result: Result
    model: str
    output: str | None
    basis: Literal["predicted"]
    before: Placement
    after: Placement | None
    changes: tuple[Change, ...]
    shapes: tuple[ShapeChange, ...]
    check: Check | None
    shapes_needed: tuple[str, ...]  # A value of `--shape` for each input with symbolic sizes, to be filled in.
    still_on_arm: tuple[Leftover, ...]  # Of the new model if it was written, and otherwise of the original.
    still_wrong: tuple[StillWrong, ...]  # Likewise.
    warnings: tuple[str, ...]
    notices: tuple[str, ...]

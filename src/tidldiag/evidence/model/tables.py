"""The reference tables about models. Each file under knowledge_base/reference explains its fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tidldiag.knowledge.tables import Table

# How a report treats a reason: a `limit` of the node itself, a missing `shape`, the user's own list (`listed`), a
# subgraph that is `dropped` at the limit on their number, or a `lesser` one that gets no finding of its own.
Category = Literal["limit", "shape", "listed", "dropped", "lesser"]
Effect = Literal["wrong", "fail", "crash", "hang"]


@dataclass(frozen=True)
class Applies:
    """What a model must be compiled for, if a row is to hold."""

    sdk: str | None = None
    tools_from: str | None = None
    tools_before: str | None = None
    soc: tuple[str, ...] | None = None
    tensor_bits: int | None = None
    firmware_before: str | None = None

    refuses_own_keys = True


class ForTflite(NamedTuple):
    """The gate by which a limit holds for TFLite too: its operators there, and other advice if that is needed."""

    ops: tuple[str, ...] | None = None
    advice: str = ""


@dataclass(frozen=True)
class Limit:
    id: str
    limit: str
    actual: str
    advice: str
    why: str = ""
    ops: tuple[str, ...] | None = None
    when: str = "true"
    applies: Applies = field(default_factory=Applies)
    optimizer: Mapping[str, str | float] = field(default_factory=dict)
    fixable: bool | str = False
    constants_too: bool = False
    sort: Category = "limit"
    tflite: ForTflite | None = None

    refuses_own_keys = True


class Placement(NamedTuple):
    sort: Category
    limit: str
    actual: str
    advice: str
    why: str = ""
    follows: bool = False


class OperatorLimits(NamedTuple):
    operators: tuple[str, ...]
    placements: Mapping[str, Placement]
    limits: tuple[Limit, ...]
    later_operators: Mapping[str, tuple[str, ...]] = {}


class Checked(NamedTuple):
    sdk: str
    tools: str
    versions: tuple[str, ...]


class Most(NamedTuple):
    subgraphs: int
    nodes: int
    nodes_when_prequantized: int
    tensors: int
    name_length: int


class RuntimeDifferences(NamedTuple):
    release: tuple[int, ...]
    later_optimizers: tuple[str, ...]
    not_fused: Mapping[str, tuple[str, ...]]
    not_expanded: tuple[str, ...]
    stand_in: str
    portable_ir: int


class RuntimeBuild(NamedTuple):
    sdk: str
    onnxruntime: str
    ir: int
    opset: int


class Pattern(NamedTuple):
    name: str
    nodes: Mapping[str, tuple[str, ...]]
    when: str = ""
    aborts: str = "false"


class Partitioning(NamedTuple):
    checked: Checked
    runtimes: tuple[str, ...]
    notices: Mapping[str, str]
    most: Most
    most_of_a_node: Mapping[str, int]
    options: Mapping[str, tuple[str, ...]]
    optimization_levels: Mapping[str, bool]
    onnxruntime: RuntimeDifferences
    loads: tuple[RuntimeBuild, ...]
    no_compute: tuple[str, ...]
    detector_operators: tuple[str, ...]
    data_dependent: tuple[str, ...]
    quantizers: tuple[str, ...]
    border_types: Mapping[str, tuple[str, ...]]
    later_border_types: Mapping[str, str]
    boundary_suspects: Mapping[str, tuple[str, ...]]
    shapes_read: Mapping[str, tuple[int, ...]]
    patterns: tuple[Pattern, ...]


class OnnxNames(NamedTuple):
    """The part of the table `onnx` that code reads. The rest is for rules."""

    element_types: Mapping[int, str]


class OptionCure(NamedTuple):
    name: str  # As the table `partitioning` calls the option.
    value: int


@dataclass(frozen=True)
class Form:
    ops: tuple[str, ...]
    form: str
    instead: str
    cause: str
    advice: str = ""
    effect: Effect = "wrong"
    needs: tuple[str, ...] = ()
    when: str = "true"
    nodes: Mapping[str, str] = field(default_factory=dict)
    if_: str = "true"
    applies: Applies = field(default_factory=Applies)
    option: OptionCure | None = None
    only_if_given: bool = False
    rewrite: str = ""
    board_may_differ: bool = False
    in_patterns: bool = False

    refuses_own_keys = True


OPERATOR_LIMITS = Table("operator_limits", OperatorLimits)
PARTITIONING = Table("partitioning", Partitioning)
LAYER_OPERATORS = Table("layer_operators", dict[str, tuple[str, ...]])
ONNX = Table("onnx", OnnxNames)
WRONG_FORMS = Table("wrong_forms", dict[str, Form])
LAYER_TRAITS = Table("layer_traits", dict[str, str])

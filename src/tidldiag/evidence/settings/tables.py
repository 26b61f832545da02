"""The tables of options and of prototxts. Their files explain the fields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tidldiag.knowledge.tables import Table

Scalar = str | int | float
Effect = Literal["refused", "harmful", "ignored", "note"]
Names = Literal["operators", "nodes", "inputs", "outputs", "layers"]


class Check(NamedTuple):
    effect: Effect
    problem: str
    remedy: str
    if_: str = "false"
    because: str = ""
    options: Mapping[str, Scalar] = {}
    id: str = ""
    config: str = ""


class Refusal(NamedTuple):
    valid: str
    name: str = ""
    example: Scalar | None = None
    tflite_example: str = ""


class Option(NamedTuple):
    for_: Literal["compile", "inference", "both", "importer", "old-importer", "tidldiag", "nothing"] = "compile"
    about: str = ""
    values: str = ""
    default: Scalar | None = None
    example: Scalar | None = None
    source: str = ""
    since: str = ""
    after: str = ""
    type: Literal["text", "path", "list", "integer", "number", "digit"] = "text"
    words: Mapping[str, int] = {}
    is_multiple: bool = False
    is_required: bool = False
    allowed: tuple[int, ...] = ()
    least: int | None = None
    most: int | None = None
    pattern: str = ""
    is_checked: bool = False
    names: Names | None = None
    file: Literal["prototxt", "model", "scales", "data"] | None = None
    partition: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    refusal: Refusal | None = None
    option: str = ""
    has_own_values: bool = False
    valid: str = ""
    checks: tuple[Check, ...] = ()


class PrototxtProblem(NamedTuple):
    problem: str
    remedy: str
    if_: str = "false"
    effect: Effect = "refused"
    because: str = ""
    each: str = ""
    field: str = ""
    value: str = ""


class DetectorKind(NamedTuple):
    name: str
    block: str
    types: tuple[int, ...]
    code_types: tuple[str, ...] = ()
    decoder: tuple[str, ...] = ()
    has_priors: bool | None = None
    has_one_anchor: bool | None = None


class PrototxtFormat(NamedTuple):
    messages: Mapping[str, Mapping[str, str]]
    enums: Mapping[str, Mapping[str, int]]
    detectors: tuple[DetectorKind, ...]


class SettingNames(NamedTuple):
    groups: Mapping[str, Literal["compile", "inference"]]
    merged_into: Mapping[str, tuple[str, ...]]
    own_suffixes: str
    raw_element_bytes: Mapping[str, int]


OPTIONS = Table("options", dict[str, Option])
PROTOTXT_PROBLEMS = Table("prototxt_problems", dict[str, PrototxtProblem])
PROTOTXT_FORMAT = Table("prototxt_format", PrototxtFormat)
SETTING_NAMES = Table("setting_names", SettingNames)

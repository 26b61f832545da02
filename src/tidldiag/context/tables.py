"""The reference tables by which a run's facts, statuses and figures are read."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class StatusScheme(NamedTuple):
    sdks: str
    codes: Mapping[int | str, str]
    range: str = ""


class StatusCodes(NamedTuple):
    meanings: Mapping[str, str]
    schemes: Mapping[str, StatusScheme]


class Printer(NamedTuple):
    name: str
    within: tuple[str, ...] = ()
    line: str = ""
    frame: str = ""
    command: str = ""
    origin: str = ""
    mode: str = ""
    background: bool = False


class UnknownErrors(NamedTuple):
    printers: Mapping[str, Printer]
    not_stated: tuple[str, ...]
    subjects: Mapping[str, str]
    carries_on: str
    played_down: str
    own: tuple[str, ...]
    names_tidl: str
    consequences: tuple[str, ...]
    finished: tuple[str, ...]
    tear_down: tuple[str, ...]
    synonyms: tuple[tuple[str, ...], ...]
    filler: tuple[str, ...]
    common: tuple[str, ...]


class MessageFamily(NamedTuple):
    family: str
    states: str
    printed_by: tuple[str, ...] = ()
    names: str = ""


class WorkStep(NamedTuple):
    name: str
    ends: tuple[str | tuple[str, ...], ...] = ()
    begins: tuple[str | tuple[str, ...], ...] = ()
    shown_by: tuple[str, ...] = ()
    closed_by: tuple[str, ...] = ()
    ends_with: tuple[str, ...] = ()
    all_ended_by: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    only_with: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    named_by: str = ""
    plural: str = ""
    compiles: bool = False
    is_minor: bool = False
    is_default: bool = False


class RemoteCore(NamedTuple):
    role: str
    names: str
    called: str


class ModelChange(NamedTuple):
    op: str
    says: str
    to: str
    reproduced: bool = False


class Operators(NamedTuple):
    """The part of the table `operators` that code reads. The rest is for rules."""

    layer_prefix: str
    rewrites: tuple[ModelChange, ...]


OPERATORS = Table("operators", Operators)
UNKNOWN_ERRORS = Table("unknown_errors", UnknownErrors)
MESSAGE_FAMILIES = Table("message_families", tuple[MessageFamily, ...])
TI_SCRIPTS = Table("ti_scripts", tuple[str, ...])
COMPILE_PHASES = Table("compile_phases", dict[str, str])
WORK_STEPS = Table("work_steps", dict[str, WorkStep])
REMOTE_CORES = Table("remote_cores", tuple[RemoteCore, ...])
STATUS_CODES = Table("status_codes", StatusCodes)
# By function, first words of the message and source line: the SDKs that print it.
FINGERPRINTS = Table("fingerprints", dict[str, Mapping[str, Mapping[int, str]]])
LAYER_TYPES = Table("layer_types", dict[int, str])
MEMORY_RECORDS = Table("memory_records", dict[int, str])

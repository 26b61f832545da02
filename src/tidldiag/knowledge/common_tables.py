"""The reference tables that every package shares: SoCs, SDKs and the facts of a run. Their files explain the fields."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.tables import Table


class Soc(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    like: str = ""
    legacy: bool = False
    unlisted: bool = False
    tools_in_wheel: bool = False
    tools_soc: str = ""
    board_soc: str = ""
    c7x_cores: int = 1
    has_msmc: bool = False
    shared_ddr_mb: int | None = None
    capacity_kb: Mapping[str, Mapping[str, int]] = {}


class Sdks(NamedTuple):
    releases: tuple[str, ...]
    legacy_name: str
    onnxruntime_locations: Mapping[str, tuple[str, ...]]


class Phase(NamedTuple):
    name: str
    mode: str | None = None


class StepNeed(NamedTuple):
    needs: str
    finds: str
    conditions: tuple[str, ...]
    areas: tuple[str, ...]
    applies: str = ""


class RiskyCommand(NamedTuple):
    does: str
    finds: str
    words: tuple[str, ...]


SOCS = Table("socs", dict[str, Soc])
SDKS = Table("sdks", Sdks)
PHASES = Table("phases", dict[str, Phase])
RUN_FACTS = Table("run_facts", dict[str, dict[str, str]])
RISKY_COMMANDS = Table("risky_commands", tuple[RiskyCommand, ...])
STEP_NEEDS = Table("step_needs", tuple[StepNeed, ...])
RETIRED_FIELDS = Table("retired_fields", dict[str, dict[str, str]])
RUN_VALUES = Table("run_values", tuple[str, ...])


def fact_names() -> dict[str, dict[str, str]]:
    """Return the values that `applies` may ask of each fact, and how a condition words them."""
    return {"soc": {soc: entry.name for soc, entry in SOCS().items()}, **RUN_FACTS()}


def soc_in(text: str) -> str | None:
    """Return the SoC family that a path, host name or setting names last."""
    words = re.findall(r"[a-z0-9]+", text.lower())
    names = {name.lower(): soc for soc, entry in SOCS().items() for name in (soc, *entry.aliases)}
    return next((names[word] for word in reversed(words) if word in names), None)


def soc_named(name: str) -> str:
    soc = soc_in(name)
    if soc is None:
        known = ", ".join(entry.name for entry in SOCS().values())
        raise UsageError(f"unknown SoC `{name}`; known: {known}")
    return soc

"""Names the values of a run's facts as TI's documents do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tidldiag.core.results import Fact
from tidldiag.knowledge.common_tables import PHASES, SDKS, fact_names
from tidldiag.knowledge.sdk_numbers import LEGACY, release_of


def fact_text(name: str, fact: Fact) -> str:
    if name in ("sdk", "firmware_sdk"):
        return _releases(fact.values)
    phases = {key: phase.name for key, phase in PHASES().items()}
    words = phases if name == "phase" else fact_names().get(name.removeprefix("tools_"), {})
    return " or ".join(words.get(value, value).removeprefix("a ").removeprefix("the ") for value in fact.values)


def fact_in(facts: Mapping[str, Fact], name: str) -> str:
    """Name one of a run's facts. The SDK has its patch release where that is known."""
    exact = facts.get("sdk_version") if name == "sdk" else None
    if exact and exact.values and (release_of(exact.values[0]),) == facts[name].values:
        return exact.values[0]
    return fact_text(name, facts[name])


def _releases(values: Sequence[str]) -> str:
    known = SDKS().releases
    if len(values) > 2 and values[0] in known and known[known.index(values[0]) :][: len(values)] == tuple(values):
        if values[0] in known[:2]:
            return f"{values[-1]} or earlier"
        return f"{values[0]} or later" if values[-1] == known[-1] else f"{values[0]} to {values[-1]}"
    return " or ".join("6.x or earlier" if value == LEGACY else value for value in values)

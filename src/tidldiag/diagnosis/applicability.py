"""Decides whether a rule, cause or fix is meant for this run."""

from __future__ import annotations

from tidldiag.context.run import RunLog
from tidldiag.knowledge.common_tables import fact_names
from tidldiag.knowledge.rules.model import Applies
from tidldiag.knowledge.sdk_numbers import describe_range, in_range
from tidldiag.knowledge.tool_releases import family_of


def mismatch(applies: Applies, run: RunLog) -> str | None:
    """Return the fact that is known not to fit, if any."""
    return next((fact for fact in applies if run.values(fact) and not any(_fits(applies, fact, run))), None)


def open_conditions(applies: Applies, run: RunLog) -> list[str]:
    """Word each demand that the log neither meets nor rules out."""
    return [describe(fact, applies[fact]) for fact in applies if not all(_fits(applies, fact, run) or [False])]


def describe(fact: str, wanted: tuple[str, ...]) -> str:
    names = map(describe_range, wanted) if fact == "sdk" else (fact_names()[fact][value] for value in wanted)
    return " or ".join(names)


def _fits(applies: Applies, fact: str, run: RunLog) -> list[bool]:
    if fact == "sdk":
        return [any(in_range(value, text) for text in applies[fact]) for value in run.values(fact)]
    if fact == "soc":
        return [not {value, family_of(value)}.isdisjoint(applies[fact]) for value in run.values(fact)]
    return [value in applies[fact] for value in run.values(fact)]

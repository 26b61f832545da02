"""Finds steps that are for one model format, kind of program or host, and are offered for any."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tidldiag.core.errors import Mistake
from tidldiag.knowledge.common_tables import STEP_NEEDS
from tidldiag.knowledge.rules.model import Rule


def ungated_steps(rule: Rule) -> Iterator[Mistake]:
    """Report each step that needs something of a run which no condition around it asks for."""
    placed = [(fix, cause.guard, cause.applies) for cause in rule.causes for fix in cause.fixes]
    for step, outer_guard, outer_applies in [*placed, *((step, "", {}) for step in rule.collect)]:
        guards = [*step.guards, *(variant.guard for variant in step.variants), outer_guard, rule.guard]
        names = set(re.findall(r"\w+", " ".join(guards)))
        names |= {word for name, value in rule.values if name in names for word in re.findall(r"\w+", value)}
        facts = {*step.applies, *outer_applies, *rule.applies}
        for need in STEP_NEEDS():
            found = rule.area not in need.areas and re.search(need.finds, f"{step.action}\n{step.snippet}")
            if found and names.isdisjoint(need.conditions) and need.applies not in facts:
                advice = f"`applies: {{{need.applies}: ...}}` or " if need.applies else ""
                problem = f"`{found[0]}` needs {need.needs}; add {advice}an `if` with `{need.conditions[0]}`"
                yield Mistake(rule.path, step.file_line, problem)

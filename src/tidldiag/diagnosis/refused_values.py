"""Finds fixes that set an option to the very value that the decisive line refuses."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from tidldiag.core.errors import Mistake
from tidldiag.core.results import Finding
from tidldiag.knowledge.rules.model import Example, Rule

_ASSIGNMENT = re.compile(r"""^[^#\n=]*?(\w+)["']?\]? = (-?\d+)(?![\d.])""", re.MULTILINE)


def repeated_values(rule: Rule, finding_of: Callable[[Example], Finding | None]) -> Iterator[Mistake]:
    """Put each number that a fix sets into the example's decisive line, and report a fix that still sets it."""
    constants = {pair for cause in rule.causes for fix in cause.fixes for pair in _ASSIGNMENT.findall(fix.snippet)}
    for example in (example for example in rule.examples if example.fires and example.line):
        lines = example.log.split("\n")
        for key, value in sorted(constants):
            refusal, found = re.subn(rf"(\b{key}\W{{1,5}}?)-?\d+\b", rf"\g<1>{value}", lines[example.line - 1])
            log = "\n".join([*lines[: example.line - 1], refusal, *lines[example.line :]])
            finding = finding_of(example._replace(log=log)) if found else None
            fixes = [fix for cause in finding.causes for fix in cause.fixes] if finding else []
            if any((key, value) in _ASSIGNMENT.findall(fix.snippet or "") for fix in fixes):
                problem = f"a fix sets `{key}` to {value}, even when the decisive line refuses that value"
                yield Mistake(rule.path, example.file_line, problem)

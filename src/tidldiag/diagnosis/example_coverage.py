"""Finds the alternative titles, causes and fixes of a rule that none of its examples shows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tidldiag.core.errors import Mistake
from tidldiag.core.results import Finding
from tidldiag.knowledge.rules.model import Rule

_VALUE = re.compile(r"\{\{.*?\}\}|\{%.*%\}", re.DOTALL)
_QUOTED_CHARS = 70


def unshown_parts(rule: Rule, findings: Sequence[Finding]) -> Iterator[Mistake]:
    """`findings` are those that the rule's examples gave."""
    for _, title in rule.titles_if:
        if not any(_is_filled_in(title, finding.title) for finding in findings):
            yield _unshown(rule, 1, "title", title)
    for cause in rule.causes:
        shown = [one for finding in findings for one in finding.causes if _is_filled_in(cause.summary, one.summary)]
        if not shown:
            yield _unshown(rule, cause.fixes[0].file_line if cause.fixes else 1, "cause", cause.summary)
        for step in cause.fixes if shown else ():
            actions = {step.action, *(variant.action for variant in step.variants)}
            if not any(_is_filled_in(action, fix.action) for action in actions for one in shown for fix in one.fixes):
                yield _unshown(rule, step.file_line, "fix", step.action)


def _is_filled_in(template: str, text: str) -> bool:
    """Tell whether `text` is `template` with a value in each of its places."""
    fixed_parts = ("".join(part.split()) for part in _VALUE.split(template))
    return bool(re.fullmatch(".*".join(map(re.escape, fixed_parts)), "".join(text.split())))


def _unshown(rule: Rule, line: int, what: str, template: str) -> Mistake:
    return Mistake(rule.path, line, f'no example shows the {what} "{" ".join(template.split())[:_QUOTED_CHARS]}"')

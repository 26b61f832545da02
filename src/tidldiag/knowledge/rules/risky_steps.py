"""Finds steps whose snippet deletes, overwrites, downloads or reboots without saying so first."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tidldiag.core.errors import Mistake
from tidldiag.knowledge.common_tables import RISKY_COMMANDS
from tidldiag.knowledge.rules.model import Rule

_COMMENT = re.compile(r"(?<!\S)#.*")


def unannounced_risks(rule: Rule) -> Iterator[Mistake]:
    for step in (*(fix for cause in rule.causes for fix in cause.fixes), *rule.collect):
        wordings = [(step.action, step.snippet), *((variant.action, variant.snippet) for variant in step.variants)]
        for problem in dict.fromkeys(problem for wording in wordings for problem in _problems(*wording)):
            yield Mistake(rule.path, step.file_line, problem)


def _problems(action: str, snippet: str) -> Iterator[str]:
    code = _COMMENT.sub("", snippet)
    first_sentence = " ".join(action.split()).partition(". ")[0].lower()
    for risk in RISKY_COMMANDS():
        found = re.search(risk.finds, code)
        if found and not any(word in first_sentence for word in risk.words):
            yield f"`{found[0].strip()}` {risk.does}; say so in the first sentence of the step's action"

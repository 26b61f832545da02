"""Finds steps whose snippet deletes, overwrites, downloads or reboots without saying so first."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tidldiag.core.errors import Mistake
from tidldiag.knowledge.reference import RISKY_COMMANDS
from tidldiag.knowledge.rules.model import Rule

_COMMENT = re.compile(r"(?<!\S)#.*")


def unannounced_risks(rule: Rule) -> Iterator[Mistake]:
    for step in (*(fix for cause in rule.causes for fix in cause.fixes), *rule.collect):
        code = _COMMENT.sub("", step.snippet)
        first_sentence = " ".join(step.action.split()).partition(". ")[0].lower()
        for risk in RISKY_COMMANDS():
            found = re.search(risk.finds, code)
            if found and not any(word in first_sentence for word in risk.words):
                problem = f"`{found[0].strip()}` {risk.does}; say so in the first sentence of the step's action"
                yield Mistake(rule.path, step.file_line, problem)

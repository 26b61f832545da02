"""Finds steps whose snippet deletes, overwrites, downloads or reboots without saying so first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tidldiag.core.errors import Mistake
from tidldiag.knowledge.rules.model import Rule
from tidldiag.knowledge.tables import Table

_COMMENT = re.compile(r"(?<!\S)#.*")


class RiskyCommand(NamedTuple):
    does: str
    finds: str
    words: tuple[str, ...]


RISKY_COMMANDS = Table("risky_commands", tuple[RiskyCommand, ...])


def unannounced_risks(rule: Rule) -> Iterator[Mistake]:
    for step in (*(fix for cause in rule.causes for fix in cause.fixes), *rule.collect):
        code = _COMMENT.sub("", step.snippet)
        first_sentence = " ".join(step.action.split()).partition(". ")[0].lower()
        for risk in RISKY_COMMANDS():
            found = re.search(risk.finds, code)
            if found and not any(word in first_sentence for word in risk.words):
                problem = f"`{found[0].strip()}` {risk.does}; say so in the first sentence of the step's action"
                yield Mistake(rule.path, step.file_line, problem)

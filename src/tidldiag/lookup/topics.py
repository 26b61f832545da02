"""Topics: ordered procedures for trouble that prints no error, from knowledge_base/topics."""

from __future__ import annotations

import functools
from typing import NamedTuple

import yaml

from tidldiag.core.results import Fix
from tidldiag.knowledge.resources import KNOWLEDGE_BASE
from tidldiag.lookup.question import Question
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import basis_text


class Topic(NamedTuple):
    name: str
    summary: str
    aliases: tuple[str, ...]
    about: str
    steps: tuple[Fix, ...]


@functools.cache
def topics() -> tuple[Topic, ...]:
    found = []
    for path in sorted(KNOWLEDGE_BASE.glob("topics/*.yaml")):
        data = yaml.safe_load(path.read_bytes())
        steps = tuple(Fix(**{"language": "shell", **step}) for step in data["steps"])
        found.append(Topic(path.stem, data["summary"], tuple(data["aliases"]), data["about"], steps))
    return tuple(found)


def topic_page(question: Question) -> TerminalText | None:
    topic = next((one for one in topics() if question.text.lower() in (one.name, *one.aliases)), None)
    if topic is None:
        return None
    page = TerminalText(question.width)
    page.paragraph(topic.summary, (f"{topic.name}: ", "bold blue"), style="bold")
    page.gap()
    page.paragraph(topic.about)
    for number, step in enumerate(topic.steps, 1):
        label = f"{number}. "
        page.gap()
        page.paragraph(step.action, (label, "bold green"))
        page.line((f"{' ' * len(label)}[{basis_text(step)}]", "dim"))
        if step.snippet:
            page.snippet(step.snippet.rstrip())
    return page

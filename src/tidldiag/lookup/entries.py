"""Turns the rules, topics and options into entries for the search."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Rule
from tidldiag.lookup.option_page import documented_options
from tidldiag.lookup.ranking import Entry, Passage
from tidldiag.lookup.tables import LOOKUP
from tidldiag.lookup.topics import topics
from tidldiag.rendering.rule_page import without_values

# What a word counts for, by where it stands.
_HEADLINE, _MESSAGE, _CAUSE, _EXAMPLE, _DETAIL = 3.0, 2.5, 1.5, 1.0, 0.5
_CATCH_ALL = 0.6


def entries(knowledge: Knowledge) -> Iterator[Entry]:
    wordings: dict[str, list[str]] = {}
    for message in knowledge.grammar.messages:
        wordings.setdefault(message.kind, []).extend(message.wordings)
    table = LOOKUP()

    def headlines(name: str, *texts: str) -> list[Passage]:
        return [Passage("", text, _HEADLINE) for text in (name, *texts, *table.descriptions.get(name, ()))]

    for rule in knowledge.rules:
        titles = map(without_values, (rule.title, *(title for _, title in rule.titles_if)))
        passages = (*headlines(rule.id, *rule.aliases, rule.summary, *titles), *_body(rule, wordings))
        weight = table.area_weights.get(rule.area, 1.0) * (_CATCH_ALL if rule.general else 1.0)
        yield Entry(rule.id, rule.summary, passages, weight)
    for topic in topics():
        names = headlines(topic.name, topic.summary, *topic.aliases)
        steps = (Passage("step", step.action, _DETAIL) for step in topic.steps)
        yield Entry(topic.name, topic.summary, (*names, Passage("about", topic.about, _CAUSE), *steps))
    for key, option in documented_options().items():
        yield Entry(key, "an option of TIDL", (*headlines(key), Passage("about", option.about, _CAUSE)))


def _body(rule: Rule, wordings: Mapping[str, Sequence[str]]) -> Iterator[Passage]:
    # A rule that tests the fields of a message is not about every wording of it.
    kinds = {kind for pattern in rule.when[0].patterns if not pattern.tests for kind in pattern.kinds}
    for kind in sorted(kinds):
        yield from (Passage("message", wording, _MESSAGE) for wording in wordings.get(kind, ()))
    for example in rule.examples:
        if example.fires and example.line:
            yield Passage("message", example.log.split("\n")[example.line - 1].strip(), _EXAMPLE)
    yield Passage("about", " ".join(rule.about.split()), _CAUSE)
    for cause in rule.causes:
        yield Passage("cause", without_values(cause.summary), _CAUSE)
        for reason in (*cause.because, *(item.because for item in cause.evidence)):
            yield Passage("reason", without_values(reason), _DETAIL)
    for step in (*rule.collect, *(fix for cause in rule.causes for fix in cause.fixes)):
        yield from (Passage("step", without_values(text), _DETAIL) for text in (step.action, step.snippet))

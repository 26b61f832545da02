"""The built-in rules choose with conditions and tables, warn before they do harm, and leave no family unanswered."""

import re

from jinja2 import nodes

from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.rules.risky_steps import unannounced_risks
from tidldiag.knowledge.rules.templates import environment
from tidldiag.knowledge.tables import BUILT_IN

RULES = load_knowledge().rules


def steps_of(rule):
    return [*(fix for cause in rule.causes for fix in cause.fixes), *rule.collect]


def templates_of(rule):
    yield from (rule.title, *(title for _, title in rule.titles_if))
    for cause in rule.causes:
        yield from (cause.summary, *cause.because, *(item.because for item in cause.evidence))
    yield from (text for step in steps_of(rule) for one in (step, *step.variants) for text in (one.action, one.snippet))


def conditions_of(rule):
    yield from (rule.guard, *(guard for guard, _ in rule.titles_if), *(text for _, text in rule.severity_if))
    yield from (text for _, text in rule.values)
    for cause in rule.causes:
        yield from (cause.guard, *(item.guard for item in cause.evidence))
    yield from (guard for step in steps_of(rule) for guard in step.guards)


def test_no_template_holds_logic():
    def has_logic(text):
        return "{%" in text or ("{{" in text and any(environment().parse(text).find_all(nodes.CondExpr)))

    assert [rule.id for rule in RULES if any(map(has_logic, templates_of(rule)))] == []


def test_no_condition_searches_a_raw_line():
    search = re.compile(r"\bin \w+\.(?:text|message)\b|\.(?:text|message)\.(?:split|startswith|endswith|find)\(")
    assert [rule.id for rule in RULES if any(map(search.search, [*conditions_of(rule), *templates_of(rule)]))] == []


def test_a_step_that_can_do_harm_says_so_first():
    assert [str(risk) for rule in RULES for risk in unannounced_risks(rule)] == []


def test_every_family_has_a_rule():
    tests = [test for rule in RULES for pattern in rule.when[0].patterns for test in pattern.tests]
    answered = {value for test in tests if test[:2] == ("family", "is") for value in test.value}
    no_cause_to_give = {"python-language", "machine-in-trouble"}  # They keep lines out of the families after them.
    assert answered == {row["family"] for row in BUILT_IN["message_families"]} - no_cause_to_give

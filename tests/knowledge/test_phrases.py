"""The table of failure phrases: every phrase is routed in every case, and every exception is needed."""

import re

import pytest

from tidldiag.core.events import STRENGTHS
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.knowledge.grammar.messages import Grammar
from tidldiag.knowledge.grammar.tables import FAILURE_PHRASES
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.resources import GRAMMARS

TABLE = FAILURE_PHRASES()


def strength_of(line, grammar=None):
    grammar = grammar or load_knowledge().grammar
    events = LineParser(grammar).events(line, grammar.router.triggers_for(line.encode()))
    return max((STRENGTHS.index(event.strength) for event in events), default=0)


def line_with(phrase):
    text = re.sub(r"\bN\b", "7", phrase).replace("...", "very").replace("*", "xy")
    return "gizmo " + (text.removesuffix(" $") if text.endswith("$") else f"{text} lanes")


def alternating(text):
    return "".join(letter.upper() if n % 2 and text.isascii() else letter for n, letter in enumerate(text))


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title, alternating])
@pytest.mark.parametrize("name", TABLE.phrases)
def test_every_phrase_is_routed_and_found_in_any_case(name, case):
    group = TABLE.phrases[name]
    lines = [case(line_with(phrase)) for phrase in group.any]
    assert [line for line in lines if strength_of(line) < STRENGTHS.index(group.strength)] == []


@pytest.mark.parametrize("name", TABLE.exceptions)
def test_each_example_of_an_exception_is_weakened_and_the_row_is_needed(name):
    row, without = TABLE.exceptions[name], Grammar()
    without.route(TABLE._replace(exceptions={key: other for key, other in TABLE.exceptions.items() if key != name}), ())
    most = STRENGTHS.index(row.at_most or "hint")
    assert [line for line in row.examples if strength_of(line) > most] == []
    assert any(strength_of(line, without) > most for line in row.examples)


@pytest.mark.parametrize(
    "line",
    [
        "subgraph 0 failed",
        "0 errors so far, but the upload failed",
        "ERROR: 0 lanes were drawn",
        "draw failed: null pointer",
        "max error 0.3, could not save lanes",
        "WARNING: the worker has died",
    ],
)
def test_an_exception_takes_out_only_its_own_words(line):
    assert strength_of(line) >= STRENGTHS.index("strong")


@pytest.mark.parametrize("line", ["see error.log", "the default value", "/srv/failed/lanes.jpg", "score=3", "skilled"])
def test_a_phrase_is_whole_words(line):
    assert strength_of(line) == 0


def test_no_line_of_a_grammar_is_over_200_characters():
    lines = ((path.name, line) for path in GRAMMARS.rglob("*.lark") for line in path.read_text("utf-8").splitlines())
    assert [(name, line[:40]) for name, line in lines if len(line) > 200] == []

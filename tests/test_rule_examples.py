"""Every built-in rule fires on its examples and stays silent on its near misses, with the whole pack loaded."""

import pytest

from tidldiag.cli.rules import rule_mistakes
from tidldiag.diagnosis.pack import load_knowledge
from tidldiag.resources import KNOWLEDGE_BASE

RULE_IDS = sorted(path.stem for path in (KNOWLEDGE_BASE / "rules").rglob("*.yaml"))


@pytest.mark.parametrize("rule_id", RULE_IDS)
def test_examples(rule_id):
    knowledge = load_knowledge()
    assert [str(mistake) for mistake in rule_mistakes(knowledge.rule_named(rule_id), knowledge)] == []

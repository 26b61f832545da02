"""Every built-in rule shows each of its parts in an example, and stays silent on its near misses."""

import pytest

import tidldiag
from tidldiag.api.examples import check_examples
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.resources import KNOWLEDGE_BASE

RULE_IDS = sorted(path.stem for path in (KNOWLEDGE_BASE / "rules").rglob("*.yaml"))


@pytest.mark.parametrize("rule_id", RULE_IDS)
def test_examples(rule_id):
    knowledge = load_knowledge()
    checked = check_examples(knowledge.rule_named(rule_id), knowledge)
    assert [str(mistake) for mistake in (*checked.mistakes, *checked.unshown)] == []


def test_no_rule_fails_on_a_line_that_is_cut_short():
    notices = set()
    for rule in load_knowledge().rules:
        example = rule.examples[0]
        if not example.line or not example.log:
            continue
        lines = example.log.split("\n")
        words = lines[example.line - 1].split(" ")
        for kept in range(max(1, len(words) - 6), len(words)):
            lines[example.line - 1] = " ".join(words[:kept])
            notices.update(tidldiag.diagnose("\n".join(lines)).notices)
    assert notices == set()


def test_no_sentence_is_cut_off_by_a_yaml_comment():
    for rule in load_knowledge().rules:
        steps = [*rule.collect, *(fix for cause in rule.causes for fix in cause.fixes)]
        texts = [rule.summary, *(cause.summary for cause in rule.causes), *(step.action for step in steps)]
        assert [text for text in texts if text.count("`") % 2] == []

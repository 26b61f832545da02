import pytest
from logs import ROOT

from tidldiag.knowledge.packs import load_knowledge
from tidldiag.lookup.entries import entries
from tidldiag.lookup.ranking import Entry, Index, Passage


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("pooling size", "six-d-tensor-reaches-arm"),
        ("unsuported poling size", "six-d-tensor-reaches-arm"),
        ("X_rank", "six-d-tensor-reaches-arm"),
        ("6d tensor", "six-d-tensor-reaches-arm"),
        ("too many subgraphs", "subgraph-limit-reached"),
        ("opset", "opset-too-new"),
        ("not acyclic", "graph-not-acyclic"),
        ("why is my model so slow", "slow"),
        ("mixed precison factor", "advanced_options:mixed_precision_factor"),
    ],
)
def test_the_best_result_is_first(explain, words, first):
    assert explain(words).endswith(f"tidldiag explain {first}\n")


def test_a_result_shows_the_message_that_matched(explain):
    assert "message: Unsupported pooling size." in explain("pooling size")
    assert "allowed-nodes-file-missing: " in explain("allowedNode.txt")
    assert "algalloc-status-1110: " in explain("msmc")


def test_a_typo_is_corrected_openly(explain):
    assert explain("acyclik").startswith("Searching for `acyclic` in place of `acyclik`.")


def test_a_pasted_message_is_diagnosed_with_its_own_values(explain):
    page = explain("Invalid rank for input: frame Got: 3 Expected: 4")
    assert page.startswith("error[input-rank-wrong]: the input `frame` has 3 axes")


def test_a_message_that_needs_more_of_the_log_is_searched_for(explain):
    assert "tflite-input-mismatch" in explain("Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0")


def test_a_packs_rules_are_searched(explain):
    assert "frames-dropped: " in explain("frames dropped", packs=[ROOT / "tests/released/pack-1"])


def test_each_description_belongs_to_an_entry():
    knowledge = load_knowledge()
    assert set(knowledge.tables["lookup"]["descriptions"]) <= {entry.name for entry in entries(knowledge)}


def names(words, **texts):
    own = [Entry(name, "", (Passage("", text, 1),)) for name, text in texts.items()]
    return [hit.entry.name for hit in Index(own, ["the"], {"oom": "no memory"}).search(words)]


def test_words_in_a_row_rank_above_scattered_ones():
    assert names("heap size", apart="size of one heap", together="one heap size") == ["together", "apart"]


def test_an_entry_needs_most_of_the_rare_words():
    assert names("the rare failure", one="rare failure", two="failure", three="failure") == ["one"]


def test_endings_and_synonyms_match():
    assert names("compiling", one="it compiled", two="it ran") == ["one"]
    assert names("oom", one="no memory left", two="it ran") == ["one"]

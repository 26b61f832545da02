import json
import re

import pytest
from logs import HEALTHY, sample, write

from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.rules.vocabulary import Vocabulary
from tidldiag.knowledge.tables import BUILT_IN

COMPILE = """\
    tidl_tools_path = {path}/tidl_tools
    tidl_tensor_bits = {bits}
    |  TIDL Tools Version  |  {tools}  |
    [Parsing Started]
    | C7x | {offloaded} | 1 |
    | CPU | {on_arm} | x |
    [Memory Planning Started]
    {end}
"""
GOOD = {
    "path": "/a",
    "bits": 8,
    "tools": "10_01_04_00",
    "offloaded": 50,
    "on_arm": 0,
    "end": "Subgraph Compiled Successfully",
}


@pytest.fixture
def diff(cli, tmp_path):
    def run(good, bad, *options):
        return cli("diff", write(tmp_path, "good.log", good), write(tmp_path, "bad.log", bad), *options).stdout

    return run


def test_timestamps_pointers_and_paths_are_not_differences(diff):
    other = re.sub(r"\d+(\.\d{6} s:)", r"9999\1", HEALTHY).replace("0xb", "0xc").replace("/opt", "/srv")
    assert json.loads(diff(HEALTHY, other, "--format", "json"))["same"]
    assert "do not differ" in diff(COMPILE.format(**GOOD), COMPILE.format(**GOOD | {"path": "/b/c"}))


def test_meaning_is_compared(diff):
    bad = COMPILE.format(**GOOD | {"bits": 16, "tools": "11_00_06_00", "end": "Segmentation fault (core dumped)"})
    result = json.loads(diff(COMPILE.format(**GOOD), bad, "--format", "json"))
    differences = {(d["section"], d["name"]): (d["good"], d["bad"]) for d in result["differences"]}
    assert differences["result", "verdict"] == ("ok", "failed")
    assert differences["environment", "sdk"] == ("10.1", "11.0")
    assert differences["options", "tidl_tensor_bits"] == ("8", "16")
    assert [result["parting"][side]["line"] for side in ("shared", "good", "bad")] == [7, 8, 8]


def test_the_runs_part_at_the_first_different_value(diff):
    text = diff(COMPILE.format(**GOOD), COMPILE.format(**GOOD | {"offloaded": 41, "on_arm": 9}))
    assert "bad   5 | | C7x | 41 | 1 |" in text
    assert "offloaded nodes: 50 -> 41" in text


def test_layer_names_are_not_paths(diff):
    good, bad = (f"tidl_denylist_layer_name = {name}\n" for name in ("/a/Conv", "/b/Resize"))
    assert "/a/Conv -> /b/Resize" in diff(good, bad)


def test_a_saved_report_does_not_differ_from_its_log(diff, cli):
    log = sample("ok-compile")
    assert "do not differ" in diff(cli("--format", "json", stdin=log).stdout, log)


def test_cycles_name_the_layers_that_changed_the_largest_first(diff):
    slow = HEALTHY.replace("1238916", "31238916").replace("412880", "912880")
    assert diff(HEALTHY, slow).endswith(
        "cycles\n"
        "  total: 3,175,726 -> 33,675,726\n"
        "  layer 5 (Convolution): 1,238,916 -> 31,238,916\n"
        "  layer 2 (Convolution): 412,880 -> 912,880\n"
    )


def test_jitter_in_cycles_is_no_difference(diff):
    assert "do not differ" in diff(HEALTHY, HEALTHY.replace("1238916", "1270000").replace(" 9316", "19316"))


def test_of_several_healthy_runs_the_one_that_differs_is_compared(diff):
    result = json.loads(diff(HEALTHY * 2, HEALTHY.replace("1238916", "31238916") + HEALTHY, "--format", "json"))
    assert (result["run"], result["differences"][0]["bad"]) == (1, "33,175,726")


def test_the_table_names_only_kinds_that_exist():
    knowledge, table = load_knowledge(), BUILT_IN["comparison"]
    vocabulary = Vocabulary(knowledge.grammar, knowledge.kinds)
    assert [
        kind for kind in (*table["versions"], *table["not_steps"]) if kind not in vocabulary.kinds_named(kind)
    ] == []

import re
import types

import pytest

from tidldiag.diagnosis.selftest import syntax_problem
from tidldiag.lookup.option_page import documented_options
from tidldiag.lookup.topics import topics
from tidldiag.rendering.wording import BASIS_WORDS

TOPICS = {topic.name: topic for topic in topics()}
STEPS = {f"{topic.name}-{number}": step for topic in topics() for number, step in enumerate(topic.steps, 1)}


def snippet_with(text):
    (snippet,) = [step.snippet for step in STEPS.values() if text in (step.snippet or "")]
    return snippet


@pytest.mark.parametrize("name", ["slow", "hang", "accuracy"])
def test_a_topic_is_a_numbered_procedure(explain, name):
    page, count = explain(name), len(TOPICS[name].steps)
    assert re.findall(r"^(\d+)\. ", page, re.MULTILINE) == [str(number + 1) for number in range(count)]
    assert max(map(int, re.findall(r"[Ss]teps? (\d+)", page)), default=1) <= count
    assert {explain(alias) for alias in TOPICS[name].aliases} == {page}


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_a_step_is_sourced_and_valid(step):
    assert step.basis in BASIS_WORDS
    assert step.source or step.basis in ("inferred", "tested", "reproduced")
    assert syntax_problem(step.snippet or "", step.language) is None
    used = re.findall(r'options\["(.+?)"\]', step.snippet or "")
    assert set(used) <= set(documented_options())


def test_the_timing_snippet_runs(capsys):
    onnxruntime = pytest.importorskip("onnxruntime")
    numpy = pytest.importorskip("numpy")
    parser = pytest.importorskip("onnx.parser")
    model = parser.parse_model('<ir_version: 8, opset_import: ["": 17]> g (float[2] x) => (float[2] y) { y = Relu(x) }')
    session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    exec(snippet_with("perf_counter"), {"session": session, "feed": {"x": numpy.ones(2, "float32")}})
    assert re.fullmatch(r"\d+\.\d ms for each frame\n", capsys.readouterr().out)


def test_the_time_stamps_are_paired(capsys):
    stamps = {
        "ts:run_start": 1_000_000,
        "ts:run_end": 9_000_000,
        "ts:subgraph_0_proc_start": 2_000_000,
        "ts:subgraph_0_proc_end": 5_000_000,
        "ddr:read_start": 7,
    }
    exec(snippet_with("get_TI_benchmark_data"), {"session": types.SimpleNamespace(get_TI_benchmark_data=stamps.copy)})
    assert capsys.readouterr().out == "run 8.0 ms\nsubgraph_0_proc 3.0 ms\n"

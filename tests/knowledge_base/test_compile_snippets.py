"""The snippets for a failed compile do what their steps say, and a bare error line gets a fix first."""

import os
import re
import subprocess

import pytest
import yaml

import tidldiag
from tidldiag.diagnosis.conclusion import first_step
from tidldiag.knowledge.resources import KNOWLEDGE_BASE

POOLING = "Non-zero status code returned while running MaxPool node. Name:'p' Status Message: Unsupported pooling size."
LONG_NAME = "[TIDL Import] [PARSER] ERROR: Tensor name(a;b) exceeds 512 characters, exiting"
CALIBRATION = "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35584"


def first_snippet(log, **facts):
    return first_step(tidldiag.diagnose(log, **facts).top).snippet


@pytest.mark.parametrize(
    ("sdk", "start"),
    [(None, "export TIDL_RT_ONNX_VARDIM=1"), ("10.1", "export"), ("11.2", "tidldiag fix"), ("8.6", "tidldiag fix")],
)
def test_a_bare_pooling_error_leads_with_the_fix_for_its_release(sdk, start):
    assert first_snippet(POOLING, sdk=sdk).startswith(start)


def test_short_names_cover_nodes_and_weights_and_keep_the_outputs(tmp_path, monkeypatch):
    onnx, ort, np = map(pytest.importorskip, ("onnx", "onnxruntime", "numpy"))
    monkeypatch.chdir(tmp_path)
    weight, inner = "w" * 600, "t" * 600
    nodes = [
        onnx.helper.make_node("Mul", ["x", weight], [inner], name="n" * 600),
        onnx.helper.make_node("Neg", [inner], ["y"], name="flip"),
    ]
    x, y = ([onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [2])] for name in "xy")
    graph = onnx.helper.make_graph(nodes, "g", x, y, [onnx.numpy_helper.from_array(np.float32([2, 3]), weight)])
    onnx.save(
        onnx.helper.make_model(graph, ir_version=8, opset_imports=[onnx.helper.make_opsetid("", 17)]), "model.onnx"
    )

    exec(first_snippet(LONG_NAME), {})

    short = onnx.load("model_short.onnx").graph
    assert max(len(name) for node in short.node for name in (node.name, *node.input, *node.output)) < 20
    assert short.node[1].name == "flip"
    session = ort.InferenceSession("model_short.onnx", providers=["CPUExecutionProvider"])
    assert session.run(["y"], {"x": np.float32([1, 2])})[0].tolist() == [-2, -6]


def test_the_calibration_program_is_run_with_a_traced_copy_of_its_configuration(tmp_path):
    config = tmp_path / "path/to/artifacts/tempDir/subgraph_0_tidl_io_.qunat_stats_config.txt"
    config.parent.mkdir(parents=True)
    original = "numFrames   = 2\ndebugTraceLevel        = 0\n"
    config.write_text(original)
    program = tmp_path / "tools/PC_dsp_test_dl_algo.out"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\ncat "${1#s:}"\n')
    program.chmod(0o755)
    environment = {**os.environ, "TIDL_TOOLS_PATH": str(program.parent), "TMPDIR": str(tmp_path)}

    command = ["sh", "-c", first_snippet(CALIBRATION)]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)

    assert done.stdout == "numFrames   = 2\ndebugTraceLevel = 2\n"
    assert config.read_text() == original


def test_the_search_for_a_malformed_setting_lists_the_lines_that_the_importer_cannot_read(tmp_path):
    lines = ["# Lanes", "modelType = 2", "numParamBits =16", "", 'inData ="a.bin"', "inWidth: 64", "numFrames=5"]
    (tmp_path / "your_config.txt").write_text("\n".join(lines))

    command = first_snippet("file: '=' expected as the second token in each line.")
    done = subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, text=True, check=True)

    assert done.stdout.splitlines() == ["3:numParamBits =16", "6:inWidth: 64", "7:numFrames=5"]


def advice_in(value):
    """Yield each step of a knowledge file."""
    if isinstance(value, dict) and "action" in value:
        yield " ".join(f"{value['action']} {value.get('snippet', '')}".split())
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from advice_in(item)


@pytest.fixture(scope="module")
def all_advice():
    texts = (path.read_text() for path in KNOWLEDGE_BASE.rglob("*.yaml"))
    wanted = (text for text in texts if re.search("scale_type|layer_info|netLog", text))
    return [step for text in wanted for step in advice_in(yaml.safe_load(text))]


def test_asymmetric_quantization_is_never_advised_without_an_output_conversion(all_advice):
    asymmetric = [step for step in all_advice if 'quantization_scale_type"] = 4' in step]
    assert asymmetric
    assert [step for step in asymmetric if not re.search(r'add_data_convert_ops"\] = [23]', step)] == []


def test_a_deny_list_is_never_filled_from_a_file_of_tensor_names(all_advice):
    denying = [
        step for step in all_advice if "deny" in step and re.search("layer_info|netLog.txt`(?! lists the types)", step)
    ]
    assert denying
    assert [step for step in denying if not ("tensor" in step and "node" in step)] == []

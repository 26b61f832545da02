"""Runs the snippets that need no TI software."""

import subprocess
import sys

import pytest
from artifact_folders import metadata, onnx_folder

import tidldiag

MODEL = """<ir_version: 8, opset_import: ["" : 17]>
net (float[batch,3] x, int64[1] index) => (float[batch,1] y) { y = Gather<axis=1>(x, index) }
"""
RULE = """
summary: test
title: test
severity: error
when: {failure: crash}
collect: [{use: run-on-cpu}]
examples: {fires: [{log: Segmentation fault, line: 1}], silent: [{log: fine}]}
"""


def snippet(report, word):
    steps = [step for found in report.findings for cause in found.causes for step in cause.fixes]
    steps += [step for found in report.findings for step in found.collect]
    return next(step.snippet for step in steps if word in (step.snippet or ""))


def test_the_run_without_offload_works_and_writes_nothing(tmp_path):
    onnx = pytest.importorskip("onnx")
    pytest.importorskip("onnxruntime")
    (tmp_path / "test.yaml").write_text(RULE)
    code = snippet(tidldiag.diagnose("Segmentation fault", rules=tmp_path), "CPUExecutionProvider")
    onnx.save(onnx.parser.parse_model(MODEL), tmp_path / "model.onnx")
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout, sorted(path.name for path in tmp_path.iterdir())) == (
        "[(1, 1)]\n",
        ["model.onnx", "test.yaml"],
    )


def test_the_fix_for_windows_line_ends_repairs_the_folder(tmp_path):
    text = "\ufeff" + ("numGraphNodes=3\n" + metadata()).replace("\n", "\r\n")
    folder = onnx_folder(tmp_path / "your_artifacts", {"onnxrtMetaData.txt": text})
    subprocess.run(["sh", "-c", snippet(tidldiag.diagnose_file(folder), "sed")], cwd=tmp_path, check=True)
    assert tidldiag.diagnose_file(folder).verdict == "ok"


def test_the_look_up_of_a_layer_finds_its_node(tmp_path):
    onnx_folder(tmp_path / "your_artifacts", {"tempDir/a_tidl_net.bin.layer_info.txt": "8 8 before \n9 9 /head/Add \n"})
    code = snippet(tidldiag.diagnose("Alg Init for Layer # -    9\nSegmentation fault (core dumped)"), "awk")
    done = subprocess.run(["sh", "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.split()[1:] == ["/head/Add"]


@pytest.mark.parametrize(("sdk", "tag"), [("11.2.1", "11_02_16_00"), ("13.0", "that SDK's tag")])
def test_a_runtime_that_contradicts_the_given_sdk_gets_the_tools_of_both(sdk, tag):
    log = "TIDL_RT_OVX: ERROR: Config file size (37912 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)"
    first, second, *_ = tidldiag.diagnose(log, sdk=sdk).top.causes[0].fixes
    assert "09_02_06_00" in first.action
    assert tag in second.action

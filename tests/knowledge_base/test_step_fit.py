"""Steps are offered only where they can help, and no fix repeats a value that was refused."""

import pytest

import tidldiag
from tidldiag.api.examples import unfit_steps
from tidldiag.diagnosis.selftest import steps_of
from tidldiag.knowledge.packs import load_knowledge

RULE = """
summary: the lane count is refused
title: the lane count is refused
severity: error
when:
  refusal: {contains: bad lanes}
causes:
  - summary: the option is wrong
    confidence: likely
    because: the line says so
    fixes:
      - {action: do this, snippet: '%s', language: python, basis: inferred, %s}
examples:
  fires: [{log: bad lanes = 9, line: 1}]
  silent: [{log: good lanes}]
"""
ONNX_TOOLS = ("import onnx", "onnxsim", "shape inference", "torch.onnx")


def problems(folder, snippet, keys=""):
    (folder / "lanes.yaml").write_text(RULE % (snippet, keys))
    knowledge = load_knowledge([folder])
    return " ".join(map(str, unfit_steps(knowledge.rule_named("lanes"), knowledge)))


def advice(log):
    findings = tidldiag.diagnose(log).findings
    assert findings
    return " ".join(f"{step.action} {step.snippet}" for finding in findings for step in steps_of(finding))


def test_every_built_in_step_fits():
    knowledge = load_knowledge()
    assert [str(step) for rule in knowledge.rules for step in unfit_steps(rule, knowledge)] == []


@pytest.mark.parametrize(
    ("snippet", "gate", "needed"),
    [
        ("import onnx", "if: may_be_onnx", "an ONNX model"),
        ('options["rows"] = 2', "if: takes_options", "a dictionary of options"),
        ("print()  # reboot", "applies: {host: board}", "a board"),
    ],
)
def test_a_step_for_one_kind_of_run_needs_a_condition(tmp_path, snippet, gate, needed):
    assert needed in problems(tmp_path, snippet)
    assert problems(tmp_path, snippet, gate) == ""


def test_a_fix_may_not_set_the_value_that_is_refused(tmp_path):
    assert "sets `lanes` to 2" in problems(tmp_path, 'options["lanes"] = 2', "if: takes_options")


@pytest.mark.parametrize(
    "start",
    [
        "TF Model (Proto) File  : nets/kerb.pb",
        "Caffe network file  : nets/kerb.prototxt",
        "TFLite model (Flatbuf) file  : nets/kerb.tflite",
        "| C7x Firmware Version | 11_02_04_00 |\n===== [Parsing Started] =====",
    ],
)
@pytest.mark.parametrize("end", ["Segmentation fault (core dumped)", "Floating point exception (core dumped)"])
def test_no_onnx_tool_is_offered_for_another_format(start, end):
    text = advice(f"{start}\n{end}\n")
    assert [tool for tool in ONNX_TOOLS if tool in text] == []


def test_a_fault_on_the_pc_gets_no_step_for_a_board():
    text = advice("libtidl_onnxrt_EP loaded 0x2a41c0\nThe hard limit is 10240\nTIDL Compute Invoke Failed.\n")
    assert "TIDL_RT_DEBUG" in text
    assert "reboot" not in text
    assert "remote_log" not in text


def test_evidence_keeps_its_curly_quotes():
    line = "[TIDL Import]  ERROR: Couldn\u2019t open inputNetFile file: \u201cnets/kerb.onnx\u201d"
    finding = tidldiag.diagnose(line).findings[0]
    assert (finding.rule, finding.evidence[0].text) == ("path-is-miswritten", line)

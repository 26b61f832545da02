"""The checklist never ticks what the report lacks, nor asks for what it has."""

import dataclasses
import html
import re

import pytest
from built_reports import CUT_COMPILE, finding, folder_report
from logs import ALG_ALLOC, SAMPLES, UNKNOWN_ERROR, board_failure, sample, write

import tidldiag
from tidldiag.core.results import Fact, Source

WHOLE = sample("calibration-tool-failed")


def state(report, what):
    report = tidldiag.diagnose(report) if isinstance(report, str) else report
    items = re.findall(r'<li><span class="tag (\w+)">.*?<b>(.*?)</b>', report.to_html(), re.DOTALL)
    return next((found for found, title in items if what in title), None)


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (WHOLE, "have"),
        (ALG_ALLOC, "need"),
        (WHOLE[WHOLE.index("[Parsing Started]") :], "need"),
        (CUT_COMPILE, "need"),
        (WHOLE.replace("[Parsing Started]", "[Parsing Started]" + "\nframe queued" * 60_000), "attach"),
    ],
    ids=["whole", "fragment", "no-start", "no-end", "too-long-for-the-page"],
)
def test_the_whole_compile_log(log, expected):
    assert state(log, "compile log") == expected


def test_a_saved_report_does_not_hold_the_log(tmp_path):
    saved = tidldiag.load_report(write(tmp_path, "r.json", tidldiag.diagnose(WHOLE).to_json()))
    assert state(saved, "compile log") == "attach"


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("tidl_tensor_bits = 8\n" + sample("ok-compile") + "dev@pc:~$ ./infer\n", "have"),
        ("{'tensor_bits': 8, 'accuracy_level': 1}\n", "have"),
        ("debug_level = 2\n", "need"),
    ],
    ids=["in-an-earlier-run", "as-a-dictionary", "not-a-compile-option"],
)
def test_the_options(before, expected):
    assert state(before + board_failure(5), "options") == expected


def test_files_that_were_read_are_not_asked_for_again_nor_taken_for_the_board():
    report = tidldiag.diagnose(board_failure(5))
    assert [state(report, what) for what in ("model", "artifacts")] == ["need", "need"]
    run = dataclasses.replace(report.runs[0], context={"sdk": Fact(("9.2",), "stated", "out", None)})
    sources = (*report.sources, Source("m.onnx", 0, sort="model"), Source("out", 0, sort="artifacts"))
    report = dataclasses.replace(report, runs=(run,), sources=sources)
    assert [state(report, what) for what in ("model", "artifacts", "SDK")] == ["attach", "attach", "need"]


def test_doctor_is_offered_once_for_all_that_it_answers():
    page = html.unescape(tidldiag.diagnose(UNKNOWN_ERROR).to_html()).partition('id="support"')[2]
    assert "The SoC and the SDK version" in page
    assert page.count("tidldiag doctor --script") == 1


def test_doctor_is_not_offered_for_a_machine_that_it_has_checked():
    report = folder_report(finding("a", "b"), details=[("PC", "tools", "none"), ("board", "SDK", "not known")])
    assert "tidldiag doctor" not in report.to_markdown()


def test_markdown_has_the_checklist_and_does_not_tick_a_log_that_it_does_not_show():
    text = tidldiag.diagnose(WHOLE).to_markdown()
    assert "- [x] **The version of edgeai-tidl-tools.**" in text
    assert "- [ ] **The whole compile log.** Attach" in text


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_no_request_runs_the_example_script_that_empties_the_artifacts(path):
    checklist = tidldiag.diagnose_file(path).to_markdown().partition("What support will ask for")[2]
    assert not re.search(r"onnxrt_ep|tflrt_delegate| -d\b", checklist)

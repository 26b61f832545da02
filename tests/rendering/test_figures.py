"""The figures in the terminal and in Markdown."""

import pytest
from built_reports import OFFLOAD, chain, model_report
from logs import HEALTHY, ROOT, SIX_D, sample

import tidldiag


def text_of(report, **settings):
    return " ".join(report.to_text(**settings).split())


def test_an_ok_answer_has_the_offload():
    report = tidldiag.diagnose(OFFLOAD)
    expected = "90 of 300 nodes (30%) on the C7x, in 7 subgraphs; 210 nodes on Arm"
    assert f"offload: {expected}" in text_of(report)
    assert f"**Offload:** {expected}" in report.to_markdown()


def test_nodes_on_arm_are_listed_by_reason():
    report = tidldiag.diagnose(sample("unsupported-operators"))
    assert "- 1 ReduceMax: Reduction is only supported along height" in text_of(report)
    assert text_of(report).count("Width and Height scale") == 1
    assert "- 1 Resize: Width and Height scale" in report.to_text(verbose=True)


def test_memory_and_cycles_take_a_few_lines():
    report = tidldiag.diagnose(HEALTHY)
    assert "memory: DDR Cacheable (scratch) 4.3 MB of 112.0 MB" in text_of(report)
    assert "cycles: 3,175,726 in the first frame; the slowest: layer 5 (Convolution) 39%" in text_of(report)
    assert report.to_text().count("\n") <= 10


def test_the_manual_shows_real_figures():
    shown = (ROOT / "docs/reports.md").read_text(encoding="utf-8").partition("```text\n")[2].partition("```")[0]
    assert shown.startswith("offload")
    assert shown in tidldiag.diagnose(HEALTHY).to_text()


def test_a_shortfall_has_its_size():
    assert "129.8 MB of 112.0 MB, too much by 17.8 MB" in text_of(tidldiag.diagnose(sample("c7x-heap-exhausted")))


def test_the_figures_of_other_runs_are_mentioned():
    report = tidldiag.diagnose(f"dev@pc:~$ ./a\n{HEALTHY}" * 3)
    assert "figures of run 1 (-v has those of 2 more runs)" in text_of(report)
    assert text_of(report, verbose=True).count("cycles:") == 3


def test_a_prediction_is_worded_as_one_and_is_never_rounded_to_all():
    report = model_report(chain(1000, 999))
    for text in (text_of(report), report.to_markdown(), report.to_html()):
        assert "predicted offload" in text.lower()
        assert "999 of 1,000 nodes (99%) should run on the C7x, in 2 subgraphs; 1 node should stay on Arm" in text


@pytest.mark.parametrize(
    ("log", "expected"), [(HEALTHY, 1), ("hello\n", 1), (SIX_D, 0)], ids=["ok", "unknown", "failed"]
)
def test_one_line_points_to_trouble_that_prints_no_error(log, expected):
    report = tidldiag.diagnose(log)
    for text in (report.to_text(), report.to_markdown(), report.to_html()):
        lines = [line for line in text.splitlines() if all(w in line for w in ("explain slow", "hang", "accuracy"))]
        assert len(lines) == expected

"""What the HTML and Markdown hold. test_browser.py checks how the page behaves."""

import json
import random
import re

import pytest
from built_reports import CUT_COMPILE, OFFLOAD
from logs import ALG_ALLOC, HEALTHY, SIX_D, UNKNOWN_ERROR, pool_failure, sample, write
from markdown_it import MarkdownIt

import tidldiag
from tidldiag.api.report import Report
from tidldiag.core.results import LogLine, Source


def sections(log):
    return re.findall(r'<section id="(\w+)"', tidldiag.diagnose(log).to_html())


def test_there_are_no_empty_sections():
    assert sections(sample("c7x-heap-exhausted")) == ["environment", "findings", "figures", "support", "log"]
    assert sections(HEALTHY) == ["environment", "figures", "log"]
    assert sections("") == ["support"]


def test_figures_follow_the_data():
    page = tidldiag.diagnose(sample("c7x-heap-exhausted") + HEALTHY).to_html()
    assert "129.8 MB of 112.0 MB, too much by 17.8 MB" in page
    assert "Slowest layers" in page


def strip(log):
    return re.findall(r'<li class="(\w+)">', tidldiag.diagnose(log).to_html())


def test_the_strip_shows_where_a_run_stopped():
    assert strip(SIX_D) == ["passed", "passed", "stopped", "ahead", "skipped", "skipped"]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (OFFLOAD, ["unseen", "ended", "unseen", "unseen", "unseen", "unseen"]),
        (ALG_ALLOC, ["unseen", "passed", "stopped", "ahead", "skipped", "skipped"]),
        (sample("ok-compile") + UNKNOWN_ERROR, ["passed", "passed", "passed", "stopped_later", "skipped", "skipped"]),
        (CUT_COMPILE, ["reached", "ended", "unseen", "unseen", "skipped", "skipped"]),
    ],
    ids=["fragment-without-an-end", "failed-fragment", "failure-after-the-last-phase", "unfinished"],
)
def test_the_strip_claims_only_what_the_log_shows(log, expected):
    assert strip(log) == expected


def test_figures_that_are_left_out_are_counted_and_the_failed_run_is_never_among_them():
    page = tidldiag.diagnose(f"dev@pc:~$ ./a\n{HEALTHY}" * 14 + sample("c7x-heap-exhausted")).to_html()
    assert "the figures of 12 of 15 runs" in page
    assert "Memory by space · run 15" in page
    assert "The bars show the 8 largest of 30 records." in page


def test_repeats_of_a_cited_line_are_marked():
    error = "{}.5 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1\n"
    page = tidldiag.diagnose(f"{error.format(9)}frame 1\n{error.format(10)}frame 1\n{error.format(11)}").to_html()
    assert re.findall(r'<div class="row evidence[^>]*id="L1-(\d+)"', page) == ["1", "3", "5"]
    assert page.count("finding 1 again") == 2


@pytest.mark.parametrize("filler", ["frame {} queued", "ERROR {} " + "<&>" * 400], ids=["plain", "errors-with-markup"])
def test_a_huge_log_keeps_its_ends_and_the_evidence_in_under_5_mb(filler):
    rng = random.Random(0)
    count = 3_000_000 // len(filler)
    half = "".join(filler.format("".join(rng.choices("ghijk", k=9))) + "\n" for _ in range(count))
    page = tidldiag.diagnose(f"the head\n{half}just before\n{pool_failure('p')}{half}the tail\n").to_html()
    assert len(page.encode()) < 5_000_000
    assert [text for text in ("the head", "just before", "the tail", "lines left out") if text not in page] == []
    assert f'id="L1-{count + 3}"' in page


def test_markdown_keeps_log_text_inert():
    name = "``` <img src=x> [a](https://example.org) `b` **c** @someone"
    rendered = MarkdownIt().render(tidldiag.diagnose(pool_failure(name)).to_markdown(redact=False))
    assert "<img" not in rendered
    assert "example.org" not in "".join(re.findall(r'href="[^"]*"', rendered))
    assert "export TIDL_RT_ONNX_VARDIM=1\n</code></pre>" in rendered


def test_a_saved_reports_link_can_only_be_http(tmp_path):
    data = tidldiag.diagnose(ALG_ALLOC).to_dict()
    data["findings"][0]["causes"][0]["fixes"][0]["source"] = "javascript:alert(1)"
    report = tidldiag.load_report(write(tmp_path, "r.json", json.dumps(data)))
    assert "javascript:" not in report.to_html() + report.to_markdown()


def test_a_ticket_is_a_source_in_plain_text(tmp_path):
    data = tidldiag.diagnose(SIX_D).to_dict()
    data["findings"][0]["causes"][0]["fixes"][0]["source"] = "#4512"
    report = tidldiag.load_report(write(tmp_path, "r.json", json.dumps(data)))
    assert " · #4512</p>" in report.to_html()
    assert ", `#4512`)" in report.to_markdown()


@pytest.mark.parametrize(("text", "is_cleared"), [("ERROR: upload refused", True), ("ERROR: no TIDL model", False)])
def test_a_line_that_names_tidl_is_not_said_to_come_from_elsewhere(text, is_cleared):
    report = Report("unknown", (), (), (LogLine("a.log", 1, text),), (Source("a.log", 1),))
    assert ("do not come from TIDL" in report.to_text()) == is_cleared

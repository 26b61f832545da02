import dataclasses
import re
from pathlib import Path

import pytest
from built_reports import finding, folder_report

import tidldiag
from tidldiag.core.results import LogLine
from tidldiag.rendering.text import report_page

SAMPLES = sorted(path for path in (Path(__file__).parents[2] / "sample_logs").glob("*.log") if "ok-" not in path.name)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_first_step_is_on_the_first_screen_and_links_are_behind_verbose(path):
    lines = report_page(tidldiag.diagnose_file(path), width=80).plain().splitlines()
    steps = [number for number, line in enumerate(lines, 1) if re.match(r"(fix|check|collect): ", line)]
    assert steps[0] <= 16
    assert not re.search(r"by TI: http", " ".join(" ".join(lines).split()))


def test_a_step_that_only_checks_is_labelled_so():
    fault = finding("a", "a", "ls")
    cause = dataclasses.replace(fault.causes[0], fixes=(dataclasses.replace(fault.causes[0].fixes[0], is_check=True),))
    report = folder_report(dataclasses.replace(fault, causes=(cause,)))
    assert "\ncheck: mend a" in report.to_text()
    assert "**Check:** mend a" in report.to_markdown()
    assert "<b>Check:</b>" in report.to_html()


@pytest.mark.parametrize("form", ["to_text", "to_markdown"])
def test_a_cause_from_a_file_quotes_the_line_of_the_log_that_it_explains(form):
    fault = dataclasses.replace(finding("a", "net.bin"), consequences=(LogLine("app.log", 7, "Graph verify failed"),))
    assert "Graph verify failed" in getattr(folder_report(fault), form)()

"""Nothing passes in JUnit that was not seen to pass."""

import dataclasses
import gzip
from xml.etree import ElementTree

import pytest
from built_reports import CUT_COMPILE
from logs import FALLBACK, HEALTHY, SIX_D, write

import tidldiag

PROMPT = "dev@pc:~$ ./a\n"


def outcomes(report):
    cases = ElementTree.fromstring(report.to_junit()).iter("testcase")
    return [next((child.tag for child in case if child.tag != "system-out"), "passed") for case in cases]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (HEALTHY + PROMPT + "nothing here\n", ["passed"]),
        (HEALTHY + PROMPT + CUT_COMPILE, ["error"]),
        (SIX_D + PROMPT + CUT_COMPILE, ["failure", "error"]),
        ("", ["error"]),
    ],
    ids=["other-command", "unfinished", "unfinished-beside-a-failure", "empty"],
)
def test_each_run_is_a_case(log, expected):
    assert outcomes(tidldiag.diagnose(log)) == expected


@pytest.mark.parametrize(
    "log", [HEALTHY, HEALTHY + FALLBACK, SIX_D + PROMPT + HEALTHY], ids=["ok", "degraded", "failed"]
)
def test_no_run_of_an_input_that_was_not_wholly_read_passes(log, tmp_path):
    report = tidldiag.diagnose(gzip.compress(log.encode())[:-6])
    saved = tidldiag.load_report(write(tmp_path, "r.json", report.to_json()))
    assert report.unread
    assert "passed" not in outcomes(report)
    assert outcomes(saved) == outcomes(report)


def test_missing_output_is_not_called_an_empty_log():
    report = dataclasses.replace(tidldiag.diagnose(""), unread=("the command was interrupted",))
    assert "message=\"part of the run's output is missing" in report.to_junit()
    assert "the command was interrupted" in report.to_junit()

"""A new kind of evidence needs only its own package and its rules."""

import sys

import pytest
from artifact_folders import onnx_folder, write_folder
from onnx_models import chain, saved

import tidldiag
from tidldiag import evidence
from tidldiag.evidence.kinds import all_kinds

PACKAGE = """
from pathlib import Path

from tidldiag.core.events import observation
from tidldiag.evidence.kind import Kind


def read(inputs, incident):
    degrees = int(Path(inputs[0].name).read_text())
    event = observation("heat_read", "info", "die", f"{degrees} C", degrees=degrees)
    incident.add_file("heat", inputs[0].name, [event])


KIND = Kind("heat", lambda given: given.name.endswith(".heat"), read, after=("log",))
"""
PACK = {
    "pack.yaml": "format: 2\n",
    "events/heat.yaml": "heat_read:\n  about: a temperature\n  fields: {degrees: int}\n",
    "too-hot.yaml": """
summary: the SoC is too hot
title: the SoC is at {{ heat.degrees }} degrees
severity: warning
when:
  heat: {kind: heat_read, origin: heat, where: {degrees: {gt: 100}}}
causes:
  - {summary: the fan stopped, confidence: likely, because: it is hot, fixes: [{action: cool it, basis: inferred}]}
examples:
  fires: [{events: [{kind: heat_read, origin: heat, location: die, fields: {degrees: 120}}], location: die}]
  silent: [{events: [{kind: heat_read, origin: heat, location: die, fields: {degrees: 40}}]}]
""",
}


@pytest.fixture
def diagnose(tmp_path, monkeypatch):
    packages = write_folder(tmp_path / "packages", {"heat/__init__.py": PACKAGE})
    monkeypatch.setattr(evidence, "__path__", [*evidence.__path__, str(packages)])
    all_kinds.cache_clear()

    def run(degrees, *others):
        (tmp_path / "board.heat").write_text(str(degrees))
        return tidldiag.diagnose_file(tmp_path / "board.heat", *others, rules=write_folder(tmp_path / "pack", PACK))

    yield run
    all_kinds.cache_clear()
    del sys.modules["tidldiag.evidence.heat"]


def test_a_new_kind_is_diagnosed_and_shown_in_every_format(diagnose):
    report = diagnose(120)
    assert (report.verdict, [source.sort for source in report.sources]) == ("degraded", ["heat"])
    for page in (report.to_text(), report.to_markdown(), report.to_html(), report.to_json()):
        assert "SoC is at 120 degrees" in page


def test_a_new_kind_that_shows_no_fault_is_ok(diagnose):
    assert diagnose(40).verdict == "ok"


def test_a_third_kind_does_not_stop_the_model_from_being_held_against_the_artifacts(diagnose, tmp_path):
    report = diagnose(40, saved(chain("Relu", "Tanh"), tmp_path), onnx_folder(tmp_path / "artifacts"))
    assert "artifacts-for-another-model" in [finding.rule for finding in report.findings]

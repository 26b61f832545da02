import csv
import gzip
import io
import json
import os
from xml.etree import ElementTree

import pytest
from logs import ALG_ALLOC, FALLBACK, HEALTHY, SIX_D, UNKNOWN_ERROR, write

import tidldiag


def legacy(*operators):
    return "".join(f"TIDL limitation: ONNX operator {op} is not suported.\n" for op in operators)


@pytest.fixture
def night(tmp_path):
    files = {
        "a/run.log": legacy("Resize"),
        "b/run.log": legacy("Resize", "GridSample"),
        "c/run.log.gz": gzip.compress(legacy("Resize").encode()),
        "d/run.log": f"10:00:01 {UNKNOWN_ERROR}",
        "=e/run.log": f"11:30:02 {UNKNOWN_ERROR.replace('7', '19')}",
        "f/console.txt": SIX_D,
        "g/run.log": FALLBACK,
        "h/run.log": HEALTHY,
        "i/run.log": b"\x7fELF",
        "a/model.onnx": b"\x08\x08\x12",
        "a/script.py": "print('Unsupported pooling size.')",
        "a/layer_info.txt": "0 0 input",
    }
    for name, content in files.items():
        write(tmp_path / "night", name, content)
    os.mkfifo(tmp_path / "night" / "pipe.log")
    return tmp_path / "night"


@pytest.mark.parametrize("jobs", [1, 2])
def test_logs_are_grouped_by_root_cause_largest_first(night, jobs):
    triage = tidldiag.triage(night, jobs=jobs)
    assert [(group.verdict, group.count) for group in triage.groups] == [
        ("failed", 3),
        ("failed", 2),
        ("failed", 1),
        ("unknown", 1),
        ("degraded", 1),
    ]
    assert triage.groups[1].summary.endswith(": TIDL_FROB: ERROR: gizmo # is jammed")
    assert (len(triage.logs), triage.skipped) == (9, 4)
    assert triage.to_frame().verdict.value_counts()["failed"] == 6


def test_each_format(night, cli):
    text = cli("triage", night)
    assert text.returncode == 1
    assert f"3 models: {tidldiag.diagnose(legacy('Resize')).top.summary[:40]}" in text.stdout
    assert "(Resize 3, GridSample 1)" in " ".join(text.stdout.split())
    suites = ElementTree.fromstring(cli("triage", night, "--format", "junit").stdout)
    assert [suites.get(key) for key in ("tests", "failures", "errors")] == ["9", "6", "1"]
    assert next(csv.DictReader(io.StringIO(cli("triage", night, "--format", "csv").stdout)))["name"] == "'=e/run.log"


def test_a_baseline_from_another_folder(night, cli, tmp_path):
    cli("triage", night, "--format", "json", "-o", tmp_path / "last.json")
    tonight = night.rename(tmp_path / "tonight")
    write(tonight, "a/run.log", HEALTHY), write(tonight, "h/run.log", SIX_D), write(tonight, "b/run.log", ALG_ALLOC)
    (tonight / "d/run.log").unlink()
    baseline = json.loads(cli("triage", tonight, "--baseline", tmp_path / "last.json", "--format", "json").stdout)[
        "baseline"
    ]
    assert (baseline["new"], baseline["fixed"]) == (["b/run.log", "h/run.log"], ["a/run.log"])
    assert (len(baseline["unchanged"]), baseline["missing"]) == (5, ["d/run.log"])


def test_it_writes_over_no_log_and_an_empty_folder_does_not_pass(night, cli, tmp_path):
    assert cli("triage", night, "-o", night / "a/run.log").returncode == 2
    assert cli("triage", night, "-o", night / "f/console.txt").returncode == 2
    assert (night / "f/console.txt").read_text() == SIX_D
    (tmp_path / "empty").mkdir()
    assert cli("triage", tmp_path / "empty").returncode == 3


def test_linked_folders_are_followed_once_and_one_log_finds_its_baseline(night, tmp_path):
    write(tmp_path, "links/ok.log", HEALTHY)
    (tmp_path / "links/a").symlink_to(night / "a")
    (tmp_path / "links/loop").symlink_to(tmp_path / "links")
    triage = tidldiag.triage(tmp_path / "links", jobs=1)
    assert [log.name for log in triage.logs] == ["a/run.log", "ok.log"]
    baseline = write(tmp_path, "last.json", triage.to_json())
    assert tidldiag.triage(night / "a/run.log", baseline=baseline).baseline.unchanged == ("run.log",)

import builtins
import gzip
import html
import json

import pytest
from logs import FALLBACK, HEALTHY, SIX_D, write

import tidldiag


def verdicts(folder):
    return {log.name: log.verdict for log in tidldiag.triage(folder, jobs=1).logs}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("console.txt.gz", b"\x1f\x8b\x08\x00" + b"\xff" * 40),
        ("console.gz", gzip.compress("".join(f"step {n}\n" for n in range(40_000)).encode())[:-900]),
        ("console.zst", b"\x28\xb5\x2f\xfd" + bytes(40)),
    ],
    ids=["damaged", "cut-short", "zstd"],
)
def test_a_file_that_cannot_be_read_counts_whatever_its_name(tmp_path, name, content):
    write(tmp_path, name, content), write(tmp_path, "good.log", HEALTHY)
    assert verdicts(tmp_path) == {name: "unknown", "good.log": "ok"}


def test_a_file_without_permission_counts_but_a_picture_or_a_model_does_not(tmp_path, monkeypatch):
    write(tmp_path, "frame", b"\x89PNG\r\n\x1a\n" + bytes(40)), write(tmp_path, "net", b"\x08\x08\x12" + bytes(40))
    locked = {str(write(tmp_path, name, "text")) for name in ("console", "locked.png", "locked.onnx")}
    real_open = open

    def open_unless_locked(path, *arguments, **named):  # Permissions do not stop root.
        if str(path) in locked:
            raise PermissionError(13, "Permission denied")
        return real_open(path, *arguments, **named)

    monkeypatch.setattr(builtins, "open", open_unless_locked)
    triage = tidldiag.triage(tmp_path, jobs=1)
    assert ([log.name for log in triage.logs], triage.skipped) == (["console"], 4)
    assert "Permission denied" in triage.logs[0].title


def test_logs_that_a_collector_saved_count_and_other_documents_do_not(tmp_path):
    records = [{"log": line, "stream": "stdout", "time": "2025-01-01T00:00:00Z"} for line in SIX_D.splitlines(True)]
    logs = {
        "docker.json": "\n".join(map(json.dumps, records)),
        "records.jsonl": "\n".join(map(json.dumps, records)),
        "console.html": f"<!DOCTYPE html><html><body><pre>{html.escape(SIX_D)}</pre></body></html>",
    }
    others = {
        "metrics.json": json.dumps({"top1": 0.71, "status": "Error: 3 images failed"}, indent=1),
        "options.json": json.dumps({"tensor_bits": 8, "debug_level": 1, "artifacts_folder": "out"}, indent=1),
        "index.html": "<!DOCTYPE html><html><body><h1>Error rates</h1></body></html>",
    }
    for name, text in (logs | others).items():
        write(tmp_path, name, text.encode())
    assert verdicts(tmp_path) == dict.fromkeys(logs, "failed")


def test_its_own_output_is_not_a_log_and_can_be_written_again(tmp_path, cli):
    log = write(tmp_path, "run.log", SIX_D)
    report = tidldiag.diagnose(SIX_D)
    saved = {"r.json": report.to_json(), "r.html": report.to_html(), "r.txt": report.to_text()}
    for name, text in saved.items():
        write(tmp_path, name, text.encode())
    write(tmp_path, "r.json.gz", gzip.compress(saved["r.json"].encode()))
    cli("events", log, "--format", "jsonl", "-o", tmp_path / "events.jsonl")
    cli("triage", log, "-o", tmp_path / "summary.txt")
    again = ("triage", tmp_path, "--format", "json", "-o", tmp_path / "t.json", "--html", tmp_path / "t.html")
    assert [cli(*again).returncode for _ in range(2)] == [1, 1]
    assert verdicts(tmp_path) == {"run.log": "failed"}


@pytest.mark.parametrize("form", ["to_text", "to_json", "to_html", "to_markdown", "to_junit"])
def test_a_jobs_log_may_begin_with_a_report(tmp_path, cli, form):
    job = write(tmp_path, "console", getattr(tidldiag.diagnose(FALLBACK), form)() + SIX_D)
    assert (verdicts(tmp_path), cli(job).returncode) == ({"console": "failed"}, 1)


@pytest.mark.parametrize("form", ["text", "json", "markdown"])
def test_skipped_files_are_named_with_the_reason(tmp_path, cli, form):
    write(tmp_path, "a.log", HEALTHY), write(tmp_path, "a.py", ""), write(tmp_path, "notes", "hello")
    shown = cli("triage", tmp_path, "--format", form, "-j1").stdout
    assert shown.index("notes") < shown.index("nothing in it was recognised") < shown.index("a.py")

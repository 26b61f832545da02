import csv
import io
import json
import os
import pty
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from logs import ALG_ALLOC, FALLBACK, HEALTHY, ROOT, SIX_D, UNKNOWN_ERROR, pool_failure, sample_path, write

import tidldiag

COMMAND = [sys.executable, "-m", "tidldiag"]


@pytest.mark.parametrize(
    ("log", "fail_on", "status"),
    [
        (HEALTHY, "warning", 0),
        (FALLBACK, "error", 0),
        (FALLBACK, "warning", 1),
        (SIX_D, "error", 1),
        (SIX_D, "never", 0),
        ("", "error", 3),
        ("", "never", 0),
    ],
    ids=range(7),
)
def test_exit_statuses(cli, log, fail_on, status):
    assert cli("--fail-on", fail_on, stdin=log).returncode == status


@pytest.mark.parametrize("arguments", [["--sdk", "new"], ["--soc", "pi"], ["--rules", "nowhere"], ["-o", "no/where"]])
def test_a_wrong_call_is_one_line_and_status_2(cli, arguments):
    done = cli(*arguments, stdin=SIX_D)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_the_first_screen_has_the_verdict_the_line_and_a_fix_to_paste(cli):
    screen = cli(stdin=SIX_D, env={"COLUMNS": "80"}).stdout.splitlines()[:22]
    assert screen[0].startswith("failed: ")
    assert f"21 | {SIX_D.splitlines()[20]}" in screen
    assert "export TIDL_RT_ONNX_VARDIM=1" in screen


def test_a_cascade_is_one_line_unless_verbose(cli):
    assert "Graph verify failed" not in cli(stdin=ALG_ALLOC).stdout
    assert "Graph verify failed" in cli("-v", stdin=ALG_ALLOC).stdout


def test_log_text_stays_text(cli):
    log = pool_failure("[bold red][TIDL_ResizeLayer]\x1b]0;title\x07\x9b2J\x08\u202e\u00e9")
    plain = cli(stdin=log, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}).stdout
    assert "[bold red][TIDL_ResizeLayer]" in plain
    assert plain.replace("\n", "").isprintable()


def test_colour_follows_the_environment(cli):
    assert "\x1b[" in cli(stdin=SIX_D, env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b[" not in cli(stdin=SIX_D, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_the_same_input_gives_the_same_bytes(cli):
    for form in ("json", "html"):
        outputs = {cli("--format", form, stdin=ALG_ALLOC + HEALTHY, env={"PYTHONHASHSEED": s}).stdout for s in "12"}
        assert len(outputs) == 1


def test_with_no_input_on_a_terminal_it_shows_how_to_use_it():
    ours, theirs = pty.openpty()
    done = subprocess.run(COMMAND, stdin=theirs, capture_output=True, timeout=60)
    os.close(ours), os.close(theirs)
    assert done.returncode == 2
    assert b"tidldiag run --" in done.stderr


def test_outputs_are_written_whole_and_never_over_an_input(cli, tmp_path):
    log = write(tmp_path, "a.log", SIX_D)
    (tmp_path / "link").symlink_to(log)
    assert cli(log, "--html", tmp_path / "link").returncode == 2
    done = cli(log, "--format", "json", "-o", tmp_path / "r.json", "--html", tmp_path / "r.html")
    assert (done.returncode, done.stdout, log.read_text()) == (1, "", SIX_D)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.log", "link", "r.html", "r.json"]
    assert json.loads((tmp_path / "r.json").read_text())["verdict"] == "failed"


def test_a_closed_output_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "--tee"], input=SIX_D.encode(), stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(("words", "status"), [(["--html", "report.html"], 1), (["absent.log"], 2), (["--nope"], 2)])
def test_the_status_survives_when_standard_error_is_closed_too(tmp_path, monkeypatch, words, status):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *words], input=SIX_D.encode(), stdout=writing, stderr=writing, cwd=tmp_path)
    os.close(writing)
    assert done.returncode == status


def test_tee_shows_the_log_live_and_ctrl_c_diagnoses_it():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--tee", "--format", "json"], **pipes) as process:
        process.stdin.write(SIX_D.encode())
        process.stdin.flush()
        assert process.stderr.read(len(SIX_D)).decode() == SIX_D
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["findings"][0]["rule"] == "six-d-tensor-reaches-arm"
        assert process.wait(30) == 1


def test_a_saved_report_renders_again_with_its_cited_lines(cli, tmp_path):
    saved = write(
        tmp_path, "r.json", cli("--format", "json", sample_path("c7x-heap-exhausted")).stdout.encode("utf-16")
    )
    for form in ("text", "json", "markdown", "junit"):
        assert cli("--format", form, saved).stdout == cli("--format", form, sample_path("c7x-heap-exhausted")).stdout
    page = cli("--format", "html", saved).stdout
    assert "lines left out" in page
    assert "Memory by space" in page


@pytest.mark.parametrize(
    "text", ['{"schema_version": 2}', '{"schema_version": 1, "verdict": 3}', '{"schema_version": 1,']
)
def test_a_report_that_cannot_be_loaded(cli, text):
    done = cli(stdin=text)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_junit_is_valid_whatever_the_log_holds(cli):
    log = HEALTHY.encode() + b"$ ./again\n" + UNKNOWN_ERROR.encode()[:-1] + b" \x01\xff\xef\xbf\xbe]]> <a &\n"
    suite = ElementTree.fromstring(cli("--format", "junit", stdin=log).stdout)[0]
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    assert "]]> <a &" in suite[1].find("failure").text
    assert ElementTree.fromstring(cli("--format", "junit").stdout).get("errors") == "1"


def test_events_in_each_format(cli):
    log = "=cmd() Calling ialg.algAlloc failed with status = -1110\n"
    assert "status=-1110" in cli("events", stdin=log).stdout
    assert json.loads(cli("events", "--format", "jsonl", stdin=log).stdout.splitlines()[0])["fields"] == {
        "status": -1110
    }
    assert next(csv.DictReader(io.StringIO(cli("events", "--format", "csv", stdin=log).stdout)))["text"][:2] == "'="


def test_explain(cli):
    assert "TIDL_E_LAYERNORM_INSUFFICIENT_REF_SCRATCH" in cli("explain", "-1110").stdout
    assert "LAYERNORM" not in cli("explain", "-1110", "--sdk", "8.6").stdout
    assert "SIGSEGV" in cli("explain", "35584").stdout
    assert "TIDL_RT_ONNX_VARDIM" in cli("explain", "six-d-tensor-reaches-arm").stdout
    assert "did you mean `six-d-tensor-reaches-arm`" in cli("explain", "six-d-tensor-reach-arm").stderr


def test_rules_list_and_version(cli):
    listed = {rule["rule"] for rule in json.loads(cli("rules", "list", "--format", "json").stdout)}
    assert listed == {path.stem for path in (ROOT / "knowledge_base" / "rules").rglob("*.yaml")}
    assert cli("--version").stdout == f"tidldiag {tidldiag.__version__}\n"


def test_a_plain_diagnosis_imports_nothing_heavy(cli):
    cli(stdin=SIX_D)
    imported = cli(stdin=SIX_D, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert [name for name in ("pandas", "rich", "yaml") if f" {name}\n" in imported] == []


def test_closed_standard_streams():
    command = ["sh", "-c", '"$@" >&- 2>&-', "sh", *COMMAND, sample_path("ok-compile")]
    assert subprocess.run(command).returncode == 0

import bz2
import gzip
import io
import json
import lzma
import random
import signal
import subprocess
import sys

import pytest
from logs import ALG_ALLOC, HEALTHY, gist, notebook, write

import tidldiag
from tidldiag.core import limits

NOISE = "".join(f"frame {random.Random(n).getrandbits(200):x} queued\n" for n in range(20_000))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\x08\x08\x12\x07pytorch\x1a\x052.1.0:", "an ONNX model"),
        (b"\x1c\x00\x00\x00TFL3" + bytes(50), "a TFLite model"),
        (b"\x7fELF\x02\x01\x01" + bytes(50), "a program"),
        (b"PK\x03\x04" + bytes(50), "cannot unpack"),
        (b"BM\x36\x10\x00\x00" + bytes(50), "a picture"),
        (random.Random(1).randbytes(100_000), "binary data"),
        (gzip.compress(b"x")[:10] + b"\xff" * 40, "damaged"),
        (b'{"cells": [{"source": ["x', "damaged"),
    ],
    ids=range(8),
)
def test_what_is_not_a_log_gets_one_clear_line(cli, tmp_path, data, words):
    done = cli(write(tmp_path, "input", data))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(("name", "words"), [("absent.log", "No such file"), ("docs", "is a folder")])
def test_an_unreadable_path(cli, name, words):
    done = cli(name)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, lambda data: notebook(data.decode()).encode()])
def test_what_precedes_damage_is_diagnosed(pack):
    data = pack((ALG_ALLOC + NOISE).encode())
    report = tidldiag.diagnose(data[: len(data) // 2])
    assert report.top.rule == "algalloc-status-1110"
    assert "damaged" in report.notices[0]


def test_a_damaged_log_is_never_ok():
    data = gzip.compress((HEALTHY + NOISE).encode())
    assert tidldiag.diagnose(data[: len(data) // 2]).verdict == "unknown"


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, bz2.compress])
def test_what_follows_the_compressed_data_is_not_passed_over(pack):
    report = tidldiag.diagnose(pack(HEALTHY.encode()) + b"Segmentation fault\n")
    assert (report.verdict, "damaged" in report.notices[0]) == ("unknown", True)


def test_a_page_with_an_open_comment_is_never_ok():
    assert tidldiag.diagnose(f"<pre>{HEALTHY}</pre>").verdict == "ok"
    assert tidldiag.diagnose(f"<pre>{HEALTHY}<script>Segmentation fault").verdict == "unknown"


@pytest.mark.parametrize("form", ["to_html", "to_json"])
def test_a_report_is_not_taken_for_a_log(form):
    with pytest.raises(tidldiag.TidldiagError, match=r"not a log: it is a \w+ that tidldiag"):
        tidldiag.diagnose(getattr(tidldiag.diagnose(ALG_ALLOC), form)())


@pytest.mark.parametrize(("limit", "value"), [("RUNS", 3), ("EVENT_BYTES", 30_000)])
def test_a_log_past_a_limit_is_never_ok(monkeypatch, limit, value):
    assert tidldiag.diagnose(HEALTHY * 5).verdict == "ok"
    monkeypatch.setattr(limits, limit, value)
    assert tidldiag.diagnose(HEALTHY * 5).verdict == "unknown"


def test_a_pipe_that_ctrl_c_cut_is_never_ok():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "tidldiag", "--tee", "--format", "json"], **pipes) as process:
        process.stdin.write(HEALTHY.encode())
        process.stdin.flush()
        process.stderr.read(len(HEALTHY))
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["verdict"] == "unknown"


def test_an_overlong_line_keeps_its_ends_and_the_numbering():
    long_line = b"x" * (3 * limits.LINE_BYTES) + b" Unsupported pooling size.\n"
    report = tidldiag.diagnose(b"first\n" + long_line + ALG_ALLOC.encode())
    assert [finding.evidence[0].line for finding in report.findings[:2]] == [2, gist(ALG_ALLOC)[2] + 2]
    assert "only the start and end" in report.notices[0]


@pytest.mark.parametrize(
    ("limit", "value", "log"),
    [
        ("DECOMPRESSED_BYTES", 100_000, gzip.compress(NOISE.encode())),
        ("NOTEBOOK_BYTES", 100_000, notebook(NOISE)),
        ("TABLE_ROWS", 5, HEALTHY),
        ("RUNS", 3, HEALTHY * 5),
        ("EVENT_BYTES", 5000, HEALTHY),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_a_limit_that_is_reached_is_reported(monkeypatch, limit, value, log):
    assert tidldiag.diagnose(log).notices == ()
    monkeypatch.setattr(limits, limit, value)
    assert len(tidldiag.diagnose(log).notices) == 1


def test_a_failing_stream_is_a_clean_error():
    class Failing(io.RawIOBase):
        def read(self, size):
            raise OSError(5, "Input/output error")

    with pytest.raises(tidldiag.TidldiagError, match="Input/output error"):
        tidldiag.diagnose(Failing())


@pytest.mark.parametrize("name", ["metrics.json", "labels.csv", "setup.py"])
def test_a_file_that_no_kind_can_use_is_refused_even_beside_a_log(tmp_path, name):
    with pytest.raises(tidldiag.TidldiagError, match=f"{name} is (not a log|a Python script)"):
        tidldiag.diagnose_file(write(tmp_path, "a.log", HEALTHY), write(tmp_path, name, '{"top1": 0.7}'))

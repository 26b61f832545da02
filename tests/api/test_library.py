import ctypes
import dataclasses
import io
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from logs import FALLBACK, HEALTHY, SAMPLES, SIX_D, pool_failure, sample, sample_path, write

import tidldiag


def test_text_bytes_and_open_files_agree(tmp_path, capfd):
    path = write(tmp_path, "a.log", b"\xff progress\rmore\n" + SIX_D.encode())
    with path.open() as text, path.open("rb") as binary:
        logs = ["\n" + SIX_D, path.read_bytes(), text, binary, io.StringIO("\n" + SIX_D)]
        assert {tidldiag.diagnose(log).top.evidence[0].line for log in logs} == {22}
    assert capfd.readouterr() == ("", "")


def test_a_path_is_not_a_log():
    with pytest.raises(TypeError, match="diagnose_file"):
        tidldiag.diagnose(sample_path("ok-inference"))
    with pytest.raises(tidldiag.TidlFailure, match="unknown"):
        tidldiag.diagnose(str(sample_path("ok-inference"))).raise_for_failure()


def test_raise_for_failure_gives_the_cause_and_the_first_fix():
    with pytest.raises(AssertionError, match=r"(?s)six axes.*export TIDL_RT_ONNX_VARDIM=1"):
        tidldiag.diagnose(SIX_D).raise_for_failure()
    assert tidldiag.diagnose(FALLBACK).raise_for_failure() is None
    with pytest.raises(tidldiag.TidlFailure):
        tidldiag.diagnose(FALLBACK).raise_for_failure(fail_on="warning")
    with pytest.raises(ValueError, match="fail_on"):
        tidldiag.diagnose(HEALTHY).raise_for_failure(fail_on="warnings")


def test_reports_are_frozen_and_survive_pickling_and_saving(tmp_path):
    report = tidldiag.diagnose(sample("c7x-heap-exhausted"))
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.top.title = ""
    with pytest.raises(TypeError):
        report.runs[0].context.clear()
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, copy.to_html()) == (report, report.to_html())
    assert tidldiag.load_report(write(tmp_path, "r.json", report.to_json().encode())) == report
    assert tidldiag.diagnose(HEALTHY).top is None


def test_threads_get_the_same_answers():
    texts = [path.read_text() for path in SAMPLES] * 6
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(tidldiag.diagnose, texts)) == [tidldiag.diagnose(text) for text in texts]


@pytest.mark.parametrize("name", ["events_frame", "memory_frame", "layers_frame"])
def test_frames_keep_their_columns_and_types_when_empty(name):
    full, empty = (getattr(tidldiag.diagnose(log), name)() for log in (HEALTHY, ""))
    assert (len(full) > 0, len(empty)) == (True, 0)
    assert full.dtypes.to_dict() == empty.dtypes.to_dict()


def test_the_memory_frame_has_one_row_a_record_a_subgraph():
    frame = tidldiag.diagnose(sample("c7x-heap-exhausted")).memory_frame()
    assert not frame.duplicated(["run", "subgraph", "record"]).any()
    assert set(frame.subgraph) == {0, 1}


def test_a_report_shows_itself_in_a_sandboxed_frame():
    assert tidldiag.diagnose(SIX_D)._repr_html_().startswith('<iframe title="tidldiag report" sandbox="allow-scripts"')


def test_capture_catches_native_output_and_still_shows_it(capfd):
    before = [os.fstat(descriptor) for descriptor in (1, 2)], len(os.listdir("/dev/fd"))
    with tidldiag.capture() as log:
        ctypes.CDLL(None).printf(pool_failure("native").encode())
        os.write(2, b"to stderr\n")
        print(FALLBACK, end="")
    shown = capfd.readouterr()
    assert ("'native'" in shown.out, shown.err) == (True, "to stderr\n")
    assert [finding.severity for finding in log.report.findings] == ["error", "warning"]
    assert all(os.path.samestat(old, os.fstat(new)) for old, new in zip(before[0], (1, 2), strict=True))
    assert len(os.listdir("/dev/fd")) == before[1]


def test_an_exception_that_leaves_the_block_is_diagnosed():
    with pytest.raises(RuntimeError), tidldiag.capture() as log:
        raise RuntimeError(pool_failure("raised"))
    assert log.report.top.rule == "six-d-tensor-reaches-arm"


def test_capture_neither_blocks_native_code_nor_hides_a_crash():
    code = """
import ctypes, os, tidldiag
with tidldiag.capture():
    ctypes.PyDLL(None).write(1, b"x" * 1_000_000, 1_000_000)  # PyDLL holds the interpreter's lock.
    os._exit(3)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert (done.returncode, len(done.stdout)) == (3, 1_000_000)


def test_a_text_pipe_that_was_partly_read():
    with subprocess.Popen(["printf", f"hello\n{pool_failure('p')}"], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        assert tidldiag.diagnose(process.stdout).verdict == "failed"


def test_captures_nest_across_threads():
    def inner():
        with pytest.raises(SystemExit), tidldiag.capture() as log:
            print(FALLBACK)
            sys.exit()
        return log.report.verdict

    with tidldiag.capture() as outer, ThreadPoolExecutor(1) as pool:
        sys.stdout.writelines([pool_failure("p")])
        assert pool.submit(inner).result(60) == "degraded"
    assert outer.report.verdict == "failed"


def test_capture_in_a_process_with_closed_descriptors():
    code = """
import os, tidldiag
os.close(0), os.close(2)
with tidldiag.capture() as log:
    os.write(1, b"Unsupported pooling size.\\n")
print(log.report.verdict)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.stdout == "Unsupported pooling size.\nfailed\n"

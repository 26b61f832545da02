import contextlib
import os
import subprocess
import sys

import pytest
from logs import HEALTHY, SIX_D

import tidldiag


def printed_by(code):
    """Return the last line that a program prints. A hang fails the test."""
    start = f"import os, resource, sys, threading, tidldiag\nHEALTHY, SIX_D = {HEALTHY!r}, {SIX_D!r}\n"
    done = subprocess.run([sys.executable, "-c", start + code], capture_output=True, text=True, timeout=100)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


class Mismatch(Exception):
    pass


@pytest.mark.parametrize(
    ("error", "verdict"),
    [
        (Mismatch("outputs differ"), "failed"),
        (StopIteration(), "failed"),
        (AssertionError(), "failed"),
        (SystemExit(3), "failed"),
        (SystemExit("giving up"), "failed"),
        (KeyboardInterrupt(), "unknown"),
        (SystemExit(0), "ok"),
        (SystemExit(), "ok"),
    ],
    ids=repr,
)
def test_only_a_clean_exit_leaves_a_block_ok(error, verdict):
    with contextlib.suppress(type(error)), tidldiag.capture() as log:
        os.write(1, HEALTHY.encode())
        raise error
    assert log.report.verdict == verdict


def test_a_forked_child_may_exit_inside_the_block():
    code = """
with tidldiag.capture() as log:
    if (pid := os.fork()) == 0:
        print(HEALTHY)
        sys.exit(0)
    os.waitpid(pid, 0)
    print(SIX_D * 200)
print(log.report.verdict, log.report.runs[0].verdict)
"""
    assert printed_by(code) == "failed ok"


def test_a_child_that_was_forked_beside_capturing_threads_can_capture():
    code = """
def keep_capturing():
    while not done.is_set():
        with tidldiag.capture():
            pass
done, statuses = threading.Event(), set()
tidldiag.capture
(thread := threading.Thread(target=keep_capturing)).start()
for _ in range(8):
    if (pid := os.fork()) == 0:
        with tidldiag.capture() as log:
            os.write(1, SIX_D.encode())
        os._exit(7 if log.report.verdict == "failed" else 1)
    statuses.add(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
done.set()
thread.join()
print(statuses)
"""
    assert printed_by(code) == "{7}"


def test_a_process_with_many_open_files():
    code = """
resource.setrlimit(resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
files = [open(os.devnull) for _ in range(1100)]
with tidldiag.capture() as log:
    print(SIX_D * 200)
print(log.report.verdict)
"""
    assert printed_by(code) == "failed"


@pytest.mark.parametrize("room", ["0", "len(HEALTHY)"])
@pytest.mark.parametrize("stream", ["sys.stdout", "__import__('io').StringIO()"])
def test_output_that_the_disk_did_not_take_is_not_ok(room, stream):
    code = f"""
tidldiag.diagnose(HEALTHY)
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
sys.stdout = {stream}
with tidldiag.capture() as log:
    print(HEALTHY + SIX_D)
print(log.report.verdict, "TMPDIR" in log.report.notices[0], file=sys.__stdout__)
"""
    assert printed_by(code) == "unknown True"

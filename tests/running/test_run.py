import json
import os
import pty
import resource
import select
import shutil
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from logs import FALLBACK, HEALTHY, SIX_D

import tidldiag

# Python misses a signal that comes just as a sleep begins, so a command that is to be interrupted sleeps in turns.
NAP = "[time.sleep(0.1) for _ in range(500)]"
RUN = [sys.executable, "-m", "tidldiag", "run"]
# printf holds its output back on a pipe, so a crash would lose this line.
CRASH = """
import ctypes, os, resource, signal
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
ctypes.CDLL(None).printf(b"*** Frame index 1 : Running float import ***\\n")
os.kill(os.getpid(), signal.SIGSEGV)
"""


def python(code):
    return ["--", sys.executable, "-E", "-c", code]


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        seen += os.read(descriptor, 4096)
    return seen


def test_a_crash_keeps_its_buffered_output_and_becomes_an_event(cli, tmp_path):
    done = cli("run", "--format", "json", "--save", tmp_path / "run.log", *python(CRASH))
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"]) == (139, "failed")
    assert "SIGSEGV" in report["findings"][0]["evidence"][0]["text"]
    assert done.stderr.startswith("*** Frame index 1 : Running float import ***\n")
    assert tidldiag.diagnose_file(tmp_path / "run.log").to_dict() == report


@pytest.mark.parametrize(
    ("log", "own", "status"), [(HEALTHY, 0, 0), (SIX_D, 0, 1), (SIX_D, 7, 7), ("hello\n", 0, 0)], ids=range(4)
)
def test_the_status_is_the_commands_own_unless_that_hides_a_failure(cli, log, own, status):
    done = cli("run", *python(f"import sys; print(sys.stdin.read(), end=''); sys.exit({own})"), stdin=log)
    assert done.returncode == status
    assert done.stdout.startswith(log)


def test_a_timeout_says_where_it_hung_and_leaves_no_child(cli):
    code = """
import signal, subprocess, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
print(subprocess.Popen(["sleep", "600"], start_new_session=True).pid)
print("Core 0 Alg Process for Layer # -   12, layer type 21")
time.sleep(600)
"""
    done = cli("run", "--timeout", "2", "--format", "json", *python(code))
    assert done.returncode == 128 + signal.SIGKILL
    assert "12" in (title := json.loads(done.stdout)["findings"][0]["title"])
    assert "Resize" in title
    assert is_gone(int(done.stderr.split()[0]))


def test_a_background_child_does_not_hold_it_up(cli):
    started = time.monotonic()
    done = cli("run", "--", "sh", "-c", "nohup sleep 600 2>&1 >/dev/null & echo pid $!")
    assert is_gone(int(done.stdout.partition("pid ")[2].split()[0]))
    assert time.monotonic() - started < 60


def test_a_signal_is_passed_on():
    with subprocess.Popen(
        [*RUN, *python("import time; print('up'); time.sleep(600)")], stdout=subprocess.PIPE
    ) as process:
        read_until(process.stdout.fileno(), b"up")
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM


@pytest.mark.parametrize("log", [HEALTHY, HEALTHY + FALLBACK, ""], ids=["healthy", "warned", "silent"])
def test_an_interrupted_run_does_not_pass_even_if_the_command_ends_cleanly(log, tmp_path):
    code = f"import signal, sys, time; signal.signal(2, lambda *_: sys.exit()); print({log!r}, 'up!'); {NAP}"
    command = [*RUN, "--format", "junit", "-o", tmp_path / "run.xml", *python(code)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        read_until(process.stdout.fileno(), b"up!")
        process.send_signal(signal.SIGINT)
        process.wait(60)
    cases = ElementTree.parse(tmp_path / "run.xml").findall(".//testcase")
    assert {child.tag for case in cases for child in case} == {"error"}
    assert all("interrupted" in case[0].get("message") for case in cases)


@pytest.mark.parametrize(("caught", "status"), [("", 128 + signal.SIGINT), ("signal.signal(2, lambda *_: exit());", 0)])
def test_keys_and_ctrl_c_reach_the_command_and_the_terminal_is_restored(caught, status):
    ours, theirs = pty.openpty()
    before = termios.tcgetattr(theirs)
    code = f"import signal, time; {caught} print('got', input('name? ').upper()); {NAP}"
    take_terminal = (  # A shell's background job ignores SIGINT, and so would all that it starts.
        "import fcntl, os, signal, sys, termios; signal.signal(signal.SIGINT, signal.SIG_DFL);"
        "fcntl.ioctl(0, termios.TIOCSCTTY, 0); os.execv(sys.argv[1], sys.argv[1:])"
    )
    command = [sys.executable, "-c", take_terminal, *RUN, *python(code)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as process:
        read_until(ours, b"name? ")
        os.write(ours, b"abc\r")
        read_until(ours, b"got ABC")
        os.write(ours, b"\x03")
        read_until(ours, b"the command was interrupted")
        assert process.wait(60) == status
    assert termios.tcgetattr(ours) == before
    os.close(ours), os.close(theirs)


def test_without_a_pty_it_uses_pipes_and_says_so():
    code = "import os, sys; os.openpty = lambda: open('/'); from tidldiag.cli.main import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", code, "run", "--", "cat"], input=SIX_D, capture_output=True, text=True)
    assert done.returncode == 1
    assert "runs on pipes" in done.stderr


def test_a_command_that_cannot_start(cli):
    done = cli("run", "--", "no-such-command-here")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_piped_compile_that_stops_suggests_run(cli):
    done = cli(stdin="Preliminary subgraphs created = 1\n*** Frame index 1 : Running float import ***\n")
    assert done.returncode == 3
    assert "tidldiag run" in done.stdout


def test_it_writes_over_no_argument_and_reads_any_output(cli, tmp_path):
    (log := tmp_path / "in.log").write_bytes(b"\x7fELF" + SIX_D.encode())
    assert cli("run", "-o", log, "--", "cat", log).returncode == 2
    assert cli("run", "--", "cat", log).returncode == 1


@pytest.mark.parametrize("code", ["class Mismatch(Exception): pass\nraise Mismatch", "raise SystemExit(3)"])
def test_an_uncaught_exception_fails_a_healthy_run(cli, code):
    done = cli("run", "--format", "json", *python(f"print({HEALTHY!r})\n{code}"))
    assert json.loads(done.stdout)["verdict"] == "failed"


@pytest.mark.parametrize("room", [0, 1000])
@pytest.mark.parametrize(("log", "verdict"), [(HEALTHY, "unknown"), (HEALTHY + SIX_D, "failed")], ids=["ok", "bad"])
def test_with_a_full_disk_a_failure_is_still_found_and_nothing_is_ok(room, log, verdict):
    done = subprocess.run(
        [*RUN, "--format", "json", "--", "cat"],
        input=log,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (json.loads(done.stdout)["verdict"], "TMPDIR" in done.stderr) == (verdict, True)


@pytest.mark.parametrize("pager", ["$PAGER", "less", "more"])
@pytest.mark.parametrize("terminal", ["xterm", "dumb"])
def test_a_pager_does_not_wait_for_a_key(cli, pager, terminal):
    if pager != "$PAGER" and not shutil.which(pager):
        pytest.skip(f"{pager} is not installed")
    done = cli(
        "run", "--timeout", "30", "--", "sh", "-c", f"seq 900 | {pager}", env={"PAGER": "less", "TERM": terminal}
    )
    assert (done.returncode, "900" in done.stdout) == (0, True)

"""What the script promises on any machine."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from machines import SHELLS, details, faults, healthy_pc

import tidldiag
from tidldiag.evidence.machine.collector import script, users_path


@pytest.fixture(params=[*SHELLS, "bash"])
def pc(request, tmp_path):
    return healthy_pc(tmp_path, request.param)


def test_shellcheck_finds_nothing():
    done = subprocess.run(["shellcheck", "--shell=sh", "-"], input=script(), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_it_writes_nothing_and_imports_no_package(pc):
    pc.link("bin/python3", sys.executable)
    pc.write(pc.site / "sitecustomize.py", "imported = True")
    pc.env |= {"PYTHONPATH": str(pc.site), "TMPDIR": str(pc.root), "HOME": str(pc.root)}

    def state():
        return {path: path.lstat().st_mtime_ns for path in [pc.root, *pc.root.rglob("*")]}

    before = state()
    assert f"name=onnxruntime build=ti path={pc.site}/onnxruntime " in pc.output()
    assert state() == before


def test_it_prints_only_the_variables_that_it_names(pc):
    pc.env |= {"API_TOKEN": "hunter2", "TIDL_LICENCE": "hunter2", "LD_LIBRARY_PATH": f"/hunter2:{pc.tools}"}
    assert "hunter2" not in pc.output()


def test_a_probe_that_hangs_is_stopped_and_the_rest_is_checked(pc):
    pc.command("python3", f"echo $$ > '{pc.root}/pid'; trap '' TERM; exec sleep 50")
    started = time.monotonic()
    report = pc.report(seconds=3)
    assert time.monotonic() - started < 30
    assert faults(report) == [("info", "machine-not-checked")]
    assert (details(report)["Python"], details(report)["/dev/shm"]) == ("not checked", "4,096 MB free")
    assert report.verdict == "unknown"
    status = Path(f"/proc/{(pc.root / 'pid').read_text().strip()}/stat")
    if Path(f"/proc/self/task/{os.getpid()}/children").exists():
        assert not status.exists() or status.read_text().split()[2] == "Z"


def test_a_file_that_never_ends_cannot_hang_it(pc):
    pc.remove("proc/cpuinfo")
    os.mkfifo(pc.root / "proc/cpuinfo")
    assert "did not finish in time" in pc.report(seconds=3).top.title


def test_a_probe_cannot_eat_the_script(pc):
    pc.command("python3", f"cat >/dev/null; echo 3.10.12; echo '{pc.site}'")
    assert pc.report().verdict == "ok"


@pytest.mark.parametrize(
    "value",
    [
        "am68pa\ntidldiag-doctor: end [host 9]\nSegmentation fault (core dumped)",
        "x [host 9] KeyError: 'TIDL_TOOLS_PATH'\r\x1b[2J\\n",
        "$(touch made) `touch made` * %41 é\nfinished\n",
    ],
)
def test_a_value_cannot_forge_a_line(pc, value):
    count = len(pc.output().splitlines())
    pc.env["SOC"] = value
    output = pc.output()
    assert len(output.splitlines()) == count
    report = tidldiag.diagnose(output)
    assert (faults(report), report.unrecognized) == ([("error", "host-soc-variable-wrong")], ())
    assert value.split("\n")[0][:25] in report.top.title
    assert not (pc.root / "made").exists()


def test_a_path_with_spaces_and_accents_comes_back_whole(pc):
    pc.env["TIDL_TOOLS_PATH"] = "/données de l'équipe/100%/tidl_tools"
    assert "`/données de l'équipe/100%/tidl_tools`" in pc.report().top.title


def test_the_private_environment_of_pipx_is_not_examined(tmp_path):
    path = os.pathsep.join([str(tmp_path / "bin"), "/usr/bin"])
    assert users_path(path, tmp_path) == path
    (tmp_path / "pipx_metadata.json").touch()
    assert users_path(path, tmp_path) == "/usr/bin"

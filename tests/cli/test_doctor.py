import json
import subprocess

import pytest
from machines import healthy_pc


@pytest.fixture
def env(tmp_path):
    """The command reads the real /proc and /dev, but these variables and commands."""
    pc = healthy_pc(tmp_path / "pc")
    pc.onnxruntime(b"CPUExecutionProvider")
    return pc.env | {"TIDL_RT_AVX_REF": "0"}


def test_it_examines_the_python_on_the_path_and_not_its_own(cli, env):
    done = cli("doctor", env=env)
    assert done.returncode == 1
    assert "PyPI's onnxruntime has overwritten TI's" in done.stdout
    assert "Python: 3.10.12" in done.stdout


def test_the_script_gives_the_same_findings_through_a_pipe(cli, env):
    output = subprocess.run(["/bin/sh"], input=cli("doctor", "--script").stdout.encode(), env=env, capture_output=True)
    piped = json.loads(cli("--format", "json", stdin=output.stdout).stdout)
    direct = json.loads(cli("doctor", "--format", "json", env=env).stdout)
    assert [f["title"] for f in piped["findings"]] == [f["title"] for f in direct["findings"]] != []


@pytest.mark.parametrize("form", ["markdown", "html", "junit"])
def test_every_format_has_the_fault(cli, env, form, tmp_path):
    done = cli("doctor", "--format", form, "--fail-on", "never", "-o", tmp_path / "report", env=env)
    assert done.returncode == 0
    assert "machine-onnxruntime-not-ti" in (tmp_path / "report").read_text()


def test_the_script_takes_no_report_format(cli):
    assert cli("doctor", "--script", "--format", "json").returncode == 2

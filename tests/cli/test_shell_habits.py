"""What users expect of any command: redirection, wildcards, colours and defaults from the environment."""

import io
import os
import subprocess
import sys

import pytest
from logs import HEALTHY, ROOT, sample_path, write

from tidldiag.cli.wildcards import expanded
from tidldiag.rendering.terminal_text import wants_colour


@pytest.mark.parametrize(
    ("path", "stream"), [("/dev/stdout", "stdout"), ("/dev/fd/1", "stdout"), ("/dev/stderr", "stderr")]
)
def test_a_descriptors_name_appends_as_the_descriptor_does(tmp_path, path, stream):
    summary = write(tmp_path, "summary.txt", "earlier\n")
    with summary.open("ab") as file:
        command = [sys.executable, "-m", "tidldiag", sample_path("ok-compile"), "-o", path]
        subprocess.run(command, check=True, **{stream: file})
    assert summary.read_text().startswith("earlier\nok: ")


def test_wildcards_are_expanded_except_in_values(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.log", "a.log", "run[1].txt"):
        write(tmp_path, name, "")
    words = ["*.log", "run[1].*", "none*", "--redact-term", "*.log"]
    assert expanded(words) == ["a.log", "b.log", "run[1].txt", "none*", "--redact-term", "*.log"]


@pytest.mark.parametrize("is_legacy", [True, False])
def test_a_windows_console_gets_colour_codes_only_if_it_understands_them(monkeypatch, is_legacy):
    console = type("Console", (io.StringIO,), {"isatty": lambda self: True})()
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: is_legacy)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "platform", "win32")
    assert wants_colour(console) is not is_legacy


def test_the_environment_gives_the_default_rules_and_the_option_replaces_them(cli, tmp_path):
    pack = ROOT / "tests" / "released" / "pack-1"
    assert "frames-dropped" in cli("rules", "list", env={"TIDLDIAG_RULES": f"{os.pathsep}{pack}"}).stdout
    broken = {"TIDLDIAG_RULES": str(tmp_path / "no-such-pack")}
    log = write(tmp_path, "a.log", HEALTHY)
    for command in ([log], ["triage", log], ["diff", log, log], ["events", log], ["run", "--", "true"]):
        assert "no-such-pack" in cli(*command, env=broken).stderr
    assert cli(log, "--rules", pack, env=broken).returncode == 0

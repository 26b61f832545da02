"""Runs the set-up snippets against stand-ins for TI's scripts."""

import subprocess

import pytest

import tidldiag
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.rules.risky_steps import unannounced_risks

WRONG_RUNTIME = "AttributeError: 'InferenceSession' object has no attribute 'get_TI_benchmark_data'"
NO_IMPORTER = "Error -   /opt/tidl_tools/tidl_model_import_onnx.so: cannot open shared object file"
OLD, NEW = "setup.sh", "scripts/setup/setup.sh"
RULE = """
summary: test
title: test
severity: error
when: {failure: crash}
collect: [{action: do this, snippet: ls, variants: [{if: soc, snippet: %s}]}]
examples: {fires: [{log: Segmentation fault, line: 1}], silent: [{log: fine}]}
"""


def setup_snippet(log, **given):
    fixes = (fix for cause in tidldiag.diagnose(log, **given).top.causes for fix in cause.fixes)
    return next(fix.snippet for fix in fixes if "setup.sh" in (fix.snippet or ""))


def calls_of(snippet, folder, script):
    """Paste a snippet into a shell, and return what TI's scripts and pip were called with."""
    for name in (script, "scripts/setup/setup_env.sh", "bin/pip3") if script == NEW else (script, "bin/pip3"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f'#!/bin/sh\necho "{name} $SOC$DEVICE$TIDL_TOOLS_PATH"\n')
        (folder / name).chmod(0o755)
    env = {"PATH": f"{folder}/bin:/usr/bin:/bin", "TIDL_TOOLS_PATH": "/earlier"}
    done = subprocess.run(["bash", "-c", snippet], cwd=folder, env=env, capture_output=True, text=True, check=False)
    return done.stdout.splitlines()


@pytest.mark.parametrize("log", [WRONG_RUNTIME, NO_IMPORTER])
@pytest.mark.parametrize("script", [OLD, NEW])
def test_nothing_runs_until_both_the_folder_and_the_soc_are_filled_in(tmp_path, log, script):
    (tmp_path / "tools").mkdir()
    assert calls_of(setup_snippet(log, soc="am68a"), tmp_path, script) == []
    assert calls_of(setup_snippet(log).replace("/path/to/edgeai-tidl-tools", "."), tmp_path, script) == []
    assert (tmp_path / "tools").is_dir()


@pytest.mark.parametrize("log", [WRONG_RUNTIME, NO_IMPORTER])
@pytest.mark.parametrize(
    ("sdk", "script", "setting", "branches"),
    [
        (None, OLD, "am68pa", 2),
        ("11.0", NEW, "am68pa", 2),
        ("8.4", OLD, "j7", 1),
        ("9.2", OLD, "am68pa", 1),
        ("11.2", NEW, "am68pa", 1),
    ],
)
def test_each_release_gets_its_own_script_and_variable(tmp_path, log, sdk, script, setting, branches):
    snippet = setup_snippet(log, sdk=sdk, soc="tda4vm").replace("/path/to/edgeai-tidl-tools", ".")
    assert f"{script} {setting}" in calls_of(snippet, tmp_path, script)
    assert snippet.count("/setup.sh") == branches


@pytest.mark.parametrize(
    ("folder", "script"),
    [("examples/osrt_python/ort", "source ./setup.sh"), ("runtimes/examples/python", f"bash {NEW}")],
)
def test_a_traceback_that_shows_the_layout_of_the_checkout_gets_only_its_script(folder, script):
    frame = f'  File "/srv/edgeai-tidl-tools/{folder}/run.py", line 9, in <module>'
    snippet = setup_snippet(f"Traceback (most recent call last):\n{frame}\n{WRONG_RUNTIME}")
    assert script in snippet
    assert snippet.count("/setup.sh") == 1


def test_a_variable_that_is_typed_before_the_script_makes_no_run_of_its_own():
    prompt = "kim@lab:~/edgeai-tidl-tools$"
    report = tidldiag.diagnose(f"{prompt} export SOC=am62a\n{prompt} source ./setup.sh\nbash: wget: command not found")
    assert (len(report.runs), report.top.rule) == (1, "setup-program-missing")


def test_a_soc_that_the_set_up_script_does_not_know_is_not_sent_to_it():
    fix = tidldiag.diagnose(WRONG_RUNTIME, soc="tda54").top.causes[0].fixes[0]
    assert fix.snippet == "tidldiag explain tda54"


def test_am62d_is_never_told_to_uninstall_onnxruntime_or_to_use_the_tools_of_am62a():
    fixes = [fix for cause in tidldiag.diagnose(NO_IMPORTER, soc="am62d").top.causes for fix in cause.fixes]
    snippets = " ".join(fix.snippet or "" for fix in fixes)
    assert "setup_am62d.sh" in snippets
    assert "am62a" not in snippets


@pytest.mark.parametrize(
    "command",
    [
        "docker run --privileged image",
        "source /opt/edgeai-gst-apps/init_script.sh",
        "mv -i . ..old",
        "modprobe rpmsg_char",
        "chown -R me folder",
    ],
)
def test_a_command_that_changes_the_system_must_be_announced(tmp_path, command):
    (tmp_path / "risky.yaml").write_text(RULE % command)
    rule = next(rule for rule in load_knowledge([tmp_path]).rules if rule.id == "risky")
    assert list(unannounced_risks(rule))


def test_the_first_error_of_a_script_that_carries_on_is_the_only_finding():
    log = """Defaulting to CPU tools
rm: cannot remove 'tidl_tools/device_config.cfg': Permission denied
tar (child): tidl_tools.tar.gz: Cannot open: No such file or directory
tar: Error is not recoverable: exiting now
bash: cd: tidl_tools: No such file or directory
chmod: cannot access 'ti_cgt_c7000_3.1.0.LTS_linux-x64_installer.bin': No such file or directory
"""
    assert [(found.rule, found.evidence[0].line) for found in tidldiag.diagnose(log).findings] == [
        ("setup-may-not-write", 2)
    ]


@pytest.mark.parametrize(
    "start", ["Defaulting to CPU tools", "root@am68a-sk:/opt/edgeai-gst-apps# ./download_models.sh"]
)
def test_an_unknown_error_of_a_set_up_script_does_not_ask_for_the_log_of_the_c7x(start):
    report = tidldiag.diagnose(f"{start}\nERROR: gizmo 7 is jammed\n")
    assert report.findings
    assert "vx_app_arm_remote_log" not in report.to_json()

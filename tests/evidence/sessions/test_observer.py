"""`run`, `capture` and the plug-in see a script's sessions, with real ONNX Runtime, and change nothing in it."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from artifact_folders import network, onnx_folder, write_folder
from logs import ROOT
from onnx_models import chain, saved

import tidldiag
from tidldiag.evidence.sessions import observer
from tidldiag.evidence.sessions.observation import observing

FRAMES = "advanced_options:calibration_frames"
SHORT = "7 of 23 calibration frames were fed, so no network was written"
COMPILE = f"""
import numpy, onnxruntime

def compile_model(frames=7, **more):
    options = {{"tidl_tools_path": ".", "artifacts_folder": "out", "{FRAMES}": 23, **more}}
    providers = ["TIDLCompilationProvider", "CPUExecutionProvider"]
    session = onnxruntime.InferenceSession("model.onnx", providers=providers, provider_options=[options, {{}}])
    for _ in range(frames):
        session.run(None, {{"x": numpy.full((1, 4, 8, 8), 0.123456, "f")}})
"""
# The calls of TFLite's runtime, which cannot be installed beside every NumPy.
TFLITE = """
class Delegate: pass
def load_delegate(library, options=None): return Delegate()
class Interpreter:
    def __init__(self, model_path=None, model_content=None, experimental_delegates=None): pass
    def invoke(self): pass
"""


@pytest.fixture
def run(cli, tmp_path):
    saved(chain("Relu", "Tanh"), tmp_path)
    (tmp_path / "out").mkdir()

    def run_script(script, *options, env=None):
        (tmp_path / "script.py").write_text(COMPILE + script)
        command = ("--format", "json", "--save", "run.log", *options, "--", sys.executable, "script.py")
        done = cli("run", *command, cwd=tmp_path, env=env)
        done.report, done.log = json.loads(done.stdout), (tmp_path / "run.log").read_text()
        done.titles = [finding["title"] for finding in done.report["findings"]]
        return done

    return run_script


def test_run_checks_the_options_reads_the_model_and_counts_the_frames(run, tmp_path):
    done = run("compile_model(tensor_bit=16, deny_list=numpy.full(9, 0.123456))")
    assert SHORT in done.titles
    assert any("`tensor_bit`" in title for title in done.titles)
    assert "model" in [source["sort"] for source in done.report["sources"]]
    assert "0.123456" not in done.log
    again = tidldiag.diagnose_file(tmp_path / "run.log")
    assert SHORT in [finding.title for finding in again.findings]
    assert [source.sort for source in again.sources] == ["log"]


def test_a_fault_of_the_settings_shows_while_the_command_runs(run, tmp_path):
    wait = "import pathlib, time\nwhile 'tensor_bit' not in pathlib.Path('err').read_text(): time.sleep(0.1)"
    (tmp_path / "script.py").write_text(f"{COMPILE}compile_model(23, tensor_bit=16)\n{wait}")
    with (tmp_path / "err").open("w") as errors:
        command = [sys.executable, "-m", "tidldiag", "run", "--timeout", "100", "--", sys.executable, "script.py"]
        done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors)
    assert b"without finishing" not in done.stdout
    assert 'options["tensor_bits"] = 16' in (tmp_path / "err").read_text()


def test_the_artifacts_that_a_session_names_are_read(run, tmp_path):
    onnx_folder(tmp_path / "out")
    done = run("compile_model(23)")
    assert "artifacts" in [source["sort"] for source in done.report["sources"]]
    assert SHORT not in done.titles


def test_artifacts_of_a_release_that_is_not_known_leave_a_healthy_run_ok(tmp_path):
    folder = onnx_folder(tmp_path, {"subgraph_0_tidl_net.bin": network(0x20270101)})
    with tidldiag.capture() as log:
        observer._Session("onnxrt", "inference", {"artifacts_folder": folder, "tidl_tools_path": "null"})
        os.write(1, b"libtidl_onnxrt_EP loaded 0x1234\n")
    assert (log.report.verdict, [source.sort for source in log.report.sources]) == ("ok", ["log", "artifacts"])
    assert tidldiag.diagnose_file(folder).verdict == "unknown"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_process_is_observed(method, run):
    start = f"worker = multiprocessing.get_context('{method}').Process(target=compile_model); worker.start()"
    assert SHORT in run(f"import multiprocessing\nif __name__ == '__main__': {start}; worker.join()").titles


def test_a_crash_keeps_the_count_and_is_not_blamed_on_it(run):
    done = run("compile_model(); import os; os.kill(os.getpid(), 9)")
    assert "tidldiag-session: frames 7 " in done.log
    assert SHORT not in done.titles


def test_a_session_that_fails_is_not_blamed_on_its_frames(run):
    done = run("import os; os.remove('model.onnx')\ntry: compile_model()\nexcept Exception: pass")
    assert "tidldiag-session: frames 0 interrupted " in done.log
    assert not any("frames were fed" in title for title in done.titles)


def test_a_spare_session_for_the_same_artifacts_is_no_fault():
    def session(number, frames, folder):
        lines = ["begin runtime=onnxrt task=compile optimized=1 folder=/w lines=1", f"option artifacts_folder={folder}"]
        numbered = [*enumerate(lines, 1), (0, f"frames {frames}")]
        return "".join(f"tidldiag-session: {line} [7.{number} {index}]\n" for index, line in numbered)

    whole = (ROOT / "sample_logs/ok-compile.log").read_text()
    whole = whole[whole.index("===== [Model Compilation Started]") :]
    log = whole[: whole.index("The soft limit")] + whole + "tidldiag: the command finished with status 0\n"
    assert tidldiag.diagnose(session(1, 0, "a") + session(2, 20, "a") + log).verdict == "ok"
    assert tidldiag.diagnose(session(1, 0, "b") + session(2, 20, "a") + log).top.rule == "calibration-frames-not-fed"


def test_private_values_are_hidden_in_encoded_and_long_options():
    values = [["/mnt/data/zork/a"], "https://h/x?token=blip1", "at 192.168.4.7", "C:\\Users\\zorka\\m"]
    with observing({}) as observation:
        observer._Session("onnxrt", "compile", dict(enumerate([*values, "x, " * 49 + "/home/zorkb/m"])))
        page = tidldiag.diagnose(observation.lines()).to_html()
    assert "option 4=" in page
    assert not re.search(r"zork|blip|192\.168", page)


def test_no_observe_turns_it_off(run):
    assert "tidldiag-session" not in run("compile_model()", "--no-observe").log


def test_a_tflite_delegate_is_observed_and_a_long_value_stays_whole(run, tmp_path):
    write_folder(tmp_path, {"tflite_runtime/interpreter.py": TFLITE})
    done = run(f"""
from tflite_runtime.interpreter import Interpreter, load_delegate
options = {{"{FRAMES}": " " * 4000 + "23", "tidl_tools_path": ".", "artifacts_folder": "out"}}
interpreter = Interpreter("a b.tflite", experimental_delegates=[load_delegate("tidl_model_import_tflite.so", options)])
for _ in range(7): interpreter.invoke()
""")
    assert SHORT in done.titles
    assert "tidldiag-session: model a%20b.tflite" in done.log


@pytest.mark.parametrize("own", [{"sitecustomize.py": "print('mine')"}, {}])
def test_the_program_behaves_as_it_does_unobserved(own, tmp_path):
    probe = """
import pickle, sys, onnxruntime
print(pickle.dumps(onnxruntime.InferenceSession.run))
print(sys.path, getattr(sys.modules.get("sitecustomize"), "__file__", None), type(onnxruntime.__loader__))
onnxruntime.InferenceSession("absent.onnx", providers=[("TIDLExecutionProvider", {1: object(), "a": "\\0"})])
"""
    environment = {**os.environ, "PYTHONPATH": str(write_folder(tmp_path / "site", own))}

    def output():
        done = subprocess.run([sys.executable, "-c", probe], env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr.splitlines()[-1]

    with observing(environment) as observation:
        observed = output()
        assert b"option 1=%3Cobject%3E" in observation.lines()
    assert observed == output()
    assert ("mine" in observed[1]) == bool(own)


def test_the_observer_has_the_syntax_of_python_3_6():
    tree = ast.parse(Path(observer.__file__).read_text(), feature_version=(3, 6))
    assert not any(getattr(node, "module", "") == "__future__" for node in tree.body)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_capture_gets_the_same_facts_and_restores_the_environment(tmp_path):
    before, model = dict(os.environ), saved(chain("Relu"), tmp_path)
    with tidldiag.capture() as log:
        providers = [("TIDLCompilationProvider", {FRAMES: 23}), "CPUExecutionProvider"]
        session = onnxruntime.InferenceSession(model, providers=providers)
        for _ in range(7):
            session.run(None, {"x": np.zeros((1, 4, 8, 8), "f")})
    assert SHORT in [finding.title for finding in log.report.findings]
    assert dict(os.environ) == before


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_block_that_only_creates_a_session_is_not_blamed_for_its_frames(tmp_path):
    with tidldiag.capture() as log:
        providers = [("TIDLCompilationProvider", {FRAMES: 23, "tensor_bit": 16}), "CPUExecutionProvider"]
        onnxruntime.InferenceSession(saved(chain("Relu"), tmp_path), providers=providers)
    rules = [finding.rule for finding in log.report.findings]
    assert "setting-key-unknown" in rules
    assert "calibration-frames-not-fed" not in rules


def test_the_pytest_plugin_gets_the_same_facts(run, tmp_path):
    (tmp_path / "test_model.py").write_text(f"{COMPILE}\ndef test_compile():\n    compile_model()\n    assert False")
    command = [sys.executable, "-m", "pytest", "--tidldiag-html", "reports", "-p", "no:cacheprovider"]
    subprocess.run(command, cwd=tmp_path, capture_output=True)
    (page,) = (tmp_path / "reports").iterdir()
    assert SHORT in page.read_text()

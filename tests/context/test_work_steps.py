"""A run is `ok` only when all the work that began is seen to end."""

from itertools import chain, zip_longest

import pytest
from logs import HEALTHY, rules_of, sample

import tidldiag

COMPILE = sample("ok-compile") + "Completed_Model :     1, Name : crate-counter\n"
INFERENCE = HEALTHY.partition("\n")[2]  # Without its prompt, which would part two runs by itself.
IMPORT = """\
ONNX Model (Proto) File  : crates.onnx
~~~~~Running TIDL in PC emulation mode to collect Activations range for each layer~~~~~
**                ALL MODEL CHECK PASSED          **
"""
OLD_COMPILE = """\
tidl_tools_path = /opt/tidl_tools
 Number of subgraphs:1 , 30 nodes delegated out of 30 nodes
***** Frame index 1 : Running float import *****
**                ALL MODEL CHECK PASSED          **
*****  Frame Index 2 : Running fixed point mode for calibration *****
**                ALL MODEL CHECK PASSED          **
"""
BENCHMARK = """\
INFO:20260203-091200: running - crates
INFO:20260203-091240: import completed  - crates - 39 sec
INFO:20260203-091250: infer completed  - crates - 9 sec
"""
TVM = """\
Generating subgraph boundary tensors for calibration...
Importing subgraph into TIDL...
TIDL import of 1 Relay IR subgraphs succeeded.
"""
REBOOT = "U-Boot SPL 2024.04\nStarting kernel ...\n"
# Each log, with a part of the line that announces its work and of the first line that shows the end.
LOGS = {
    "compile": (COMPILE, "Running 1 Models", "Subgraph Compiled"),
    "inference": (INFERENCE, "libtidl_onnxrt_EP", "APP: Deinit ... Done"),
    "import": (IMPORT, "ONNX Model", "MODEL CHECK"),
    "old compile": (OLD_COMPILE, "tidl_tools_path", "Running fixed point"),
    "benchmark": (BENCHMARK, "running -", "infer completed"),
    "tvm": (TVM, "Generating", "succeeded"),
}


def verdict(log, **given):
    return tidldiag.diagnose(log, **given).verdict


def until(log, text):
    """Return the log up to the end of the first line that holds `text`."""
    return log[: log.index("\n", log.index(text)) + 1]


def interleaved(first, second):
    return "".join(chain(*zip_longest(first.splitlines(True), second.splitlines(True), fillvalue="")))


@pytest.mark.parametrize("name", LOGS)
def test_a_stopped_run_is_not_ok_whatever_follows_it(name):
    log, first, last = LOGS[name]
    lines = log.splitlines(True)
    span = range(until(log, first).count("\n"), until(log, last).count("\n"))
    for count in span[:: 1 + len(span) // 6]:
        kept = "".join(lines[:count])
        sequels = {"nothing": "", "a run": log, "a reboot": REBOOT, "half a line": lines[count][:9] + log}
        assert [what for what, sequel in sequels.items() if verdict(kept + sequel) == "ok"] == [], kept
        assert verdict(interleaved(kept, log)) != "ok", kept


@pytest.mark.parametrize("name", LOGS)
def test_whole_runs_are_ok_alone_in_a_row_and_interleaved(name):
    log = LOGS[name][0]
    assert {verdict(log), verdict(log * 2), verdict(interleaved(log, log))} == {"ok"}


def test_the_model_checks_of_a_later_compile_do_not_end_an_import():
    report = tidldiag.diagnose(until(IMPORT, "emulation") + OLD_COMPILE)
    assert report.verdict == "unknown"
    assert "`crates.onnx`" in report.top.title


def test_an_inference_does_not_end_a_compile_that_stopped_at_its_start():
    assert verdict("===== [Model Compilation Started] =====\n" + INFERENCE) == "unknown"


def test_an_exit_status_ends_the_program_and_no_inner_step():
    never_closed = until(INFERENCE, "ripe pear")
    report = tidldiag.diagnose(never_closed)
    assert (report.verdict, rules_of(report)) == ("unknown", ["end-not-seen"])
    assert "--exit-status 0" in report.top.title
    assert [verdict(never_closed, exit_status=status) for status in (0, 1, 139)] == ["ok", "failed", "failed"]
    assert verdict(until(INFERENCE, "APP: Init"), exit_status=0) == "unknown"
    assert verdict(until(COMPILE, "Iteration [2 / 4]"), exit_status=0) == "failed"


def test_the_command_takes_an_exit_status(cli):
    never_closed = until(INFERENCE, "ripe pear")
    assert [cli(*given, stdin=never_closed).returncode for given in ((), ("--exit-status", 0))] == [3, 0]

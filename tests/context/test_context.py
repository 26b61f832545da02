import pytest
from logs import ALG_ALLOC, HEALTHY, SIX_D, board_failure, c7x_version_error, rules_of, sample, write

import tidldiag
from tidldiag.context.run import RunLog
from tidldiag.context.status import readings, wait_status
from tidldiag.context.summary import add_offload
from tidldiag.core.events import observation
from tidldiag.knowledge.sdk_numbers import release_of


def facts(log, **settings):
    return {name: (f.values, f.basis, f.line) for name, f in tidldiag.diagnose(log, **settings).runs[0].context.items()}


def table(sizes, address, prefix="[C7x_1 ]     5.000001 s: "):
    rows = [f"{n}, DDR Cacheable, {kind}, 128, {size}, {address}" for n, (kind, size) in enumerate(sizes)]
    return "".join(
        f"{prefix}{row}\n" for row in ["MemRecNum, Space, Attribute, Alignment, Size(KBytes), BasePtr", *rows]
    )


def test_attempts_are_split_into_runs_and_their_findings_merged():
    report = tidldiag.diagnose(ALG_ALLOC + ALG_ALLOC + HEALTHY)
    assert [(run.first_line, run.verdict) for run in report.runs] == [(1, "failed"), (23, "failed"), (45, "ok")]
    assert (report.verdict, report.top.runs, rules_of(report).count(report.top.rule)) == ("failed", (1, 2), 1)


def test_the_sdk_is_inferred_from_source_lines():
    found = facts(ALG_ALLOC)
    assert found["sdk"][:2] == (("8.2", "8.3"), "inferred")
    assert (found["host"][0], found["mode"][0], found["runtime"][0]) == (("pc",), ("compile",), ("onnxrt",))


def test_the_phase_of_a_failure_is_that_of_its_cascade():
    assert facts(board_failure(500))["phase"][0] == ("creation",)


def test_a_stated_sdk_wins_over_clues_and_the_user_over_both():
    log = "|   TIDL Tools Version   |   11_00_06_00   |\n" + ALG_ALLOC.partition("\n")[2]
    assert facts(log)["sdk"] == (("11.0",), "stated", 1)
    assert facts(log, sdk="09_02_09_00")["sdk"] == (("9.2",), "stated", None)


def test_stock_onnxruntime_says_nothing_about_an_sdk():
    assert "sdk" not in facts(SIX_D.splitlines()[20])


@pytest.mark.parametrize(
    ("log", "soc"),
    [
        ("root@am62axx-evm:/opt# ./app\nAPP: Init ... !!!", ("am62a",)),
        ("tidl_tools_path = /srv/tools/AM69A/tidl_tools", ("j784s4",)),
        ("Jan 05 10:00:00 am62axx-evm app[1]: APP: Init ... !!!", None),
    ],
)
def test_the_soc(log, soc):
    assert facts(log).get("soc", [None])[0] == soc


@pytest.mark.parametrize(
    ("text", "release"),
    [("9.2", "9.2"), ("09_02_09_00", "9.2"), ("10.01.00.04", "10.1"), ("6.3", "legacy"), ("9", None), ("new", None)],
)
def test_release_names(text, release):
    assert release_of(text) == release


def test_a_status_is_read_for_the_sdk_or_for_each():
    assert [reading["symbol"] for reading in readings(-1110, ["8.6"])] == ["TIDL_E_UNSUPPORTED_LAYER"]
    assert [reading["scheme"] for reading in readings(-1110, ["9.1"])] == ["early", "later"]
    assert len(readings(-1110)) == 3


@pytest.mark.parametrize(
    ("status", "signal", "code"),
    [(35584, "SIGSEGV", None), (139, "SIGSEGV", None), (9, "SIGKILL", None), (32512, None, 127)],
)
def test_wait_statuses(status, signal, code):
    assert wait_status(status) == {"signal": signal, "exit": code}


def test_a_table_printed_twice_counts_once_and_twin_subgraphs_twice():
    sizes = [("Persistent", 61440), ("Scratch", 2048)]
    (run,) = tidldiag.diagnose((table(sizes, "0x00000000") + table(sizes, "0xb1000000")) * 2, soc="am62a").runs
    assert [record.subgraph for record in run.memory_records] == [0, 0, 1, 1]
    assert [(pool.total_kb, pool.needed_kb) for pool in run.memory_pools] == [(122880, 122880), (4096, 2048)]


def test_a_board_is_told_by_how_much_it_is_short():
    report = tidldiag.diagnose(table([("Persistent", 122880)], "0x00000000"), soc="am62a")
    assert report.verdict == "degraded"
    assert "8" in report.top.title


def test_host_emulation_figures_are_never_held_against_a_heap():
    log = " 0.1s:  VX_ZONE_INIT:Enabled\n" + table([("Persistent", 999_999)], "0x00000000", prefix="")
    report = tidldiag.diagnose(log, soc="am62a", exit_status=0)
    assert (report.findings, report.runs[0].memory_pools[0].capacity_kb) == ((), None)


def test_offload_counts_come_from_the_box_tables():
    offload = tidldiag.diagnose(sample("unsupported-operators")).runs[0].offload
    assert offload.total - offload.offloaded == len(offload.on_arm)
    assert offload.on_arm[0].op == "MaxPool"
    assert "5x5" in offload.on_arm[0].reason


@pytest.mark.parametrize("order", [("app", "c7x"), ("c7x", "app")])
def test_two_logs_are_one_incident(tmp_path, order):
    paths = {"app": write(tmp_path, "app", board_failure(500)), "c7x": write(tmp_path, "c7x", c7x_version_error(500))}
    report = tidldiag.diagnose_file(*(paths[name] for name in order))
    assert (len(report.runs), rules_of(report)) == (1, ["network-version-mismatch"])
    assert report.top.evidence[0].source == str(paths["c7x"])
    assert {line.source for line in report.top.consequences} == {str(paths["app"])}


def test_a_remote_line_that_is_printed_late_still_explains_the_cascade():
    assert rules_of(tidldiag.diagnose(board_failure(500) + c7x_version_error(500))) == ["network-version-mismatch"]


@pytest.mark.parametrize(
    "history",
    [c7x_version_error(100), c7x_version_error(500) + "[C7x_1 ]      4.000000 s: CIO: Init ... Done !!!\n"],
    ids=["earlier-run", "earlier-boot"],
)
def test_a_replayed_error_does_not_displace_the_current_one(tmp_path, history):
    paths = write(tmp_path, "c7x", history), write(tmp_path, "app", board_failure(500))
    for report in (tidldiag.diagnose_file(*paths), tidldiag.diagnose(history + board_failure(500))):
        assert (report.top.rule, report.top.severity) == ("node-creation-failed", "error")
        assert [f.severity for f in report.findings[1:]] == ["info"]


def test_an_error_that_is_both_replayed_and_current_is_cited_where_it_is_current():
    report = tidldiag.diagnose(c7x_version_error(100) + board_failure(500) + c7x_version_error(500))
    assert (report.top.rule, report.top.evidence[0].line) == ("network-version-mismatch", 7)


def test_a_c7x_log_pasted_above_the_applications_joins_its_run():
    report = tidldiag.diagnose(c7x_version_error(500) + "root@j721e-evm:~# ./app\n" + board_failure(500))
    assert (len(report.runs), rules_of(report)) == (1, ["network-version-mismatch"])


def test_a_board_log_that_ends_inside_a_later_layer_is_not_ok():
    report = tidldiag.diagnose(HEALTHY.partition("[C7x_1 ]     86.397437")[0])
    assert report.verdict == "unknown"
    assert "layer 2 (Convolution)" in report.top.title


def test_a_node_takes_the_reason_that_was_printed_for_its_operator():
    run = RunLog("log", 1)
    reports = [{"op": "Resize", "reason": "the opset is too old"}, {"op": "Resize", "node": "up2"}]
    run.events = [observation("node_on_arm", "info", "", "", **fields) for fields in reports]
    add_offload(run)
    assert [(node.node, node.reason) for node in run.offload.on_arm] == [("up2", "the opset is too old")]

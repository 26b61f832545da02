"""`doctor` output as evidence: cut, pasted, and beside a log."""

import pytest
from machines import HEADER, faults, healthy_board, healthy_pc, remote_core, shared_memory

import tidldiag

BUS_ERROR = "Running_Model :  lanes\nBus error (core dumped)\n"


@pytest.fixture(scope="module")
def pc_output(tmp_path_factory):
    return healthy_pc(tmp_path_factory.mktemp("pc")).output()


@pytest.fixture(scope="module")
def board_output(tmp_path_factory):
    return healthy_board(tmp_path_factory.mktemp("board")).output()


@pytest.fixture
def incident(tmp_path):
    def diagnose(*texts):
        paths = [tmp_path / f"input-{number}.txt" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return tidldiag.diagnose_file(*paths)

    return diagnose


@pytest.mark.parametrize("machine", ["pc_output", "board_output"])
def test_output_that_lacks_any_part_is_neither_ok_nor_faulty(machine, request):
    output = request.getfixturevalue(machine)
    lines = output.splitlines(keepends=True)
    cut = [output[:length] for length in range(40, len(output) - 1, 23)]
    without_a_line = ["".join(lines[:index] + lines[index + 1 :]) for index in range(len(lines))]
    assert {tidldiag.diagnose(text).verdict for text in [*cut, *without_a_line]} == {"unknown"}


def test_a_paste_from_a_terminal_is_read_like_a_file(board_output):
    command = "ana@pc:~$ tidldiag doctor --script | ssh root@board sh\nroot@board's password:"
    paste = f"```\n{command}\n{board_output}ana@pc:~$ \n```"
    assert tidldiag.diagnose(paste.replace("\n", "\r\n")).verdict == "ok"


def test_output_that_a_terminal_wrapped_is_read_like_a_file(board_output):
    pieces = [line[start : start + 80] for line in board_output.splitlines() for start in range(0, len(line), 80)]
    assert tidldiag.diagnose("\n".join(pieces)).verdict == "ok"


def test_two_outputs_of_one_machine_in_a_file_are_not_mixed_into_ok(pc_output):
    assert "several" in tidldiag.diagnose(pc_output * 2).top.title


@pytest.mark.parametrize("log", ["", "loading model\n", "ERROR: no route to the database\n"])
def test_a_healthy_machine_does_not_vouch_for_a_log(log, pc_output, incident):
    assert incident(log, pc_output).verdict == "unknown"
    assert incident(f"{log or 'started'}\n{pc_output}").verdict == "unknown"


def test_a_pc_and_a_board_are_compared(pc_output, board_output, incident):
    for report in (incident(pc_output, board_output), incident(pc_output + board_output)):
        assert faults(report) == [("error", "host-tools-not-for-board")]
        assert "11_00_06_00" in report.top.causes[0].fixes[0].action


@pytest.mark.parametrize(
    ("library", "word", "verdict"),
    [
        ("11.2.0", "0x20251208", "ok"),
        ("11.2.0", "0x20260819", "failed"),
        ("11.2.1", "", "failed"),
        ("11.2.0", "", "unknown"),
    ],
)
def test_patch_releases_of_one_sdk_are_told_apart(pc_output, incident, tmp_path, library, word, verdict):
    board = healthy_board(tmp_path / "board")
    board.remove("usr/lib/libtivision_apps.so.11.0.0")
    board.write(f"usr/lib/libtivision_apps.so.{library}", "ELF")
    board.write(HEADER, word and f"#define TIDL_NET_VERSION ({word})\n")
    assert incident(pc_output, board.output()).verdict == verdict


@pytest.mark.parametrize(
    ("given", "verdict"),
    [
        ({"sdk": "11.2.0", "soc": "tda4vm"}, "ok"),
        ({"sdk": "11.2"}, "unknown"),
        ({"sdk": "11.2.1"}, "failed"),
        ({"sdk": "9.2"}, "failed"),
        ({"soc": "am62a"}, "failed"),
    ],
)
def test_the_tools_are_held_against_the_board_that_the_user_names(pc_output, given, verdict):
    assert tidldiag.diagnose(pc_output, **given).verdict == verdict


def test_a_release_line_with_several_tags_lists_them(pc_output):
    (step,) = tidldiag.diagnose(pc_output, sdk="11.2").findings[0].collect
    assert "`11_02_16_00` for SDK 11.2.1" in step.action


def test_tools_of_no_known_release_are_not_passed_for_a_board(board_output, incident, tmp_path):
    pc = healthy_pc(tmp_path / "pc")
    pc.remove(pc.tools / "version.txt")
    assert pc.report().verdict == "ok"
    assert faults(incident(pc.output(), board_output)) == [("info", "host-tools-not-compared")]


def test_a_board_that_contradicts_the_user_is_mentioned(board_output):
    (notice,) = tidldiag.diagnose(board_output, sdk="9.2").notices
    assert "`--sdk` names SDK 9.2, but the runtime expects the files of SDK 11.0" in notice


def test_the_machine_confirms_a_cause_and_makes_one_finding(tmp_path, incident):
    pc = healthy_pc(tmp_path / "pc")
    shared_memory(pc, 65536, 65536)
    report = incident(BUS_ERROR, pc.output())
    assert faults(report) == [("error", "dev-shm-too-small")]
    assert report.top.causes[0].confidence == "certain"
    assert [line.source[-11:] for line in report.top.evidence] == ["input-0.txt", "input-1.txt"]
    assert not any("tidldiag doctor" in (step.snippet or "") for step in report.top.collect)


def test_the_machine_speaks_against_a_cause(pc_output, incident):
    report = incident(BUS_ERROR, pc_output)
    assert report.verdict == "failed"
    assert "/dev/shm" not in report.top.title
    assert {cause.confidence for cause in report.top.causes} == {"possible"}


def test_a_fault_of_the_other_machine_does_not_outrank_the_log(tmp_path, incident):
    board = healthy_board(tmp_path / "board")
    remote_core(board, 2, "64800000.dsp", "offline")
    report = incident("[Parsing Started]\nSegmentation fault (core dumped)\n", board.output())
    assert report.top.evidence[0].line == 2
    assert ("warning", "board-c7x-not-running") in faults(report)

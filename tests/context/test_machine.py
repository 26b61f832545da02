"""`doctor` output as evidence: cut, pasted, and beside a log."""

import pytest
from machines import faults, healthy_board, healthy_pc, remote_core, shared_memory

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

import pytest
from artifact_folders import descriptor, network, onnx_folder
from logs import rules_of
from machines import healthy_board

import tidldiag

NET, IO = "subgraph_0_tidl_net.bin", "subgraph_0_tidl_io_1.bin"
# The source lines are those of SDK 10.1.
VERIFY_FAILED = """\
   731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
   731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
   731.100530 s:  VX_ZONE_ERROR: [ TIDL subgraph lanes ] Graph verify failed
"""
COMPILE = "|   TIDL Tools Version   |   10_01_04_00   |\n"


def diagnose(tmp_path, log=None, changes=(), **given):
    paths = [onnx_folder(tmp_path / "artifacts", changes)]
    if log:
        paths.append(tmp_path / "run.log")
        paths[-1].write_text(log)
    return tidldiag.diagnose_file(*paths, **given)


@pytest.mark.parametrize(
    ("version", "io_size", "sdk", "outcome"),
    [
        (0x20250821, 94616, "11.1", []),
        (0x20250821, 94616, "11_01_07_00", []),
        (0x20250821, 94616, "9.2", ["artifacts-for-another-release"]),
        (0x20250821, 94616, "9.1", ["artifacts-for-another-release"]),
        (0x20250821, 94616, "7.3", ["artifacts-for-another-release"]),
        (0x20250821, 94616, "11.2", ["artifacts-for-another-release"]),
        (0x20250821, 94616, "12.0", ["artifacts-for-another-release"]),
        (0x20250630, 94616, "11.0", ["artifacts-for-another-release"]),
        (0x20250630, 94616, "11_00_08_00", []),
        (0x20250630, 94616, "11.1", ["artifacts-release-unsettled"]),
        (0x20251208, 378392, "11.2.0", []),
        (0x20251208, 378392, "11.2", ["artifacts-release-unsettled"]),
        (0x20251208, 378392, "11.2.1", ["artifacts-for-another-release"]),
        (0x20251208, 378392, "11.2.2", ["artifacts-for-another-release"]),
    ],
)
def test_the_release_against_the_boards(tmp_path, version, io_size, sdk, outcome):
    changes = {NET: network(version=version), IO: descriptor(io_size)}
    assert rules_of(diagnose(tmp_path, changes=changes, sdk=sdk)) == outcome


@pytest.mark.parametrize(("soc", "verdict"), [("am69a", "ok"), ("j742s2", "ok"), ("am68a", "failed")])
def test_the_soc_against_the_boards(tmp_path, soc, verdict):
    changes = {NET: network(device=257, slots=4), IO: descriptor(378392)}
    assert diagnose(tmp_path, changes=changes, soc=soc).verdict == verdict


def test_a_mismatch_is_the_certain_cause_of_a_failed_verification(tmp_path):
    report = diagnose(tmp_path, VERIFY_FAILED)
    assert (rules_of(report), report.top.causes[0].confidence) == (["artifacts-for-another-release"], "certain")
    assert "10_01_00_02" in report.top.causes[0].fixes[0].action and len(report.top.consequences) == 3


def test_a_match_rules_that_cause_out(tmp_path):
    report = diagnose(tmp_path, VERIFY_FAILED, {NET: network(version=0x20241120)})
    assert rules_of(report) == ["node-creation-failed"]
    assert not any("another SDK" in cause.summary for cause in report.top.causes)


def test_what_the_firmware_expects_outranks_the_sdk(tmp_path):
    log = "Network version - 0x20250821, Expected version - 0x20250630\n"
    report = diagnose(tmp_path, log, sdk="11.1")
    assert rules_of(report) == ["artifacts-for-another-release"]
    assert "11_00_08_00" in report.top.causes[0].fixes[0].action


def test_the_sdk_of_a_compile_is_not_the_boards(tmp_path):
    assert "artifacts-for-another-release" not in rules_of(diagnose(tmp_path, COMPILE))
    assert "artifacts-for-another-release" in rules_of(diagnose(tmp_path, COMPILE, sdk="9.2"))


def test_a_fault_in_the_artifacts_does_not_hide_one_that_it_cannot_cause(tmp_path):
    log = "IPC: ERROR: Unable to create TX channels for CPU [c7x_1] !!!\n"
    assert set(rules_of(diagnose(tmp_path, log, {IO: None}))) == {"artifacts-lack-file", "c7x-unreachable"}


MODEL = """<ir_version: 8, opset_import: ["" : 17]>
net (float[1,3,{side},{side}] {input}) => (float[1,3,{side},{side}] signs) {{
  [stem] mixed = Abs({input})
  [act] {middle} = Relu(mixed)
  [last] signs = Sign({middle})
}}
"""


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ({"side": 8, "input": "image", "middle": "features"}, None),
        ({"side": 16, "input": "image", "middle": "features"}, "1x3x8x8, but the model has 1x3x16x16"),
        ({"side": 8, "input": "x", "middle": "y"}, "`image`, `features`"),
    ],
)
def test_the_model_against_the_one_that_was_compiled(tmp_path, model, words):
    pytest.importorskip("onnx")
    (tmp_path / "net.onnxtxt").write_text(MODEL.format(**model))
    report = tidldiag.diagnose_file(onnx_folder(tmp_path / "artifacts"), tmp_path / "net.onnxtxt")
    titles = [finding.title for finding in report.findings if finding.rule == "artifacts-for-another-model"]
    assert [words in title for title in titles] == ([True] if words else [])


@pytest.mark.parametrize("log", ["", VERIFY_FAILED, COMPILE], ids=["alone", "board", "compile"])
def test_doctor_tells_the_boards_release_and_soc(tmp_path, log):
    board = healthy_board(tmp_path / "board").output()  # SDK 11.0 on J721E.
    titles = [finding.title for finding in diagnose(tmp_path, log + board, {NET: network(device=260)}).findings]
    assert "the artifacts were compiled for SDK 11.1, but the board runs SDK 11.0" in titles
    assert any("compiled for AM62A, but are to run on J721E" in title for title in titles)
    matching = diagnose(tmp_path, log + board, {NET: network(version=0x20250429)})
    assert not any(rule.startswith("artifacts") for rule in rules_of(matching))


def test_a_board_that_was_updated_is_not_taken_to_have_its_sdks_firmware(tmp_path):
    board = healthy_board(tmp_path / "board")
    board.write("usr/lib/libvx_tidl_rt.so.bkp", "")
    rules = rules_of(diagnose(tmp_path, board.output()))
    assert [rule for rule in rules if rule.startswith("artifacts")] == ["artifacts-release-unsettled"]

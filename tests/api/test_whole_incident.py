"""A board's log, a model, its artifacts and both machines' `doctor` output, read as one incident."""

import re

import pytest
from artifact_folders import descriptor, metadata, network, onnx_folder
from machines import healthy_board, healthy_pc
from onnx_models import model_of, saved

import tidldiag

BOARD_LOG = """root@j721e-evm:/opt/app# ./lanes
APP: Init ... !!!
   101.400000 s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
   101.500000 s:  VX_ZONE_ERROR:[ownNodeKernelInit:584] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
   101.500100 s:  VX_ZONE_ERROR:[vxVerifyGraph:2055] Node kernel init failed
   101.500200 s:  VX_ZONE_ERROR:[vxVerifyGraph:2109] Graph verify failed
"""
NO_SOC_LOG = BOARD_LOG.partition("\n")[2]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("incident")
    body = "stem = Conv<kernel_shape=[1,1]>(image, w) features = Relu(stem) last = Sign(features)"
    changes = {
        "subgraph_0_tidl_net.bin": network(version=0x20241120),
        "subgraph_0_tidl_io_1.bin": descriptor(),
        "onnxrtMetaData.txt": ("numGraphNodes=3\n" + metadata()).replace("\n", "\r\n"),
    }
    made = {
        "model": saved(model_of(body, "float[1,3,8,8] image", "float[1,4,8,8] last", w=(4, 3, 1, 1)), folder),
        "artifacts": onnx_folder(folder / "artifacts", changes),
    }
    texts = {
        "board.log": BOARD_LOG,
        "no-soc.log": NO_SOC_LOG,
        "am62a.log": BOARD_LOG.replace("j721e", "am62axx"),
        "pc.txt": healthy_pc(folder / "pc").output(),
        "board.txt": healthy_board(folder / "board").output(),
    }
    for name, text in texts.items():
        made[name] = folder / name
        made[name].write_text(text)
    return made


@pytest.fixture(scope="module")
def whole(files):
    return tidldiag.diagnose_file(*(files[name] for name in ("pc.txt", "model", "board.log", "artifacts", "board.txt")))


def test_every_input_is_read_as_its_own_kind_into_one_run(whole):
    assert sorted(source.sort for source in whole.sources) == ["artifacts", "log", "machine", "machine", "model"]
    assert (whole.verdict, len(whole.runs)) == ("failed", 1)


def test_the_recompile_ranks_before_the_repair_that_it_makes_needless(whole):
    assert whole.top.rule == "artifacts-for-another-release"
    repair = next(finding for finding in whole.findings if finding.rule == "artifact-text-was-converted")
    assert "needless" in repair.rank_reason


def test_each_fact_and_line_names_its_input(whole, files):
    facts = whole.runs[0].context
    assert (facts["sdk"].source, facts["sdk"].about) == (str(files["board.txt"]), "board")
    assert (facts["tools"].source, facts["tools"].about) == (str(files["pc.txt"]), "pc")
    assert any(re.search(r"line \d+ of \S+board\.log", reason) for reason in whole.top.causes[0].because)
    assert f"from {files['pc.txt']}, about the PC" in whole.to_html(redact=False)


def test_the_terminal_quotes_the_log_that_the_artifacts_explain(whole):
    assert "TIVX_CMD_NODE_CREATE failed" in whole.to_text()


def test_the_pcs_soc_does_not_answer_for_the_boards(files):
    report = tidldiag.diagnose_file(files["no-soc.log"], files["pc.txt"])
    assert "soc" not in report.runs[0].context
    assert "- [ ] **The SoC" in report.to_markdown()
    assert "- [x] **The version of edgeai-tidl-tools" in report.to_markdown()


def test_tools_for_another_soc_than_a_boards_log_names_are_found(files):
    report = tidldiag.diagnose_file(files["am62a.log"], files["pc.txt"])
    assert "host-tools-not-for-board" in [finding.rule for finding in report.findings]

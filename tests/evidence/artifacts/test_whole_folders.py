import os
import struct

import pytest
from artifact_folders import IO_OFFSETS, NET_BYTES, descriptor, network, onnx_folder, write_folder
from logs import rules_of

import tidldiag
from tidldiag.evidence.artifacts.tables import LAYOUTS

NET, IO = "subgraph_0_tidl_net.bin", "subgraph_0_tidl_io_1.bin"


def details(report):
    return {detail.name: detail.text for detail in report.runs[0].details}


@pytest.mark.parametrize(
    ("head", "io_size", "sdk", "socs"),
    [
        ({"version": 0x20230802, "slots": 0, "device": 260}, 37272, ("9.0",), ("am62a",)),
        ({"version": 0x20231130, "slots": 0}, 37912, ("9.1",), ("j721e",)),
        ({"version": 0x20240401, "slots": 0, "device": 257}, 93976, ("9.2",), ("j721s2",)),
        ({"version": 0x20240719, "slots": 0}, 94616, ("10.0",), ("j721e",)),
        ({"version": 0x20240719, "slots": 1}, 94616, ("10.0",), ("j721e",)),
        ({"version": 0x20241120, "slots": 4, "device": 257}, 378392, ("10.1",), ("j784s4", "j742s2")),
        ({"version": 0x20250630, "device": 260}, 94616, ("11.0", "11.1"), ("am62a",)),
        ({"version": 0x20250821, "slots": 2, "device": 260}, 189208, ("11.1",), ("j722s",)),
        ({"version": 0x20251208, "device": 257}, 378392, ("11.2",), ("j721s2",)),
        ({"version": 0x20260819, "slots": 2, "device": 260}, 380952, ("11.2",), ("j722s",)),
    ],
)
def test_the_release_and_the_soc(tmp_path, head, io_size, sdk, socs):
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, {NET: network(**head), IO: descriptor(io_size)}))
    context = report.runs[0].context
    assert (report.verdict, context["sdk"].values, context["soc"].values) == ("ok", sdk, socs)


@pytest.mark.parametrize("size", IO_OFFSETS)
def test_the_tensors_in_each_layout(tmp_path, size):
    report = tidldiag.diagnose_file(write_folder(tmp_path, {"tidl_io_a_1.bin": descriptor(size)}))
    assert (details(report)["input"], details(report)["output"]) == (
        "`image`, float32 1x3x8x8",
        "`features`, float32 1x4x8x8",
    )


def test_each_layout_adds_up_to_its_size():
    for size, layout in LAYOUTS().io_layouts.items():
        slot_bytes = [4 * (len(fields) - 1) + LAYOUTS().name_bytes for fields in (layout.inputs, layout.outputs)]
        assert 4 * layout.words + sum(a * b for a, b in zip(slot_bytes, layout.slots, strict=True)) == size


def test_the_partition_and_the_reasons(tmp_path):
    run = tidldiag.diagnose_file(onnx_folder(tmp_path)).runs[0]
    assert (run.offload.offloaded, run.offload.total, run.offload.subgraphs) == (2, 3, 1)
    assert [(node.op, node.reason) for node in run.offload.on_arm] == [("Sign", "Layer type not supported by TIDL")]
    assert [(node.subgraph, node.inputs) for node in run.partition] == [(0, ()), (0, (0,)), (None, (1,))]


def test_a_packaged_model_is_read_through_its_artifacts_folder(tmp_path):
    onnx_folder(tmp_path / "artifacts", {IO: None})
    assert tidldiag.diagnose_file(tmp_path).top.evidence[0].location == f"artifacts/{IO}"


@pytest.mark.parametrize("names", [("tidl_net_a.bin", "tidl_io_a_1.bin"), ("detector.bin", "tensors.bin")])
def test_the_importers_two_files_need_no_text_files(tmp_path, names):
    report = tidldiag.diagnose_file(write_folder(tmp_path, dict(zip(names, (network(), descriptor()), strict=True))))
    assert (report.verdict, report.findings, report.runs[0].context["runtime"].values) == ("ok", (), ("tidlrt",))


def test_tflite_needs_no_metadata(tmp_path):
    changes = {"onnxrtMetaData.txt": None, "tempDir/graphvizInfo.txt": None, "param.yaml": "  session_name: tflitert"}
    assert tidldiag.diagnose_file(onnx_folder(tmp_path, changes)).findings == ()


@pytest.mark.parametrize(
    "changes",
    [
        {f"._{NET}": b"\x00\x05\x16\x07", "._allowedNode.txt": b"\x00\x05\x16\x07", ".DS_Store": b"\0"},
        {"allowedNode.txt": "1\r\n2\r\n0\r\n1\r\n"},
        {"subgraph_1_tidl_net.bin": network(version=0x20240401, slots=0)},
        {"tempDir/graphvizInfo.txt": b"\xff" * 100},
    ],
    ids=["macos", "crlf-numbers", "left-over", "broken-report"],
)
def test_what_the_runtime_does_not_mind_is_no_fault(tmp_path, changes):
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, changes))
    assert (report.verdict, report.findings) == ("ok", ())


def test_data_from_a_partial_initialisation_may_follow_the_sections(tmp_path):
    data = bytearray(network() + b"\1" * 64)
    struct.pack_into("<I", data, 72, NET_BYTES)
    assert tidldiag.diagnose_file(onnx_folder(tmp_path, {NET: data})).verdict == "ok"


def test_a_large_network_is_not_read(tmp_path):
    data = bytearray(network())
    struct.pack_into("<I", data, 104 + 3 * 16 + 8, (1 << 31) - 12_000)
    os.truncate(onnx_folder(tmp_path, {NET: data}) / NET, 1 << 31)
    assert tidldiag.diagnose_file(tmp_path).verdict == "ok"


def test_notes_on_accuracy(tmp_path):
    changes = {NET: network(device=260, style=2), "tempDir/a_tidl_io_.qunat_stats_config.txt": "numFrames   = 2\n"}
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, changes))
    assert (report.verdict, set(rules_of(report))) == ("ok", {"few-calibration-frames", "quantization-is-symmetric"})


@pytest.mark.parametrize(
    "changes",
    [
        {NET: network(version=0x20270115)},
        {NET: network(device=0xFF00FF00)},
        {NET: network(version=0x20270115)[:96] + bytes(NET_BYTES), IO: descriptor(400_000)},
        {"allowedNode.txt": "1\n" * (5 << 20)},
    ],
    ids=["new-version", "combined", "new-layouts", "huge-list"],
)
def test_what_was_not_read_is_not_ok(tmp_path, changes):
    assert tidldiag.diagnose_file(onnx_folder(tmp_path, changes)).verdict == "unknown"


def test_a_release_is_never_guessed(tmp_path):
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, {NET: network(version=0x20270115)}))
    assert "sdk" not in report.runs[0].context and details(report)["release"].startswith("not known")


def tvm_folder(path, machine=183, size=4096):
    library = struct.pack("<4s14xH20xQ10xHH2x", b"\x7fELF", machine, 4096 - 640, 64, 10).ljust(4096, b"\1")[:size]
    files = {"deploy_graph.json": "{}", "deploy_params.params": struct.pack("<Q", 0xF7E58D4F05049CB7)}
    return write_folder(path, files | {"deploy_lib.so": library})


@pytest.mark.parametrize(
    ("library", "verdict", "rule"),
    [
        ({}, "unknown", "artifacts-partly-checked"),
        ({"machine": 62}, "failed", "tvm-library-built-for-pc"),
        ({"size": 2000}, "failed", "artifact-has-wrong-length"),
    ],
)
def test_tvm(tmp_path, library, verdict, rule):
    report = tidldiag.diagnose_file(tvm_folder(tmp_path, **library), sdk="10.1")
    assert (report.verdict, report.top.rule) == (verdict, rule)


def test_any_other_folder_points_to_triage(tmp_path):
    write_folder(tmp_path, {"run.log": "APP: Init ... !!!", "frame.bin": bytes(range(256))})
    with pytest.raises(tidldiag.TidldiagError, match="tidldiag triage"):
        tidldiag.diagnose_file(tmp_path)


@pytest.mark.parametrize(
    ("weights", "verdict", "rule"),
    [
        (bytes(300) + b"\x80" * 999, "unknown", "artifacts-partly-checked"),
        (b"", "failed", "artifact-holds-something-else"),
    ],
    ids=["healthy", "empty"],
)
def test_the_two_files_of_am57x(tmp_path, weights, verdict, rule):
    head = b"".join(word.to_bytes(4, "little") for word in (16, 1, 1, 2, 1, 4, 1))
    files = {"tidl_net_a.bin": head.ljust(484_384, b"\0"), "tidl_param_a.bin": weights}
    report = tidldiag.diagnose_file(write_folder(tmp_path, files))
    assert (report.verdict, report.top.rule, report.runs[0].context["soc"].values) == (verdict, rule, ("am57x",))

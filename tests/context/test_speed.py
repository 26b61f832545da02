"""The time of a frame, and the cycles of its layers."""

import pytest
from artifact_folders import onnx_folder
from onnx_models import model_of, saved

import tidldiag

BOARD = "APP: Init ... !!!\n  81.402211 s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!\n"
PC = " 0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!\n"
SPLIT = "Final number of subgraphs created are : {}, - Offloaded Nodes - 2, Total Nodes - 3\n"
HEADER = " Layer, LayerType, Layer Cycles, kernelOnlyCycles,\n"
C7X_TABLE = (
    "[C7x_1 ]  81.500000 s: MemRecNum , Space , Attribute , Alignment , Size(KBytes), BasePtr\n"
    "[C7x_1 ]  81.500010 s: 0 , DDR Cacheable , Persistent , 128, 19.25 , 0x00000000\n"
)


def table(*rows, between="", total=None):
    lines = [f" {layer}, {kind}, {cycles}, 0,\n" for layer, kind, cycles in rows]
    return HEADER + between.join(lines) + f" Sum of Layer Cycles {total or sum(row[2] for row in rows)} \n"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (" Inferences Per Second   :    4.00 fps\n Inference Time Per Image :  250.00 ms", (250, 4, None, None, None)),
        ("Completed_Model : 1, Name : a , Total time : 10.50, Offload Time : 8.00 , DDR", (10.5, None, 8, None, 2.5)),
        ("Completed_Model : 1, Name : a , Total time : 10.50, Offload Time : 0.00 , DDR", (10.5, *[None] * 4)),
        ("total_time     : 12.00 ms\ncore_time      : 11.00 ms\nsubgraph_time  : 9.50 ms", (12, None, 9.5, 1, 1.5)),
        ("  Total time: 6.00 ms\n  Processing time: 5.00 ms\n  Copy time: 0.25 ms", (6, None, 5, 0.25, 0.75)),
        ("\tInference latency (wall clock):\t\t7.250 ms", (7.25, *[None] * 4)),
        ("{'infer_time_core_ms': 3.5, 'infer_time_subgraph_ms': 3.0, 'ddr_transfer_mb': 9}", (3.5, None, 3, None, 0.5)),
        ("# NETWORK_EXECUTION_TIME =     2.25 (in ms, c7x @1GHz) with DDR_BANDWIDTH", (None, None, 2.25, None, None)),
        (" PERF:            TOTAL: avg =  33000 usecs, min/max =  32000 /  34000 usecs", (33, *[None] * 4)),
        (
            "[UTILS] [lanes] Time for 'dl-inference':  9.00 ms (avg  8.50 ms)\n"
            "[UTILS] [lanes] Metric 'framerate': 30.00 fps",
            (8.5, 30, None, None, None),
        ),
        (
            SPLIT.format(2) + "".join(f"Sub Graph Stats 100.0 {us}.0 150.0 \n" for us in (9000, 9001, 1000, 3000)),
            (None, None, 4, 0.5, None),
        ),
    ],
)
def test_each_of_tis_programs_gives_its_time_on_a_board_and_none_in_host_emulation(lines, expected):
    (timing,) = tidldiag.diagnose(BOARD + lines + "\n").runs[0].timings
    assert (timing.latency_ms, timing.fps, timing.c7x_ms, timing.copy_ms, timing.arm_ms) == expected
    assert tidldiag.diagnose(PC + lines + "\n").runs[0].timings == ()


def test_every_format_shows_the_time():
    report = tidldiag.diagnose(BOARD + "total_time : 12.00 ms\ncore_time : 11.00 ms\nsubgraph_time : 9.50 ms\n")
    for page in (" ".join(report.to_text().split()), report.to_markdown(), report.to_html()):
        assert "12.0 ms for each frame: 9.5 ms on the C7x, 1.0 ms copying, 1.5 ms on Arm" in page


def test_the_c7xs_lines_inside_a_cycle_table_lose_no_row():
    run = tidldiag.diagnose(BOARD + table((1, 1, 500), (2, 1, 700), (3, 2, 90), between=C7X_TABLE * 20)).runs[0]
    assert [layer.cycles for layer in run.layers] == [500, 700, 90]
    assert run.memory_records


def test_rows_that_a_table_lacks_of_its_printed_sum_still_count():
    report = tidldiag.diagnose(BOARD + table((1, 1, 500), (2, 1, 700), total=5000))
    assert sum(layer.cycles for layer in report.runs[0].layers) == 5000
    assert "rows that the log lacks 76%" in " ".join(report.to_text().split())


def test_artifacts_name_the_layers(tmp_path):
    (log := tmp_path / "run.log").write_text(BOARD + SPLIT.format(1) + table((1, 1, 500), (2, 1, 700)))
    names = {"tempDir/subgraph_0_tidl_net.bin.layer_info.txt": "0 0 image \n1 1 stem_out \n2 2 features \n3 0 image \n"}
    report = tidldiag.diagnose_file(log, onnx_folder(tmp_path / "artifacts", names))
    assert list(report.layers_frame()["name"]) == ["stem_out", "features"]
    assert "`features` (Convolution) 58%" in " ".join(report.to_text().split())


def test_a_model_names_only_the_layers_whose_turn_is_certain(tmp_path):
    conv = "Conv<kernel_shape=[3,3], pads=[1,1,1,1]>"
    body = f"stem = {conv}(x, a) l = {conv}(stem, b) r = {conv}(stem, c) both = Add(l, r) y = {conv}(both, d)"
    model = model_of(body, **dict.fromkeys("abcd", (4, 4, 3, 3)))
    (log := tmp_path / "run.log").write_text(BOARD + table((1, 1, 50), (2, 1, 60), (3, 1, 70), (4, 5, 8), (5, 1, 90)))
    layers = tidldiag.diagnose_file(log, saved(model, tmp_path)).runs[0].layers
    assert [layer.name for layer in layers] == ["stem", "", "", "", "y"]

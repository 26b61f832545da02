import os
import shutil
import tempfile
from pathlib import Path

import pytest
from machines import HEADER, SHELLS, assert_only_finding, details, faults, healthy_board, remote_core

WORD = "network version that the headers expect"


@pytest.fixture(params=SHELLS)
def board(request, tmp_path):
    return healthy_board(tmp_path, request.param)


def test_a_healthy_board_is_ok_although_unused_cores_are_offline(board):
    report = board.report()
    assert (report.verdict, report.findings) == ("ok", ())
    facts = {name: fact.values for name, fact in report.runs[0].context.items()}
    assert facts == {"host": ("board",), "soc": ("j721e",), "sdk": ("11.0",)}
    assert details(report)[WORD] == "0x20250429"


@pytest.mark.parametrize(
    ("compatible", "c7x", "soc"),
    [
        ("ti,am68-sk\0ti,j721s2\0", "64800000.dsp", "j721s2"),
        ("ti,am69-sk\0ti,j784s4\0", "64800000.dsp", "j784s4"),
        ("beagle,am67a-beagleyai\0ti,j722s\0", "7e000000.dsp", "j722s"),
        ("ti,am62a7-sk\0ti,am62a7\0", "7e000000.dsp", "am62a"),
    ],
)
def test_each_soc_has_its_own_c7x_and_heap(tmp_path, compatible, c7x, soc):
    report = healthy_board(tmp_path, "busybox", compatible, c7x).report()
    assert (report.verdict, report.runs[0].context["soc"].values) == ("ok", (soc,))


def test_a_missing_openvx_library_or_device_file_is_a_fault(board):
    board.remove("usr/lib/libtivision_apps.so.11.0.0")
    board.remove("dev/mem")
    assert faults(board.report()) == [("error", "board-libraries-missing"), ("warning", "board-devices-missing")]


def test_every_fault_is_reported_at_once(board):
    remote_core(board, 2, "64800000.dsp", "offline", has_endpoint=False)
    board.remove("dev/dma_heap")
    board.remove("usr/lib/libvx_tidl_rt.so")
    board.onnxruntime(b"CPUExecutionProvider")
    rules = [
        "board-c7x-not-running",
        "board-shared-heap-absent",
        "board-libraries-missing",
        "machine-onnxruntime-not-ti",
    ]
    assert faults(board.report()) == [("error", rule) for rule in rules]


def _test_firmware(board):
    board.write("lib/firmware/ti-ipc/ipc_echo_test_c7x_1.xe71", "x")
    board.link("lib/firmware/c71_0-fw", "ti-ipc/ipc_echo_test_c7x_1.xe71")


def _endpoint_of_no_core(board):
    remote_core(board, 2, "64800000.dsp", "running", has_endpoint=False)
    board.write("sys/bus/rpmsg/devices/virtio9.rpmsg_chrdev.-1.13/dst")


ONE_FAULT = {
    "has not opened": ("failed", lambda board: remote_core(board, 2, "64800000.dsp", "running", has_endpoint=False)),
    "its state is `crashed`": ("failed", lambda board: remote_core(board, 2, "64800000.dsp", "crashed")),
    "does not list the C7x": ("failed", lambda board: board.remove("sys/class/remoteproc/remoteproc2")),
    "IPC test firmware": ("failed", _test_firmware),
    "has no C7x": ("failed", lambda board: board.write("proc/device-tree/compatible", "ti,am625-sk\0ti,am625\0")),
    "needs NumPy 1": ("failed", lambda board: board.package("numpy", "2.0.2")),
    "could not tell this board's SoC": ("unknown", lambda board: board.remove("proc/device-tree")),
    "could not tell whether the C7x": ("unknown", _endpoint_of_no_core),
    '"C7x", because it could not be read': ("unknown", lambda board: board.remove("sys")),
}


@pytest.mark.parametrize("title", ONE_FAULT)
def test_one_fault_gives_one_finding(board, title):
    assert_only_finding(board, title, *ONE_FAULT[title])


def test_a_board_needs_no_python(board):
    board.remove("bin/python3")
    assert board.report().verdict == "ok"


def test_newer_headers_name_the_firmware_in_use(board):
    board.remove("usr/lib/libtivision_apps.so.11.0.0")
    board.write("usr/lib/libtivision_apps.so.11.2.0", "x")
    header = """
        #define C7X_FIRMWARE_VERSION "11_02_12_00"
        #define TIDL_NET_VERSION_FW_11_00_00_00  (0x20250429)
        #define TIDL_NET_VERSION_FW_11_02_12_00  (0x20260423)
        #define TIDL_NET_VERSION_FW_ACTIVE  (TIDL_NET_VERSION_FW_11_02_12_00)
        """
    board.write(HEADER, header)
    report = board.report()
    assert details(report)[WORD] == "0x20260423"
    assert report.runs[0].context["sdk_version"].values == ("11_02_12_00",)


def test_the_headers_of_a_patched_board_are_not_trusted(board):
    board.write("usr/lib/libvx_tidl_rt.so.bkp", "x")
    report = board.report()
    assert details(report)[WORD] == "not known"
    assert "sdk" not in report.runs[0].context


@pytest.mark.parametrize("shell", SHELLS)
def test_an_ordinary_user_is_told_which_devices_are_closed(shell, request):
    root = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other users.
    request.addfinalizer(lambda: shutil.rmtree(root))
    root.chmod(0o755)
    board = healthy_board(root, shell)
    for device in ("dev/mem", "dev/dma_heap/carveout_vision_apps_shared-memories"):
        os.chmod(root / device, 0)
    report = board.report(as_ordinary_user=True)
    assert faults(report) == [("error", "board-devices-denied")]
    assert "`carveout_vision_apps_shared-memories` and `/dev/mem`" in report.top.title

"""Which core a driver's line is about decides whether its fault fails the run."""

import pytest

import tidldiag

BOOT = """\
[    0.412000] Carveout Heap: Exported 512 MiB at 0x00000000b8000000
[    5.100000] k3-dsp-rproc 64800000.dsp: configured DSP for remoteproc mode
[    5.110000] remoteproc remoteproc2: 64800000.dsp is available
[    5.120000] remoteproc remoteproc2: unsupported resource 65538
[    5.130000] k3-dsp-rproc 64800000.dsp: booting DSP core using boot addr = 0xb2200000
[    5.140000] remoteproc remoteproc2: remote processor 64800000.dsp is now up
[    5.200000] platform 41000000.r5f: configured R5F for IPC-only mode
[    5.210000] platform 5e00000.r5f: lockstep mode not permitted, force configuring for split-mode
[    5.300000] remoteproc remoteproc6: 5e00000.r5f is available
[    5.310000] remoteproc remoteproc6: Direct firmware load for j7-main-r5f1_0-fw failed with error -2
[    5.320000] remoteproc remoteproc6: request_firmware failed: -2
"""
INFERENCE = """\
root@tda4vm-sk:~# python3 infer.py
libtidl_onnxrt_EP loaded 0x2c41f7a0
APP: Init ... !!!
APP: Init ... Done !!!
Average time taken for inference: 4.1 ms
APP: Deinit ... !!!
APP: Deinit ... Done !!!
"""


def kernel_log(*lines):
    return "".join(f"[    6.{number:06}] remoteproc {line}\n" for number, line in enumerate(lines))


def test_a_boot_with_idle_cores_does_not_spoil_a_healthy_run():
    report = tidldiag.diagnose(BOOT + INFERENCE, exit_status=0)
    assert (report.verdict, [found.rule for found in report.findings]) == ("ok", ["other-cores-have-no-firmware"])


@pytest.mark.parametrize(
    ("device", "severity", "called"),
    [
        ("7e000000.dsp", "error", "the C7x"),
        ("66800000.dsp", "error", "the C7x `66800000.dsp`"),
        ("5d00000.r5f", "error", "the R5F core `5d00000.r5f`"),
        ("b034000.pru", "info", "the core `b034000.pru`"),
    ],
)
def test_a_number_stands_for_the_core_that_an_earlier_line_names(device, severity, called):
    log = kernel_log(
        f"remoteproc3: {device} is available",
        "remoteproc4: 64800000.dsp is available",
        "remoteproc3: No loadable segments",
    )
    found = tidldiag.diagnose(log).findings[0]
    assert (found.severity, f"file of {called} is not" in found.title) == (severity, True)


def test_a_core_that_is_registered_anew_takes_over_the_number():
    log = kernel_log(
        "remoteproc0: 64800000.dsp is available",
        "remoteproc0: b034000.pru is available",
        "remoteproc0: No loadable segments",
    )
    assert tidldiag.diagnose(log).verdict == "unknown"


def test_a_fault_takes_its_core_from_the_line_that_passes_it_on():
    log = "[    6.100000] rproc-virtio rproc-virtio.1.auto: Can't associate reserved memory\n"
    report = tidldiag.diagnose(log + kernel_log("remoteproc1: failed to probe subdevices for 7e000000.dsp: -22"))
    assert [found.title for found in report.findings] == ["the device tree gives the C7x no usable reserved memory"]


@pytest.mark.parametrize(("started", "verdict"), [("64800000.dsp", "unknown"), ("65800000.dsp", "failed")])
def test_only_the_start_of_the_same_core_cancels_a_fault(started, verdict):
    log = kernel_log(
        "remoteproc0: Direct firmware load for j721s2-c71_0-fw failed with error -2",
        f"remoteproc1: remote processor {started} is now up",
    )
    assert tidldiag.diagnose(log).verdict == verdict


def test_a_core_without_a_name_is_only_a_guess():
    report = tidldiag.diagnose(kernel_log("remoteproc0: Image is corrupted (bad magic)"))
    assert (report.verdict, report.findings[0].causes[0].confidence) == ("unknown", "possible")

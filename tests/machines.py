"""Builds the file trees of PCs and boards, and runs the `doctor` script on them. No real board was copied."""

import os
import shutil
import subprocess
from pathlib import Path

import tidldiag
from tidldiag.evidence.machine.collector import script

SHELLS = ["dash", "busybox"]
# All that the script may run. `timeout` is not among them.
COMMANDS = ["cat", "df", "grep", "head", "readlink", "sed", "sleep", "tail", "tr"]
NOBODY = 65534
TOOLS = """
    libvx_tidl_rt.so PC_dsp_test_dl_algo.out ti_cnnperfsim.out tidl_model_import_onnx.so libtidl_onnxrt_EP.so
    tidl_model_import_tflite.so libtidl_tfl_delegate.so tidl_graphVisualiser.out
    """.split()
HEADER = "usr/include/processor_sdk/tidl_j7/arm-tidl/rt/inc/itidl_ti.h"


class Machine:
    """A tree that stands for `/`, with the commands that describe the machine replaced by small scripts."""

    def __init__(self, root: Path, shell: str, arch: str, python: str):
        self.root, self.shell = root, shell
        self.site = root / "env/site-packages"
        self.env = {"PATH": str(root / "bin")}
        (root / "bin").mkdir(parents=True)
        for name in COMMANDS:
            (root / "bin" / name).symlink_to(shutil.which("busybox" if shell == "busybox" else name))
        self.command("uname", f"case $1 in -s) echo Linux ;; *) echo {arch} ;; esac")
        self.command("ldd", "echo '\tlibc.so.6 => /lib/libc.so.6 (0x7f00)'")
        self.python(python)
        self.package("numpy", "1.23.0")
        self.package("onnxruntime_tidl", "1.15.0")
        self.onnxruntime(b"\0TIDLExecutionProvider\0")

    def write(self, path, content="", mode=0o644):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        file.chmod(mode)
        return file

    def link(self, path, target):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        file.symlink_to(target)

    def remove(self, path):
        file = self.root / path
        shutil.rmtree(file) if file.is_dir() and not file.is_symlink() else file.unlink()

    def command(self, name, body):
        self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n", 0o755)

    def python(self, version):
        self.command("python3", f"echo {version}; echo '{self.site}'")

    def package(self, name, version):
        for old in self.site.glob(f"{name}-*.dist-info"):
            shutil.rmtree(old)
        return self.write(self.site / f"{name}-{version}.dist-info/METADATA").parent

    def onnxruntime(self, module):
        self.write(self.site / "onnxruntime/__init__.py", "raise SystemExit('must not be imported')")
        self.write(self.site / "onnxruntime/capi/onnxruntime_pybind11_state.so", b"\x7fELF" + module)

    def output(self, seconds=20, as_ordinary_user=False):
        """Pipe the script to the shell, as ssh does."""
        applet = ["sh"] if self.shell == "busybox" else []
        done = subprocess.run(
            [shutil.which(self.shell), *applet, "-s", "--", self.root, str(seconds)],
            input=script().encode(),
            capture_output=True,
            env=self.env,
            cwd=self.root,
            user=NOBODY if as_ordinary_user and os.geteuid() == 0 else None,
            timeout=60,
            check=True,
        )
        assert done.stderr == b""
        return done.stdout.decode("ascii")

    def report(self, **how):
        return tidldiag.diagnose(self.output(**how))


def healthy_pc(root, shell="dash"):
    pc = Machine(root, shell, "x86_64", "3.10.12")
    pc.tools = root / "tools/J721E/tidl_tools"
    for name in TOOLS:
        pc.write(pc.tools / name, b"\x7fELF", 0o755)
    pc.link(pc.tools / "libvx_tidl_rt.so.1.0", "libvx_tidl_rt.so")
    pc.write(pc.tools / "device_config.cfg", "# The device\r\nDEVICE_NAME   = 0\r\nMSMCSIZE_KB = 7968\r\n")
    pc.write(pc.tools / "version.txt", "BRANCH=REL.TIDL.11.02.04.00\nCOMMIT_ID=0123abc\n")
    pc.write("proc/cpuinfo", "processor\t: 0\nflags\t\t: fpu sse2 fma avx avx2\n")
    shared_memory(pc, 4 << 20, 4 << 20)
    pc.env |= {"SOC": "am68pa", "TIDL_TOOLS_PATH": str(pc.tools), "LD_LIBRARY_PATH": f":/nowhere:{pc.tools}/"}
    return pc


def shared_memory(pc, size_kb, free_kb):
    pc.command("df", f"echo Filesystem 1024-blocks Used Available; echo shm {size_kb} 0 {free_kb} 0% /dev/shm")


def healthy_board(root, shell="dash", compatible="ti,j721e-sk\0ti,j721e\0", c7x="64800000.dsp"):
    board = Machine(root, shell, "aarch64", "3.12.4")
    board.write("proc/device-tree/compatible", compatible)
    for name in ("libtivision_apps.so.11.0.0", "libvx_tidl_rt.so", "libtidl_onnxrt_EP.so", "libtidl_tfl_delegate.so"):
        board.write(f"usr/lib/{name}", b"\x7fELF")
    board.write(HEADER, "#define TIDL_NET_VERSION  (0x20250429)\n")
    board.write("lib/firmware/vision_apps_eaik/vx_app_rtos_linux_c7x_1.out", b"\x7fELF")
    board.link("lib/firmware/c71_0-fw", "vision_apps_eaik/vx_app_rtos_linux_c7x_1.out")
    remote_core(board, 0, "41000000.r5f", "attached")
    remote_core(board, 1, "b034000.pru", "offline", has_endpoint=False)
    remote_core(board, 2, c7x, "running")
    heap = "carveout_edgeai" if "am62a" in compatible else "carveout_vision_apps"
    for device in (f"dma_heap/{heap}_shared-memories", "mem", "remoteproc0", "rpmsg_ctrl0"):
        board.write(f"dev/{device}", mode=0o666)
    return board


def remote_core(board, number, name, state, has_endpoint=True):
    """As in sysfs, the class and the bus hold links into the tree of devices."""
    core = board.root / f"sys/devices/platform/{name}/remoteproc/remoteproc{number}"
    for file, text in {"name": name, "state": state, "firmware": "c71_0-fw"}.items():
        board.write(core / file, f"{text}\n")
    board.link(f"sys/class/remoteproc/remoteproc{number}", core)
    endpoint = f"virtio{number}.rpmsg_chrdev.-1.13"
    device = board.write(core / f"rproc-virtio.{number}.auto/virtio{number}/{endpoint}/dst", "0xd").parent
    board.link(f"sys/bus/rpmsg/devices/{endpoint}", device)
    if not has_endpoint:
        board.remove(f"sys/bus/rpmsg/devices/{endpoint}")


def faults(report):
    return [(finding.severity, finding.rule) for finding in report.findings]


def details(report):
    return {detail.name: detail.text for run in report.runs for detail in run.details}


def assert_only_finding(machine, title, verdict, damage):
    damage(machine)
    report = machine.report()
    titles = [finding.title for finding in report.findings]
    assert (report.verdict, [title in whole for whole in titles]) == (verdict, [True]), titles

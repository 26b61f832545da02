import pytest
from machines import SHELLS, assert_only_finding, details, faults, healthy_pc, shared_memory


@pytest.fixture(params=SHELLS)
def pc(request, tmp_path):
    return healthy_pc(tmp_path, request.param)


def test_a_healthy_pc_is_ok_and_described(pc):
    report = pc.report()
    assert (report.verdict, report.findings, report.unrecognized) == ("ok", (), ())
    facts = {name: fact.values for name, fact in report.runs[0].context.items()}
    assert facts == {"host": ("pc",), "soc": ("j721e",), "sdk": ("11.2",), "tools": ("11_02_04_00",)}
    assert details(report)["runtimes"].startswith("onnxruntime 1.15.0 (TI's build)")


def test_every_fault_is_reported_at_once_in_the_order_to_fix_them(pc):
    pc.write("proc/cpuinfo", "flags\t\t: fpu sse2 avx\n")
    pc.python("3.12.3")
    pc.onnxruntime(b"CPUExecutionProvider")
    pc.package("numpy", "2.1.3")
    pc.remove(pc.tools / "tidl_model_import_onnx.so")
    (pc.tools / "ti_cnnperfsim.out").chmod(0o644)
    pc.command("ldd", "echo '\tlibyaml-cpp.so.0.7 => not found'")
    shared_memory(pc, 65536, 65536)
    pc.env |= {"SOC": "am62a", "LD_LIBRARY_PATH": "/usr/local/lib"}
    report = pc.report()
    assert report.verdict == "failed"
    assert [rule for severity, rule in faults(report) if severity == "error"] == [
        "host-cpu-lacks-features",
        "host-python-unsupported",
        "machine-onnxruntime-not-ti",
        "machine-numpy-too-new",
        "host-soc-variable-wrong",
        "host-tools-incomplete",
        "host-tools-not-executable",
        "host-library-path-wrong",
        "host-library-missing",
        "host-shared-memory-small",
    ]


def _other_tools_first(pc):
    old = pc.write("old tools/libvx_tidl_rt.so", "x").parent
    pc.env["LD_LIBRARY_PATH"] = f"{old}:{pc.tools}"


def _stock_tflite(pc):
    pc.write(pc.site / "tflite_runtime/__init__.py")
    pc.write(pc.package("tflite_runtime", "2.13.0") / "WHEEL", "Tag: cp310-cp310-manylinux2014_x86_64\n")


def _wheel_of_another_release(pc):
    url = "https://software-dl.ti.com/jacinto7/esd/tidl-tools/10_01_00_01/OSRT_TOOLS/onnxruntime_tidl.whl"
    pc.write(pc.package("onnxruntime_tidl", "1.15.0") / "direct_url.json", f'{{"url": "{url}"}}')


OLD_LIBRARY = 'echo "$1: /opt/conda/lib/libstdc++.so.6: version \\`GLIBCXX_3.4.30\' not found (required by $1)" >&2'
NO_GRAPHVIZ = "case $1 in *graphVis*) echo '\tlibcgraph.so.6 => not found' ;; esac"
ONE_FAULT = {
    "is Linux on aarch64": (
        "failed",
        lambda pc: pc.command("uname", "case $1 in -s) echo Linux;; *) echo aarch64;; esac"),
    ),
    "there is no `python3`": ("failed", lambda pc: pc.remove("bin/python3")),
    "is not installed in this Python": ("failed", lambda pc: pc.remove(pc.site / "onnxruntime")),
    "compiled module is missing": ("failed", lambda pc: pc.remove(pc.site / "onnxruntime/capi")),
    "in the same folder as TI's": ("degraded", lambda pc: pc.package("onnxruntime_gpu", "1.20.1")),
    "come with 1.15.0": ("failed", lambda pc: pc.package("onnxruntime_tidl", "1.14.0+10000005")),
    "downloaded for release `10_01_00_01`": ("degraded", _wheel_of_another_release),
    "tflite_runtime is not TI's build": ("degraded", _stock_tflite),
    "`SOC` is not set": ("degraded", lambda pc: pc.env.pop("SOC")),
    "`TIDL_TOOLS_PATH` is not set": ("failed", lambda pc: pc.env.pop("TIDL_TOOLS_PATH")),
    "which does not exist": ("failed", lambda pc: pc.remove(pc.tools)),
    "in its subfolder": ("failed", lambda pc: pc.env.update(TIDL_TOOLS_PATH=str(pc.tools.parent))),
    "holds none of TI's tools": ("failed", lambda pc: pc.env.update(TIDL_TOOLS_PATH=str(pc.site))),
    "is the relative path": ("degraded", lambda pc: pc.env.update(TIDL_TOOLS_PATH="tools/J721E/tidl_tools")),
    "no usable `libvx_tidl_rt.so.1.0`": ("failed", lambda pc: pc.link(pc.tools / "libvx_tidl_rt.so.1.0", "gone")),
    "no usable `libtidl_onnxrt_EP.so`": ("failed", lambda pc: pc.write(pc.tools / "libtidl_onnxrt_EP.so")),
    "no usable `libtidl_tfl_delegate.so`": ("degraded", lambda pc: pc.remove(pc.tools / "libtidl_tfl_delegate.so")),
    "old tools`, and not to those": ("failed", _other_tools_first),
    "lacks `GLIBCXX_3.4.30`": ("failed", lambda pc: pc.command("ldd", OLD_LIBRARY)),
    "cannot start without `libcgraph.so.6`": ("ok", lambda pc: pc.command("ldd", NO_GRAPHVIZ)),
    "has only 100 MB free": ("degraded", lambda pc: shared_memory(pc, 4 << 20, 102400)),
    "Linux refuses": ("failed", lambda pc: pc.command("ldd", "echo '\tnot a dynamic executable'; exit 1")),
    "has no `grep` command": ("unknown", lambda pc: pc.remove("bin/grep")),
    "has no `ldd`": ("unknown", lambda pc: pc.remove("bin/ldd")),
    '"cpu", because it could not be read': ("unknown", lambda pc: pc.remove("proc/cpuinfo")),
    '"Python", because the check failed': ("unknown", lambda pc: pc.command("python3", "exit 127")),
    '"/dev/shm", because it could not be read': ("unknown", lambda pc: pc.command("df", "exit 1")),
}


@pytest.mark.parametrize("title", ONE_FAULT)
def test_one_fault_gives_one_finding(pc, title):
    assert_only_finding(pc, title, *ONE_FAULT[title])


def test_older_tools_that_record_no_release_are_healthy(pc):
    pc.remove(pc.tools / "version.txt")
    report = pc.report()
    assert report.verdict == "ok"
    assert details(report)["release of the tools"].startswith("not known")


def test_the_contents_of_the_tools_outrank_the_name_of_their_folder(pc):
    pc.write(pc.tools / "device_config.cfg", "DEVICE_NAME = 1\nMSMCSIZE_KB = 2944\n")
    assert "are for J784S4" in pc.report().top.title


@pytest.fixture
def am62d_pc(pc):
    """TI's environment for AM62D has the ONNX Runtime from PyPI, and the tools inside the TVM wheel."""
    pc.remove(pc.site / "onnxruntime_tidl-1.15.0.dist-info")
    pc.onnxruntime(b"CPUExecutionProvider")
    pc.write(pc.site / "tvm/__init__.py")
    pc.tools = pc.write(pc.site / "tvm/3rdparty/x86_tidl_tools/AM62D/libvx_tidl_rt.so", b"\x7fELF").parent
    pc.env = {"PATH": pc.env["PATH"]}
    return pc


def test_the_environment_of_am62d_is_healthy(am62d_pc):
    am62d_pc.env |= {"SOC": "am62d", "TIDL_TOOLS_PATH": str(am62d_pc.tools), "LD_LIBRARY_PATH": str(am62d_pc.tools)}
    report = am62d_pc.report()
    assert (report.verdict, report.findings) == ("ok", ())


def test_am62d_without_its_variables_is_sent_to_its_own_script(am62d_pc):
    fixes = [found.causes[0].fixes[0].snippet for found in am62d_pc.report().findings]
    assert sorted(fixes) == ["export SOC=am62d", "source /path/to/edgeai-tidlrunner/devices/am62d_env.sh"]

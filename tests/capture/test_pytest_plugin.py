import pytest
from logs import FALLBACK

SUITE = f"""
import ctypes
import numpy, onnxruntime, pytest
from onnx import TensorProto, helper

def session():
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in "xy")
    graph = helper.make_graph([helper.make_node("MaxPool", ["x"], ["y"], "pool", kernel_shape=[3, 3])], "g", [x], [y])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=7)
    return onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

@pytest.mark.parametrize("size", [8, 9])
def test_six_axes(size):
    session().run(None, {{"x": numpy.zeros((1, 1, 1, 3, size, size), "float32")}})

def test_on_the_cpu():
    ctypes.CDLL(None).printf({FALLBACK.encode()!r})

def test_unrelated():
    assert "Graph verify failed" == "fine"
"""


@pytest.fixture
def run(pytester):
    pytester.makepyfile(test_models=SUITE)
    return pytester.runpytest_subprocess


@pytest.mark.parametrize("extra", [[], ["-n", "2"]], ids=["plain", "xdist"])
def test_a_real_failure_gets_advice_a_summary_and_a_report(run, pytester, extra):
    result = run("--tidldiag", "--tidldiag-html", "reports", *extra)
    result.assert_outcomes(failed=3, passed=1)
    result.stdout.fnmatch_lines(["*- tidldiag -*", "export TIDL_RT_ONNX_VARDIM=1", "*root causes*", "2 tests: a 6-D*"])
    assert len(list((pytester.path / "reports").glob("*.html"))) == 2


def test_a_fall_back_fails_only_when_asked(run):
    result = run("--tidldiag", "--tidldiag-fail-on-fallback", "-k", "cpu")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*fell back to the CPU*"])
    assert result.ret == 1


def test_it_is_inert_and_imports_nothing_without_its_option(pytester):
    pytester.makepyfile(
        """
        import sys
        def test_modules():
            ours = {module.__name__ for name, module in sys.modules.items() if name.startswith(("tidldiag", "lark"))}
            assert ours == {"tidldiag", "tidldiag.core", "tidldiag.core.version", "tidldiag.pytest_plugin"}
        """
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_a_raised_report_and_a_subprocesss_output_count_too(pytester):
    pytester.makepyfile(
        """
        import subprocess, tidldiag
        LOG = "Unsupported pooling size."
        def test_raised():
            tidldiag.diagnose(LOG).raise_for_failure()
        def test_child():
            subprocess.run("cat; exit 1", shell=True, input=LOG.encode(), capture_output=True, check=True)
        """
    )
    pytester.runpytest_subprocess("--tidldiag").stdout.fnmatch_lines(["2 tests: a 6-D*"])

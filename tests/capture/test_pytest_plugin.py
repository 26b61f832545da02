import pytest
from logs import FALLBACK, HEALTHY, pool_failure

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
    result.stdout.fnmatch_lines(["*- tidldiag -*", "cause (*): a TIDL subgraph*", "*root causes*", "2 tests: a 6-D*"])
    result.stdout.fnmatch_lines(["*passed in spite*--tidldiag-fail-on-fallback*", "*::test_on_the_cpu"])
    assert len(list((pytester.path / "reports").glob("*.html"))) == 3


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


TRAP = "[C7x_1 ] 207.5 s: Exception at 0x00000000b2a01234\n"
UNNOTICED = f"""
import os, pytest

@pytest.fixture
def board():
    yield
    os.write(1, {TRAP.encode()!r})

def test_garbage():
    os.write(1, {TRAP.encode()!r})

def test_closing(board):
    pass

def test_healthy():
    print({HEALTHY!r})
"""


@pytest.mark.parametrize("extra", [[], ["-n", "1"]], ids=["plain", "xdist"])
def test_a_failure_that_a_test_did_not_notice_is_flagged(pytester, extra):
    pytester.makepyfile(UNNOTICED)
    result = pytester.runpytest_subprocess("--tidldiag", *extra)
    result.assert_outcomes(passed=3)
    result.stdout.fnmatch_lines(["*passed in spite*--tidldiag-fail-on-error*", "2 tests: *C7x*", "*::test_closing"])


def test_a_failure_that_a_test_did_not_notice_fails_it_when_asked(pytester):
    pytester.makepyfile(UNNOTICED)
    result = pytester.runpytest_subprocess("--tidldiag-fail-on-error")
    result.assert_outcomes(passed=2, failed=1, errors=1)
    result.stdout.fnmatch_lines(["the test passed, but its output shows a failure"])


SUBTESTS = f"""
import ctypes, unittest

def check(model):
    if model == "printed":
        ctypes.CDLL(None).printf({TRAP.encode()!r})
    if model == "raised":
        raise RuntimeError({pool_failure("p")!r})
    assert model == "good"

class TestModels(unittest.TestCase):
    def test_unittest(self):
        for model in ("good", "printed", "raised"):
            with self.subTest(model=model):
                check(model)

def test_fixture(subtests):
    for model in ("good", "printed", "raised", "unrelated"):
        with subtests.test(model=model):
            check(model)
"""


@pytest.mark.skipif(pytest.version_tuple < (9,), reason="pytest reports subtests from release 9")
@pytest.mark.parametrize("extra", [[], ["-n", "1"]], ids=["plain", "xdist"])
def test_each_failed_subtest_gets_its_own_advice(pytester, extra):
    pytester.makepyfile(SUBTESTS)
    result = pytester.runpytest_subprocess("--tidldiag-html", "reports", *extra)
    assert result.stdout.str().count("- tidldiag -") == 4
    for cause, model in (("a 6-D", "raised"), ("*C7x", "printed")):
        tests = [f"*::{name} (model=*{model}*)" for name in ("test_unittest", "test_fixture")]
        result.stdout.fnmatch_lines([f"2 tests: {cause}*", *tests], consecutive=True)
    assert len(list((pytester.path / "reports").glob("*.html"))) == 4


def test_the_environment_names_the_default_rules(pytester, monkeypatch):
    monkeypatch.setenv("TIDLDIAG_RULES", "no-such-pack")
    pytester.runpytest_subprocess("--tidldiag").stderr.fnmatch_lines(["*no-such-pack*"])


@pytest.mark.parametrize("extra", [[], ["--tidldiag-no-redact"]])
def test_the_advice_in_a_junit_file_is_redacted(pytester, extra):
    pytester.makepyfile(f"def test_passes(): print({pool_failure('/home/zork/pool')!r})")
    pytester.runpytest("--tidldiag-fail-on-error", "--junitxml", "out.xml", *extra).assert_outcomes(failed=1)
    assert f"/home/{'zork' if extra else 'USER_1'}/pool" in (pytester.path / "out.xml").read_text()

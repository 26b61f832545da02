"""ONNX Runtime's part in a prediction, and what happens without it."""

import numpy as np
import pytest
from onnx_models import UNOPTIMIZED, chain, model_of, saved

import tidldiag
from tidldiag.evidence.model.onnx import runtime
from tidldiag.evidence.model.onnx.predictor import predict


def ops(model):
    prediction = predict(model)
    assert prediction.not_optimized is None
    return [node.op for node in prediction.graph.nodes]


def test_tidl_sees_the_graph_after_the_basic_optimizations():
    body = "a = Conv(x, w) b = BatchNormalization(a, c, c, c, c) same = Identity(b) y = Relu(same)"
    model = model_of(body, "float[1,32,8,8] x", "float[1,32,8,8] y", w=(32, 32, 1, 1), c=(32,))
    before = model.SerializeToString()
    assert ops(model) == ["Conv", "Relu"]
    assert len(predict(model, options=UNOPTIMIZED).graph.nodes) == 4
    assert model.SerializeToString() == before


def test_what_only_other_builds_rewrite_is_kept():
    assert ops(chain("Relu", "HardSwish")) == ["Relu", "HardSwish"]
    assert ops(model_of("a = MatMul(x, w) y = Add(a, b)", w=(8, 8), b=(8,))) == ["MatMul", "Add"]
    twice = model_of("a = Reshape(x, flat) b = Reshape(a, back) y = Relu(b)", flat=[1, 256], back=[1, 4, 8, 8])
    assert ops(twice) == ["Reshape", "Reshape", "Relu"]
    assert list(predict(twice).graph.outputs) == ["y"]


def test_a_transpose_stays_before_the_gathers_of_an_attention_block():
    body = """t = Transpose<perm=[2,0,3,1,4]>(x) q = Gather(t, zero) k = Gather(t, one)
              kt = Transpose<perm=[0,1,3,2]>(k) y = MatMul(q, kt)"""
    model = model_of(body, "float[1,6,2,4,8] x", "float[1,4,6,6] y", zero=np.array(0), one=np.array(1))
    assert ops(model)[0] == "Transpose"
    assert predict(model).partition.on_arm == {}


def test_a_small_constant_puts_the_nodes_in_depth_first_order():
    assert ops(model_of("a = Mul(x, c) b = Tanh(x) y = Add(a, b)", c=(4, 1, 1))) == ["Tanh", "Mul", "Add"]


def test_a_tensor_that_the_optimizations_create_has_no_shape():
    body = "a = Transpose<perm=[0,2,3,1]>(x) b = Relu(a) c = Tanh(b) y = Transpose<perm=[0,3,1,2]>(c)"
    assert {refusal.reason for refusal in predict(model_of(body)).partition.on_arm.values()} == {
        "shape-lost-in-optimization"
    }


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("raise ModuleNotFoundError(name='onnxruntime')", "is not installed"),
        ("raise ImportError('built for NumPy 1')", "built for NumPy 1"),
        ("import os; os._exit(139)", "crashed with status 139"),
        ("import time; time.sleep(60)", "did not finish"),
    ],
)
def test_trouble_in_the_child_does_not_lose_the_prediction(tmp_path, monkeypatch, source, says):
    (tmp_path / "packages").mkdir()
    (tmp_path / "packages" / "onnxruntime.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path / "packages")
    if "sleep" in source:
        monkeypatch.setattr(runtime, "SECONDS_TO_OPTIMIZE", 1)
    report = tidldiag.diagnose_file(saved(chain("Relu", "Identity", "Relu"), tmp_path))
    assert [node.op for node in report.runs[0].offload.on_arm] == ["Identity"]
    assert any(says in notice and "as it is stored" in notice for notice in report.notices)


def test_the_child_imports_from_neither_the_current_nor_the_models_folder(tmp_path, monkeypatch):
    for name in ("current", "models"):
        (tmp_path / name).mkdir()
        for module in ("onnxruntime", "json"):
            (tmp_path / name / f"{module}.py").write_text("raise SystemExit(9)")
    model = chain("Relu")
    monkeypatch.chdir(tmp_path / "current")
    monkeypatch.syspath_prepend("")
    monkeypatch.syspath_prepend(tmp_path / "models")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "current"))
    assert predict(model, tmp_path / "models").not_optimized is None


def test_a_graph_that_onnx_runtime_refuses_is_not_ok(tmp_path):
    model = model_of("y = Add(x, c)", infer=False, c=np.ones(3, np.float32))
    report = tidldiag.diagnose_file(saved(model, tmp_path))
    assert (report.verdict, report.top.rule) == ("degraded", "model-refused-by-onnxruntime")

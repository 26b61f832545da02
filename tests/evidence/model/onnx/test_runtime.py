import numpy as np
import pytest
from onnx_models import model_of

from tidldiag.evidence.model.onnx.runtime import NotRun, run_model

MODEL = model_of("a = Relu(x) y = Neg(a)", "float[2] x", "float[2] y")
SAMPLE = {"x": np.array([-1, 2], "float32")}


def test_each_sample_gets_its_outputs_or_its_error():
    good, bad = run_model(MODEL, [SAMPLE, {"x": np.zeros(3, "float32")}])
    np.testing.assert_equal(good, {"y": [0, -2]})
    assert "invalid dimensions" in bad


def test_inner_tensors_can_be_asked_for():
    np.testing.assert_equal(run_model(MODEL, [SAMPLE], tensors=["a", "y"]), [{"a": [0, 2], "y": [0, -2]}])


def test_an_invalid_model_is_refused():
    with pytest.raises(NotRun, match="cannot load the model") as failure:
        run_model(model_of("y = Add(x, c)", infer=False, c=np.ones(3, "float32")), [])
    assert failure.value.obstacle == "refused"

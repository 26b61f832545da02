"""Builds models that `tidldiag fix` can rewrite, and runs them."""

import numpy as np
import onnx
import onnx_models
import onnxruntime
import pytest

from tidldiag.repair.draft import Draft
from tidldiag.repair.inference import inferred
from tidldiag.repair.samples import seeded_samples

_LAST_OPSET = 19 if onnxruntime.__version__.startswith("1.15") else 21
OPSETS = [opset for opset in (11, 13, 18, 21) if opset <= _LAST_OPSET]
every_opset = pytest.mark.parametrize("opset", OPSETS)
END = 2**63 - 1
POOL = "MaxPool<kernel_shape=[5,5], pads=[2,2,2,2]>"


def model_of(body, inputs="float[1,4,8,8] x", outputs="y", opset=17, **constants):
    """`outputs` has only names. Shape inference gives their types."""
    declared = ", ".join(f"float[1] {name}" for name in outputs.split())
    model = onnx_models.model_of(body, inputs, declared, opset, infer=False, **constants)
    for value in model.graph.output:
        value.ClearField("type")
    return onnx.shape_inference.infer_shapes(model)


def weights(*shape):
    return np.random.default_rng(1).normal(size=shape)


def conv(kernel, attributes="", shape="1,4,8,8", group=1, opset=17):
    listed = ", ".join(filter(None, [f"kernel_shape={kernel}, group={group}", attributes]))
    constants = {"w": weights(4, 4 // group, *kernel), "b": weights(4)}
    return model_of(f"y = Conv<{listed}>(x, w, b)", f"float[{shape}] x", opset=opset, **constants)


def pooled(inputs="float[1,4,8,8] x", last="Relu"):
    """One MaxPool cuts it in two."""
    body = f"stem = Conv<kernel_shape=[1,1]>(x, w) pool = {POOL}(stem) y = {last}(pool)"
    return model_of(body, inputs, w=weights(4, 4, 1, 1))


def outputs_of(model, sample):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    return session.run(None, sample)


def assert_equivalent(old, new, tolerance=0.0):
    onnx.checker.check_model(new, full_check=True)
    assert (new.ir_version, new.opset_import) == (old.ir_version, old.opset_import)
    assert [value.name for value in new.graph.output] == [value.name for value in old.graph.output]
    for sample in seeded_samples(new.graph):
        for expected, actual in zip(outputs_of(old, sample), outputs_of(new, sample), strict=True):
            assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
            np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)


def rewritten(model, rewrite, tolerance=0.0):
    """Apply one rewrite to every node of its operators, whatever it gains. Return None if it declines them all."""
    draft = Draft(inferred(model))
    nodes = [node for node in draft.graph.order if node.op in rewrite.operators]
    assert nodes
    if not [node for node in nodes if draft.replace(node, rewrite)]:
        return None
    new = draft.finished()
    assert new.graph.input == model.graph.input
    assert_equivalent(model, new, tolerance)
    return new


def operators(model):
    return [node.op_type for node in model.graph.node]

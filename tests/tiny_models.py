"""Tiny ONNX models, most of them broken on purpose."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

SHAPE = [1, 16, 8, 8]
node = helper.make_node


def tensor(name, shape=SHAPE, element=TensorProto.FLOAT):
    return helper.make_tensor_value_info(name, element, shape)


def model(nodes, inputs=None, *, output=None, constants=None, declared=(), opset=11, ir=7, domain=None):
    """The input is `images` unless given, and the output is `out`."""
    weights = [numpy_helper.from_array(np.asarray(value), name) for name, value in (constants or {}).items()]
    inputs, outputs = inputs or [tensor("images")], [output or tensor("out", None)]
    graph = helper.make_graph(nodes, "tiny", inputs, outputs, weights, value_info=declared)
    opsets = [helper.make_opsetid("", opset), *([helper.make_opsetid(domain, 1)] if domain else [])]
    return helper.make_model(graph, opset_imports=opsets, ir_version=ir)


def identity(shape=SHAPE, element=TensorProto.FLOAT, **options):
    return model([node("Identity", ["images"], ["out"], "copy")], [tensor("images", shape, element)], **options)


def pool(kernel, source="edge", target="out"):
    size = {"kernel_shape": [kernel] * 2, "pads": [kernel // 2] * 4}
    return node("MaxPool", [source], [target], f"pool{kernel}", **size)


def after_boundary(*nodes, declared=SHAPE, **options):
    """Stand in for a TIDL subgraph: `edge` is declared 4-D, and arrives with the shape that is fed as `arrives`."""
    inputs = [tensor("images"), tensor("arrives", ["rank"], TensorProto.INT64)]
    subgraph = node("Reshape", ["images", "arrives"], ["edge"], "subgraph")
    return model([subgraph, *nodes], inputs, declared=[tensor("edge", declared)], **options)


def feed(shape=SHAPE, dtype="float32"):
    return {"images": np.random.default_rng(0).normal(0, 20, shape).astype(dtype)}


def arriving(*shape):
    return {**feed(), "arrives": np.array(shape, "int64")}

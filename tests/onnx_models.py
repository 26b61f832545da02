"""Builds small ONNX models for the tests, from ONNX's text syntax."""

import numpy as np
import onnx
from onnx import numpy_helper, parser

UNOPTIMIZED = {"graph_optimization_level": "ORT_DISABLE_ALL"}


def model_of(body, inputs="float[1,4,8,8] x", outputs="float[1,4,8,8] y", opset=17, infer=True, **constants):
    """Each node is named after its first output. A constant is an array, a list, or the shape of weights as a tuple."""
    model = parser.parse_model(
        f'<ir_version: 8, opset_import: ["": {opset}]> test ({inputs}) => ({outputs}) {{{body}}}'
    )
    for node in model.graph.node:
        node.name = node.output[0]
    for name, value in constants.items():
        array = np.full(value, 0.5, np.float32) if isinstance(value, tuple) else np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        model.graph.initializer.append(numpy_helper.from_array(array, name))
    return onnx.shape_inference.infer_shapes(model) if infer else model


def one_node(call, shape="1,4,8,8", opset=17, **constants):
    """`call` reads `x`. It stands between two Relu nodes, so that it is at no end of the model."""
    body = f"x = Relu(first) node = {call} last = Relu(node)"
    model = model_of(body, f"float[{shape}] first", "float[1] last", opset, infer=False, **constants)
    model.graph.output[0].ClearField("type")
    return onnx.shape_inference.infer_shapes(model)


def chain(*ops):
    """Operators of one input in a row, named n0, n1 and so on; the last is `y`."""
    names = ["x", *(f"n{number}" for number in range(len(ops) - 1)), "y"]
    return model_of(" ".join(f"{out} = {op}({source})" for op, source, out in zip(ops, names, names[1:], strict=False)))


def sum_of_inputs(count):
    """As many nodes as inputs, all in one subgraph."""
    adds = " ".join(f"s{n} = Add(s{n - 1}, in{n})" for n in range(1, count))
    inputs = ", ".join(f"float[1,4,8,8] in{n}" for n in range(count))
    return model_of(f"s0 = Relu(in0) {adds}", inputs, f"float[1,4,8,8] s{count - 1}")


def layer_norm(opset):
    mean = "ReduceMean({}, last)" if opset >= 18 else "ReduceMean<axes=[-1]>({})"
    body = f"""a = Tanh(x) mean = {mean.format("a")} centred = Sub(a, mean) square = Pow(centred, two)
        variance = {mean.format("square")} safe = Add(variance, tiny) root = Sqrt(safe) y = Div(centred, root)"""
    return model_of(body, opset=opset, last=[-1], two=2.0, tiny=1e-5)


def pool_between_convs():
    body = """stem = Conv<kernel_shape=[3,3], pads=[1,1,1,1]>(x, w)
        pool = MaxPool<kernel_shape=[5,5], pads=[2,2,2,2]>(stem)
        y = Conv<kernel_shape=[3,3], pads=[1,1,1,1]>(pool, w)"""
    return model_of(body, w=(4, 4, 3, 3))


def with_sparse_weights(model):
    """Store the first initializer as a sparse one that lists every value."""
    dense = model.graph.initializer.pop(0)
    values = numpy_helper.to_array(dense).ravel()
    parts = numpy_helper.from_array(values, dense.name), numpy_helper.from_array(np.arange(values.size))
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(*parts, dense.dims))
    return model


def saved(model, folder, name="model.onnx"):
    path = folder / name
    path.write_bytes(model.SerializeToString())
    return path

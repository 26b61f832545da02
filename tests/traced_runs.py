"""Writes what a traced run leaves: a model, artifacts, traces and an input. Quantization is imitated in ONNX."""

import struct
from unittest import mock

import numpy as np
import onnx
import onnxruntime
from artifact_folders import descriptor, metadata, network, write_folder
from onnx import TensorProto, helper, numpy_helper

import tidldiag
from tidldiag.evidence.model.onnx import runtime
from tidldiag.evidence.traces.measuring import measure

KNOWN_LAYOUT, UNKNOWN_LAYOUT = 0x20251208, 0x20250821
SIDE = 16


class Net:
    """A chain of layers from `image`, with 3 channels, to `features`, with 4."""

    def __init__(self, side=SIDE, seed=0):
        self.random, self.side = np.random.default_rng(seed), side
        self.nodes, self.weights, self.last, self.channels = [], [], "image", 3

    def add(self, op, name, *inputs, output=None, **attributes):
        """Add a node that reads the last tensor, and then `inputs`, each a name or an array."""
        names = [each if isinstance(each, str) else f"{name}.{n}" for n, each in enumerate(inputs)]
        self.weights += [numpy_helper.from_array(a, n) for n, a in zip(names, inputs, strict=True) if n is not a]
        self.nodes.append(helper.make_node(op, [self.last, *names], [output or f"{name}_out"], name, **attributes))
        self.last = self.nodes[-1].output[0]
        return self

    def conv(self, name, channels=8, kernel=3, stride=1, gains=1, input_gains=1, relu=True, output=None):
        shape = (channels, self.channels, kernel, kernel)
        weights = self.random.standard_normal(shape) * np.sqrt(2 / np.prod(shape[1:]))
        weights *= np.reshape(gains, (-1, 1, 1, 1)) * np.reshape(input_gains, (1, -1, 1, 1))
        settings = {"kernel_shape": [kernel] * 2, "pads": [kernel // 2] * 4, "strides": [stride] * 2}
        self.add("Conv", name, weights.astype(np.float32), output=output, **settings).channels = channels
        return self.add("Relu", f"{name}_relu") if relu else self

    def head(self, **settings):
        return self.conv("head", 4, 1, relu=False, output="features", **settings).model()

    def model(self):
        image = helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 3, self.side, self.side])
        graph = helper.make_graph(self.nodes, "net", [image], [onnx.ValueInfoProto(name=self.last)], self.weights)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
        return onnx.shape_inference.infer_shapes(model)


def plain_model(seed=0, gains=1):
    """`gains` scale the channels of the layer `b`, and the next layer undoes them."""
    return Net(seed=seed).conv("a").conv("b", gains=gains).conv("c", input_gains=1 / np.array(gains)).head()


def picture(side=SIDE, seed=1):
    return np.random.default_rng(seed).standard_normal((1, 3, side, side), dtype=np.float32)


def session_of(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def diagnose(*paths):
    """Diagnose without starting a child process, which would take most of a test's time."""

    def call(function, argument, folder, on_progress):
        return measure(argument, lambda model: session_of(onnx.ModelProto.FromString(model)), on_progress)

    with mock.patch.object(runtime, "call_with_runtime", call):
        return tidldiag.diagnose_file(*paths, options={"graph_optimization_level": "ORT_DISABLE_ALL"})


def _tensors(model, nodes, names, image):
    graph = helper.make_graph(
        nodes, "traced", model.graph.input, [onnx.ValueInfoProto(name=name) for name in names], model.graph.initializer
    )
    traced = helper.make_model(graph, opset_imports=model.opset_import, ir_version=8)
    return session_of(traced).run(None, {"image": image})


def _quantized(model, names, scales):
    """Return the nodes with each traced tensor's levels, as `<name>/levels`, between its producer and its readers."""

    def constant(name, value):
        return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(np.array(value, np.float32)))

    def rounding(name):
        return [
            constant(f"{name}/scale", scales[name]),
            helper.make_node("Mul", [name, f"{name}/scale"], [f"{name}/scaled"]),
            helper.make_node("Round", [f"{name}/scaled"], [f"{name}/whole"]),
            helper.make_node("Clip", [f"{name}/whole", "lowest", "highest"], [f"{name}/levels"]),
            helper.make_node("Div", [f"{name}/levels", f"{name}/scale"], [f"{name}/rounded"]),
        ]

    nodes = [constant("lowest", -128), constant("highest", 127), *rounding("image")]
    for node in model.graph.node:
        nodes.append(onnx.NodeProto.FromString(node.SerializeToString()))
        nodes[-1].input[:] = [f"{name}/rounded" if name in names else name for name in node.input]
        nodes += rounding(node.output[0]) if node.output[0] in names else []
    return nodes


def _network_file(scales, version, style):
    """The offsets are written out here, and not taken from the product's tables."""
    data = bytearray(network(version, device=1, slots=4, style=style, layers=len(scales) + 1))
    data += bytes(1848 * len(scales))
    struct.pack_into("<I", data, 112 + 16 * 3 + 8, len(data) - 12_000)
    for layer, scale in enumerate(scales):
        struct.pack_into("<ii24xfi", data, 1876 + 1848 * layer, layer, 1, scale, 0)
    return bytes(data)


def write_run(
    folder,
    model,
    *,
    image=None,
    received=None,
    calibration=None,
    computed_as=None,
    floats=True,
    version=KNOWN_LAYOUT,
    style=2,
    split_at=None,
):
    """Return the paths of the model, the artifacts, the traces and the input.

    TIDL gets `received`, is calibrated on `calibration` and computes `computed_as`. A second subgraph reads `split_at`.
    """
    side = model.graph.input[0].type.tensor_type.shape.dim[3].dim_value
    image = picture(side) if image is None else image
    fused = {node.input[0] for node in model.graph.node if node.op_type == "Relu"}
    names = ["image", *(node.output[0] for node in model.graph.node if node.output[0] not in fused)]
    calibration = image if calibration is None else calibration
    ranges = [calibration, *_tensors(model, model.graph.node, names[1:], calibration)]
    scales = {name: float(np.float32(127 / abs(values).max())) for name, values in zip(names, ranges, strict=True)}
    computed, received = computed_as or model, image if received is None else np.ascontiguousarray(received)
    levels = _tensors(computed, _quantized(computed, names, scales), [f"{name}/levels" for name in names], received)
    tensors = dict(zip(names, levels, strict=True))
    subgraphs = [names[: names.index(split_at) + 1], names[names.index(split_at) :]] if split_at else [names]
    files = {"allowedNode.txt": f"{len(subgraphs)}\n", "onnxrtMetaData.txt": f"numGraphNodes={len(model.graph.node)}\n"}
    traces = {}
    for number, layers in enumerate(subgraphs):
        stem, rows = f"subgraph_{number}", [*enumerate(layers), (0, layers[0])]
        nodes = [n for n, node in enumerate(model.graph.node) if node.output[0] in layers[1:]]
        files["allowedNode.txt"] += "".join(f"{word}\n" for word in (len(nodes), *nodes))
        files["onnxrtMetaData.txt"] += metadata(number, layers[-1])
        files[f"{stem}_tidl_net.bin"] = _network_file([scales[name] for name in layers], version, style)
        files[f"{stem}_tidl_io_1.bin"] = descriptor(378392, layers[-1], tensors[layers[-1]].shape[-1], len(layers) - 1)
        listed = "".join(f"{index} {data_id} {name} \n" for index, (data_id, name) in enumerate(rows))
        files[f"tempDir/{stem}_tidl_net.bin.layer_info.txt"] = listed
        for layer, name in enumerate(layers):
            _, channels, height, width = tensors[name].shape
            trace = f"tidl_trace_{stem}_{layer:04}_0001_0001_00001_{channels:05}_{width:05}x{height:05}"
            traces[f"{trace}.y"] = tensors[name].astype(np.int8).tobytes()
            traces[f"{trace}_float.bin"] = (tensors[name] / np.float32(scales[name])).tobytes() if floats else None
    write_folder(folder / "artifacts", files)
    write_folder(folder / "traces", traces)
    onnx.save(model, folder / "model.onnx")
    np.save(folder / "input.npy", image)
    return [folder / name for name in ("model.onnx", "artifacts", "traces", "input.npy")]

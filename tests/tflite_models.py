"""Writes small TFLite models for the tests."""

import flatbuffers
import numpy as np
import tflite

# The table of options of each operator that needs one.
OPTIONS = {
    **{op: op.title().replace("_", "") for op in ("ADD", "SUB", "MUL", "DIV", "SOFTMAX", "CONCATENATION", "PACK")},
    **{op: op.title().replace("_", "") for op in ("FULLY_CONNECTED", "TRANSPOSE_CONV", "STRIDED_SLICE", "ARG_MAX")},
    **{op: op.title().replace("_", "") for op in ("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR", "LEAKY_RELU")},
    **{op: op.title().replace("_", "") for op in ("DEPTH_TO_SPACE", "SPACE_TO_DEPTH", "SQUEEZE", "SPLIT")},
    "CONV_2D": "Conv2D",
    "DEPTHWISE_CONV_2D": "DepthwiseConv2D",
    "MAX_POOL_2D": "Pool2D",
    "AVERAGE_POOL_2D": "Pool2D",
    "MEAN": "Reducer",
}
SAME, VALID = tflite.Padding.SAME, tflite.Padding.VALID


class Model:
    """A graph under construction. A tensor is its index, and each method that adds a node returns its output."""

    def __init__(self, shape=(1, 16, 16, 8), dtype="float32", **extra):
        self.tensors, self.nodes, self.inputs = [], [], []
        self.random = np.random.default_rng(0)
        self.x = self.input(shape, dtype, **extra)

    def tensor(self, shape, dtype="float32", name=None, data=None, scale=None):
        name = f"t{len(self.tensors)}" if name is None else name
        self.tensors.append({"shape": list(shape), "dtype": dtype, "name": name, "data": data, "scale": scale})
        return len(self.tensors) - 1

    def input(self, shape, dtype="float32", **extra):
        self.inputs.append(self.tensor(shape, dtype, **extra))
        return self.inputs[-1]

    def constant(self, values, dtype="int32", **extra):
        values = np.asarray(values, dtype)
        return self.tensor(values.shape, dtype, data=values.tobytes(), **extra)

    def weights(self, *shape, dtype="float32"):
        return self.constant(self.random.normal(0, 0.3, shape), dtype)

    def shape(self, tensor):
        return self.tensors[tensor]["shape"]

    def op(self, op, *inputs, shape=None, dtype="float32", name=None, scale=None, outputs=1, **options):
        """`options` go by the schema's names, such as `StrideH`. An `op` that TFLite lacks is a custom one."""
        shape = self.shape(inputs[0]) if shape is None else shape
        made = [self.tensor(shape, dtype, None if number else name, scale=scale) for number in range(outputs)]
        self.nodes.append((op, inputs, made, options))
        return made[0]

    def window(self, op, x, kernel, stride, padding, channels, *inputs, dilation=1, **options):
        (batch, *sizes, _), kernel, stride = self.shape(x), np.broadcast_to(kernel, 2), np.broadcast_to(stride, 2)
        reach = (kernel - 1) * dilation * (padding == VALID)
        shape = [batch, *(-((reach - sizes) // stride)).tolist(), channels]
        options |= {"StrideH": int(stride[0]), "StrideW": int(stride[1]), "Padding": padding}
        if "POOL" in op:
            options |= {"FilterHeight": int(kernel[0]), "FilterWidth": int(kernel[1])}
        else:
            options |= {"DilationHFactor": dilation, "DilationWFactor": dilation}
        return self.op(op, x, *inputs, shape=shape, **options)

    def conv(self, x, kernel=3, stride=1, padding=SAME, channels=8, weights=None, **options):
        weights = weights or self.weights(channels, *np.broadcast_to(kernel, 2), self.shape(x)[-1])
        return self.window("CONV_2D", x, kernel, stride, padding, channels, weights, self.weights(channels), **options)

    def depthwise(self, x, kernel=3, stride=1, padding=SAME, multiplier=1, **options):
        channels = self.shape(x)[-1] * multiplier
        constants = self.weights(1, *np.broadcast_to(kernel, 2), channels), self.weights(channels)
        options = {"DepthMultiplier": multiplier, **options}
        return self.window("DEPTHWISE_CONV_2D", x, kernel, stride, padding, channels, *constants, **options)

    def pool(self, x, kernel=2, stride=2, padding=VALID, op="MAX_POOL_2D", **options):
        return self.window(op, x, kernel, stride, padding, self.shape(x)[-1], **options)

    def deconv(self, x, kernel=2, padding=SAME, bias=False, **options):
        batch, *sizes, channels = self.shape(x)
        shape = [batch, *(2 * size + (padding == VALID) * (kernel - 2) for size in sizes), channels]
        inputs = [self.constant(shape), self.weights(channels, kernel, kernel, channels), x]
        inputs += [self.weights(channels)] if bias else []
        return self.op("TRANSPOSE_CONV", *inputs, shape=shape, StrideH=2, StrideW=2, Padding=padding, **options)

    def dense(self, x, units=10, **options):
        *outer, width = self.shape(x)
        constants = self.weights(units, width), self.weights(units)
        return self.op("FULLY_CONNECTED", x, *constants, shape=[*outer, units], KeepNumDims=True, **options)

    def reshape(self, x, *shape):
        shape = np.empty(self.shape(x), bool).reshape(shape).shape
        return self.op("RESHAPE", x, self.constant(shape), shape=shape)

    def transpose(self, x, *order):
        return self.op("TRANSPOSE", x, self.constant(order), shape=[self.shape(x)[axis] for axis in order])

    def concat(self, *inputs, axis=-1):
        shape = np.concatenate([np.empty(self.shape(x), bool) for x in inputs], axis).shape
        return self.op("CONCATENATION", *inputs, shape=shape, Axis=axis)

    def mean(self, x, *axes, keep=True):
        shape = np.empty(self.shape(x), bool).any(axes, keepdims=keep).shape
        return self.op("MEAN", x, self.constant(axes), shape=shape, KeepDims=keep)

    def pad(self, x, pads, dtype="int32"):
        shape = [size + sum(pair) for size, pair in zip(self.shape(x), pads, strict=True)]
        return self.op("PAD", x, self.constant(pads, dtype), shape=shape)

    def slice(self, x, begin, end, steps=None, **options):
        steps = steps or [1] * len(begin)
        shape = np.empty(self.shape(x), bool)[tuple(map(slice, begin, end, steps))].shape
        return self.op("STRIDED_SLICE", x, *map(self.constant, (begin, end, steps)), shape=shape, **options)

    def resize(self, x, *size, op="RESIZE_BILINEAR", **options):
        batch, *_, channels = self.shape(x)
        options = {"HalfPixelCenters": True, **options}
        return self.op(op, x, self.constant(size), shape=[batch, *size, channels], **options)

    def ssd(self, *features, anchor_grids=None):
        """Add the heads and the detection operator of an SSD with two classes and one anchor for each cell."""
        boxes = self.concat(*(self.reshape(self.conv(x, channels=4), 1, -1, 4) for x in features), axis=1)
        scores = self.concat(*(self.reshape(self.conv(x, channels=3), 1, -1, 3) for x in features), axis=1)
        grids = anchor_grids or [self.shape(x)[1] for x in features]
        anchors = [[(y + 0.5) / n, (x + 0.5) / n, 0.2, 0.2] for n in grids for y in range(n) for x in range(n)]
        inputs = boxes, self.op("LOGISTIC", scores), self.constant(anchors, "float32")
        return self.op("TFLite_Detection_PostProcess", *inputs, shape=[], outputs=4)

    def save(self, path):
        path.write_bytes(self.to_bytes())
        return path

    def to_bytes(self):
        """Each tensor that a node makes and no node reads is an output."""
        writer = _Writer()
        buffers = [writer.table("Buffer")]
        tensors = []
        for tensor in self.tensors:
            fields = {"Shape": writer.numbers(tensor["shape"]), "Name": writer.CreateString(tensor["name"])}
            if tensor["data"] is not None:
                fields["Buffer"] = len(buffers)
                writer.Prep(16, len(tensor["data"]))
                buffers.append(writer.table("Buffer", Data=writer.CreateByteVector(tensor["data"])))
            if tensor["scale"]:
                scale, zero = writer.numbers([tensor["scale"]], "float32"), writer.numbers([0], "int64")
                fields["Quantization"] = writer.table("QuantizationParameters", Scale=scale, ZeroPoint=zero)
            tensors.append(writer.table("Tensor", Type=getattr(tflite.TensorType, tensor["dtype"].upper()), **fields))
        ops = list(dict.fromkeys(op for op, *_ in self.nodes))
        operators = [writer.operator(ops.index(node[0]), *node) for node in self.nodes]
        read = {tensor for _, inputs, *_ in self.nodes for tensor in inputs}
        graph = writer.table(
            "SubGraph",
            Tensors=writer.tables(tensors),
            Operators=writer.tables(operators),
            Inputs=writer.numbers(self.inputs),
            Outputs=writer.numbers([tensor for *_, made, _ in self.nodes for tensor in made if tensor not in read]),
        )
        parts = {"OperatorCodes": list(map(writer.code, ops)), "Subgraphs": [graph], "Buffers": buffers}
        root = writer.table("Model", Version=3, **{name: writer.tables(part) for name, part in parts.items()})
        writer.Finish(root, b"TFL3")
        return bytes(writer.Output())


def with_node(build):
    """A model with the nodes that `build(model, its input)` adds."""
    model = Model()
    build(model, model.x)
    return model


def mixed_network():
    """A small graph with most kinds of options and constants, whose HARD_SWISH divides it into two subgraphs."""
    model = Model((1, 4, 4, 2))
    stem = model.conv(model.pad(model.x, [[0, 0], [1, 1], [1, 1], [0, 0]]), padding=VALID, channels=2, name="stem")
    act = model.op("HARD_SWISH", model.depthwise(stem), name="act")
    joined = model.concat(model.resize(model.pool(act), 4, 4), model.slice(act, [0, 0, 0, 1], [1, 4, 4, 2]))
    model.op("SOFTMAX", model.dense(model.mean(joined, 1, 2, keep=False), 2), Beta=1.0, name="scores")
    return model


class _Writer(flatbuffers.Builder):
    def __init__(self):
        super().__init__(1024)

    def table(self, kind, **fields):
        getattr(tflite, f"{kind}Start")(self)
        for name, value in fields.items():
            getattr(tflite, f"{kind}Add{name}")(self, value)
        return getattr(tflite, f"{kind}End")(self)

    def numbers(self, values, dtype="int32"):
        return self.CreateNumpyVector(np.array(values, dtype))

    def tables(self, offsets):
        self.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            self.PrependUOffsetTRelative(offset)
        # FlatBuffers 1.12, which TI pins, wants the length again.
        return self.EndVector(*[len(offsets)][: not hasattr(self, "vectorNumElems")])

    def code(self, op):
        code = getattr(tflite.BuiltinOperator, op, tflite.BuiltinOperator.CUSTOM)
        custom = {"CustomCode": self.CreateString(op)} if code == tflite.BuiltinOperator.CUSTOM else {}
        return self.table("OperatorCode", BuiltinCode=code, DeprecatedBuiltinCode=min(code, 127), **custom)

    def operator(self, index, op, inputs, outputs, options):
        fields = {"OpcodeIndex": index, "Inputs": self.numbers(inputs), "Outputs": self.numbers(outputs)}
        if op in OPTIONS:
            kind = f"{OPTIONS[op]}Options"
            options = {name: self.numbers(v) if isinstance(v, list) else v for name, v in options.items()}
            fields["BuiltinOptions"] = self.table(kind, **options)
            fields["BuiltinOptionsType"] = getattr(tflite.BuiltinOptions, kind)
        elif "custom" in options:
            fields["CustomOptions"] = self.CreateByteVector(options["custom"])
        return self.table("Operator", **fields)

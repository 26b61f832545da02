"""Measures the cost of a prediction, on Linux: python benchmarks/models.py

Run it with a Python that has tidldiag, onnx, onnxruntime and tflite. It exits with 1 if a target is missed.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from run import TIDLDIAG, measure

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from tflite_models import SAME, Model

OPEN = "import sys, onnxruntime; onnxruntime.InferenceSession(sys.argv[1], providers=['CPUExecutionProvider'])"
MOST_TIMES_OPENING = 3
MOST_GROWTH = 12  # For ten times the nodes.
REPEATS = 5


def write_network(path, blocks, channels):
    """Residual blocks of 4 nodes. Every fiftieth ends in a MaxPool that TIDL refuses."""
    random = np.random.default_rng(0)
    nodes, weights, last = [], [], "x"
    for block in range(blocks):
        conv, act, add, pool = (f"{part}{block}" for part in ("conv", "act", "add", "pool"))
        values = random.standard_normal((channels, channels, 3, 3), dtype=np.float32)
        weights.append(numpy_helper.from_array(values, f"weights{block}"))
        half = 2 if block % 50 == 25 else 1
        nodes += [
            helper.make_node("Conv", [last, weights[-1].name], [conv], conv, kernel_shape=[3, 3], pads=[1] * 4),
            helper.make_node("Relu", [conv], [act], act),
            helper.make_node("Add", [act, last], [add], add),
            helper.make_node("MaxPool", [add], [pool], pool, kernel_shape=[2 * half + 1] * 2, pads=[half] * 4),
        ]
        last = pool
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, channels, 14, 14])] for name in ("x", last)]
    graph = helper.make_graph(nodes, "residual", *ends, weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.save(onnx.shape_inference.infer_shapes(model), path)
    return path


def write_tflite_network(path, blocks, channels):
    """The same network for TFLite."""
    model = Model((1, 14, 14, channels))
    last = model.x
    for block in range(blocks):
        added = model.op("ADD", model.op("RELU", model.conv(last, channels=channels)), last)
        last = model.pool(added, 5 if block % 50 == 25 else 3, 1, SAME)
    return model.save(path)


def predict(path, nodes):
    usage = measure([*TIDLDIAG, "--format", "json", path])
    report = json.loads(usage.output)
    assert report["runs"][0]["offload"]["total"] == nodes
    assert len(report["notices"]) == 1, report["notices"]  # A second one says that the graph was not optimized.
    return usage


def large(folder):
    path = write_network(folder / "large.onnx", blocks=43, channels=256)
    predict(path, 172)
    pairs = [(predict(path, 172), measure([sys.executable, "-c", OPEN, path])) for _ in range(REPEATS)]
    cpu = statistics.median(ours.cpu / theirs.cpu for ours, theirs in pairs)
    wall = statistics.median(ours.wall / theirs.wall for ours, theirs in pairs)
    ours, theirs = pairs[-1]
    print(
        f"{path.stat().st_size / 1e6:.0f} MB: {ours.cpu:.2f} s of CPU and {ours.mib:.0f} MiB; opening it takes "
        f"{theirs.cpu:.2f} s and {theirs.mib:.0f} MiB; {cpu:.1f} times the CPU, {wall:.1f} times the wall time"
    )
    return cpu <= MOST_TIMES_OPENING


def scaling(folder):
    seconds = {}
    for nodes in (4, 1_000, 10_000):
        path = write_network(folder / f"{nodes}.onnx", blocks=nodes // 4, channels=4)
        seconds[nodes] = min(predict(path, nodes).cpu for _ in range(3))
        print(f"{nodes:,} nodes: {seconds[nodes]:.2f} s of CPU")
    growth = seconds[10_000] / seconds[1_000]
    each = [1e6 * (seconds[nodes] - seconds[4]) / nodes for nodes in (1_000, 10_000)]
    print(f"{growth:.1f} times as long for 10 times the nodes; {each[0]:.0f} and {each[1]:.0f} microseconds a node")
    return growth <= MOST_GROWTH


def tflite(folder):
    """Compare each TFLite model with the ONNX one of the same size that `large` or `scaling` has written."""
    ratios = []
    for name, nodes, channels in (("large", 172, 256), ("4", 4, 4), ("10000", 10_000, 4)):
        path = write_tflite_network(folder / f"{name}.tflite", nodes // 4, channels)
        pairs = [(predict(path, nodes), predict(path.with_suffix(".onnx"), nodes)) for _ in range(3)]
        ratios.append(statistics.median(ours.cpu / theirs.cpu for ours, theirs in pairs))
        ours, theirs = pairs[-1]
        print(
            f"TFLite, {nodes:,} nodes and {path.stat().st_size / 1e6:.0f} MB: {ours.cpu:.2f} s of CPU and "
            f"{ours.mib:.0f} MiB, against {theirs.mib:.0f} MiB for ONNX; {ratios[-1]:.2f} times the CPU of ONNX"
        )
    return max(ratios) <= 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        sys.exit(not all([large(folder), scaling(folder), tflite(folder)]))

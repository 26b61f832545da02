"""Measures the cost of finding the layer that loses accuracy, on Linux: python benchmarks/traces.py

Run it with a Python that has tidldiag, onnx and onnxruntime. It exits with 1 if a target is missed.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from run import TIDLDIAG, measure

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from traced_runs import Net, picture, session_of, write_run

SIDE, CHANNELS = 512, 32
MOST_INFERENCES = 100
MOST_MEMORY_GROWTH = 1.25  # For four times the traces.


def residual_network(layers):
    """Blocks of three layers. The fault is in the second block, where a replay costs the most."""
    net = Net(SIDE).conv("stem", CHANNELS, stride=2).conv("down", CHANNELS, stride=2)
    for block in range((layers - 4) // 3 + 1):
        gains, skipped = np.array([300, 1, 1, 1] * (CHANNELS // 4) if block == 1 else 1), net.last
        net.conv(f"wide{block}", CHANNELS, gains=gains)
        net.conv(f"mix{block}", CHANNELS, 1, gains=2 if block == 1 else 0.1, input_gains=1 / gains, relu=False)
        net.add("Add", f"add{block}", skipped)
    net.conv("head", 4, 1, relu=False)
    settings = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return net.add("Resize", "up", "", np.float32([1, 1, 4, 4]), output="features", **settings).model()


def plain_inference(model):
    session, times = session_of(model), []
    for _ in range(3):
        began = time.process_time()
        session.run(None, {"image": picture(SIDE)})
        times.append(time.process_time() - began)
    return min(times)


def diagnose(layers):
    model = residual_network(layers)
    with tempfile.TemporaryDirectory() as folder:
        paths = write_run(Path(folder), model)
        megabytes = sum(file.stat().st_size for file in paths[2].iterdir()) / 1e6
        usage = measure([*TIDLDIAG, "--format", "json", *paths])
    assert json.loads(usage.output)["runs"][0]["accuracy"]["first_bad"] == "wide1_relu_out"
    return usage, megabytes, usage.cpu / plain_inference(model)


def main():
    (small, few, _), (large, many, inferences) = diagnose(50), diagnose(200)
    memory = f"{small.mib:.0f} MiB for {few:.0f} MB of traces, {large.mib:.0f} MiB for {many:.0f} MB"
    results = [
        (f"200 layers at {SIDE}x{SIDE}: {large.cpu:.1f} s, {inferences:.0f} inferences", inferences <= MOST_INFERENCES),
        (f"memory: {memory}", large.mib <= MOST_MEMORY_GROWTH * small.mib),
    ]
    for figure, is_met in results:
        print(figure + ("" if is_met else "  MISSED"))
    return int(not all(is_met for _, is_met in results))


if __name__ == "__main__":
    sys.exit(main())

"""Replaces a large MaxPool at stride 1 with a chain of 3x3 ones. Each widens the window by 2."""

from __future__ import annotations

from tidldiag.evidence.model.graph import Node
from tidldiag.repair.draft import Draft, NodeRewrite

_LARGEST_KERNEL = 65


def _write(draft: Draft, node: Node) -> None:
    attributes = node.attributes
    kernel = attributes.get("kernel_shape", [])
    is_dense = {*attributes.get("strides", []), *attributes.get("dilations", [])} <= {1}
    if len(kernel) != 2 or kernel[0] != kernel[1] or not is_dense or any(node.outputs[1:]):
        return
    if kernel[0] not in range(5, _LARGEST_KERNEL + 1, 2):
        return
    stages = kernel[0] // 2
    automatic = {"SAME_UPPER": [stages] * 4, "SAME_LOWER": [stages] * 4, "VALID": [0] * 4}
    pads = automatic.get(attributes.get("auto_pad", "")) or attributes.get("pads") or [0] * 4
    if len(pads) != 4 or pads[:2] != pads[2:] or not all(0 <= pad <= stages for pad in pads):
        return  # With uneven pads, TIDL can compute the chain wrongly.
    name = node.inputs[0]
    for stage in range(stages):
        output = node.outputs[0] if stage == stages - 1 else ""
        own_pads = [int(stage < pad) for pad in pads]
        name = draft.add("MaxPool", [name], output, kernel_shape=[3, 3], strides=[1, 1], pads=own_pads)


REWRITE = NodeRewrite(
    "cascade-max-pool", ("MaxPool",), "replaced a large MaxPool at stride 1 with a chain of 3x3 ones", _write
)

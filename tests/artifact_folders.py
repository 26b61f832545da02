"""Builds artifacts folders, with offsets that are written out here and not taken from the product's tables."""

import struct
from pathlib import Path

NET_BYTES = 20_000
PLAN_OFFSET = 1024
# By the size of an io file: its slots for inputs and outputs, then where the width, type and name of the inputs, and
# those of the outputs, start.
IO_OFFSETS = {
    37256: (32, 32, 520, 1928, 2568, 18952, 20232, 20488),
    37272: (32, 32, 536, 1944, 2584, 18968, 20248, 20504),
    37912: (32, 32, 536, 2200, 2840, 19224, 20760, 21016),
    93976: (32, 128, 536, 2200, 2840, 19224, 25368, 26392),
    94616: (32, 128, 536, 2200, 2840, 19352, 25496, 26520),
    189208: (64, 256, 1048, 4376, 5656, 38680, 50968, 53016),
    378392: (128, 512, 2072, 8728, 11288, 77336, 101912, 106008),
}
GRAPH = """3
0 stem Conv outputAdjNodes 1 1 inputAdjNodes 0 image additionalOutput 0 diagInfo [PARSER] SUPPORTED: fine
1 act Relu outputAdjNodes 1 2 inputAdjNodes 1 0 additionalOutput 0 diagInfo
2 last Sign outputAdjNodes 0 signs inputAdjNodes 1 1 additionalOutput 0 diagInfo [PARSER] UNSUPPORTED: \
Layer type not supported by TIDL --- layer type - Sign,  Node name -last -- [core.cpp, 12]
"""


def network(version=0x20250821, device=0, slots=1, weight_bytes=1, style=6, plan=PLAN_OFFSET, calibrated=1, layers=10):
    """`slots` is 0 for the layout of SDK 9."""
    data = bytearray(b"\x5a" * NET_BYTES)
    data[:256] = bytes(256)
    struct.pack_into("<9I", data, 0, version, device, layers, weight_bytes, 1, 2, 1, 4, style)
    struct.pack_into("<2I", data, 60, 5, plan)
    struct.pack_into("<I", data, 72 + 4 * slots, calibrated)
    struct.pack_into("<I", data, 92 + 4 * slots, 1)
    sections = [(PLAN_OFFSET, 0), (8000, 4000), (4000 - PLAN_OFFSET, PLAN_OFFSET), (NET_BYTES - 12_000, 12_000)]
    for number, section in enumerate(sections):
        struct.pack_into("<2I", data, {0: 96, 4: 112}.get(slots, 104) + 16 * number + 8, *section)
    return bytes(data)


def descriptor(size=94616, output="features", side=8, data_id=8):
    """One float32 input `image` of 1x3 channels and one output of 1x4, both square."""
    data = bytearray(size)
    struct.pack_into("<2I", data, 0, 1, 1)
    if size not in IO_OFFSETS:
        return bytes(data)
    in_slots, out_slots, in_width, in_type, in_name, out_width, out_type, out_name = IO_OFFSETS[size]
    dims = [1, 1] if size > 37272 else []
    for offset, slots, words in (
        (in_width, in_slots, [side, side, 3, *dims, 64, 1]),
        (out_width, out_slots, [side, side, *dims, 4, 64, 1]),
        (in_type, in_slots, [6]),
        (out_type, out_slots, [6, data_id]),
    ):
        for field, word in enumerate(words):
            struct.pack_into("<I", data, offset + 4 * slots * field, word)
    data[in_name : in_name + 5] = b"image"
    data[out_name : out_name + len(output)] = output.encode()
    return bytes(data)


def metadata(number=0, output="features"):
    rows = {"subGraphName": f"subgraph_{number}", "numInputs": 1, "inDataNames": "image", "outDataNames": output}
    return "".join(f"{number}:{key}={value}\n" for key, value in rows.items())


def write_folder(path: Path, files) -> Path:
    path.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        if data is not None:
            (path / name).parent.mkdir(exist_ok=True)
            (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def onnx_folder(path: Path, changes=()) -> Path:
    """Write ONNX Runtime's artifacts for SDK 11.1 and J721E. A change to None leaves a file out."""
    files = {
        "allowedNode.txt": "1\n2\n0\n1\n",
        "onnxrtMetaData.txt": "numGraphNodes=3\n" + metadata(),
        "subgraph_0_tidl_net.bin": network(),
        "subgraph_0_tidl_io_1.bin": descriptor(),
        "tempDir/graphvizInfo.txt": GRAPH,
    }
    return write_folder(path, files | dict(changes))

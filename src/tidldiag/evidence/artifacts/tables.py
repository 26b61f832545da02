"""The tables of an artifacts folder's files and of their layouts. The YAML files explain each key."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class TvmFile(NamedTuple):
    names: tuple[str, ...]
    starts: str


class Files(NamedTuple):
    network_ending: str
    io_ending: str
    node_list: str
    metadata: str
    metadata_needed: str
    work_folder: str
    graph: str
    layer_list_ending: str
    calibration_ending: str
    package_folder: str
    package_settings: str
    session_names: dict[str, str]
    onnx_operators: tuple[str, ...]
    tflite_operators: tuple[str, ...]
    reason_noise: tuple[str, ...]
    am57x_network: str
    am57x_weights: str
    tvm: dict[str, TvmFile]
    tvm_suffixes: tuple[str, ...]
    elf_machines: dict[int, str]
    stand_ins: dict[str, str]
    contents: dict[str, str]


class NetworkLayout(NamedTuple):
    versions: tuple[str, ...]
    calibrated: int
    cores: int
    sections: int
    slots: int | None = None
    appended: int = 0


class PlanBytes(NamedTuple):
    fixed: int
    per_layer: int


class QuantizationStyle(NamedTuple):
    name: str
    is_symmetric: bool = False


class IoLayout(NamedTuple):
    words: int
    slots: tuple[int, ...]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


class Layouts(NamedTuple):
    network_head: dict[str, int]
    bias_clipping: int
    combined_marker: int
    network_layouts: tuple[NetworkLayout, ...]
    plan_bytes: dict[str, PlanBytes]
    devices: dict[int, tuple[str, ...]]
    quantization_styles: dict[int, QuantizationStyle]
    name_bytes: int
    io_layouts: dict[int, IoLayout]
    element_types: tuple[str, ...]
    tensor_layouts: tuple[str, ...]


class Tvm(NamedTuple):
    variables: dict[str, str]


FILES = Table("artifact_files", Files)
LAYOUTS = Table("artifact_layouts", Layouts)
# Only rules read these two. Declaring them has a pack's rows checked.
ELEMENT_TYPES = Table("element_types", dict[int, str])
TVM = Table("tvm", Tvm)

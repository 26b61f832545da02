"""What `doctor` expects of a PC and of a board. The YAML file explains each field."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class SocNeeds(NamedTuple):
    c7x: tuple[str, ...]
    heap: str
    device_name: int | None = None
    msmc_kb: int | None = None


class Machines(NamedTuple):
    runtimes: tuple[str, ...]
    stock_onnxruntime: tuple[str, ...]
    numpy_2_from: str
    tools_files: Mapping[str, str]
    board_libraries: Mapping[str, str]
    openvx_library: str
    board_devices: tuple[str, ...]
    board_names: Mapping[str, str]
    openvx_port: int
    socs: Mapping[str, SocNeeds]
    not_checked: Mapping[str, str]


MACHINES = Table("machines", Machines)

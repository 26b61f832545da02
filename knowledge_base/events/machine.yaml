# What follows from the lines of `doctor` output together. Each cites the line that it was worked out from, and its
# `role` is `host` or `board`.
doctor_incomplete:
  about: the output is `cut`, `repeated` in one file, or of another `format`
  fields: {role: str, problem: str}
machine_numpy:
  about: the NumPy that Python imports, and TI's ONNX Runtime if that is built for NumPy 1
  fields: {role: str, version: str, major: int, path: str, runtime_for_numpy_1: str}
machine_file_missing:
  about: a file of the tools, or a library of the board, is not there; `purpose` is `all` or the runtime that needs it
  fields: {role: str, name: str, purpose: str}
onnxruntime_installed_twice:
  about: a package from PyPI shares the folder of TI's ONNX Runtime, whose files are still in place
  fields: {role: str, name: str}

host_described:
  about: the SoC and the release that the PC's tools are for, as far as they show
  fields: {role: str, soc: str, sdk: str, tools: str, path: str}
host_python_differs:
  about: the PC's Python is not the version that TI's wheels are built for
  fields: {role: str, version: str, wanted: str, path: str}
host_wheel_differs:
  about: TI's ONNX Runtime is not the version that the tools come with (`wanted`), or was downloaded for another release
  fields: {role: str, tools: str, version: str, wanted: str, release: str}
host_soc_unknown:
  about: the variable `SOC` names no SoC
  fields: {role: str, value: str}
host_soc_differs:
  about: the variable `SOC` names another SoC than the tools are for
  fields: {role: str, value: str, tools: str}
tools_differ_from_board:
  about: the PC's tools are for another `soc` or `sdk` than the board's
  fields: {role: str, what: str, tools: str, board: str}
tools_not_compared:
  about: the evidence cannot tell whether the PC's tools are for the board's `soc` or `sdk`
  fields: {role: str, what: str}

board_described:
  about: the board's SoC, its SDK, and the network version that its headers expect; a patched board shows only its SoC
  fields: {role: str, soc: str, sdk: str, patch_release: str, net_version: str, patched: int}
board_not_covered:
  about: the board's SoC is not known, or has no C7x
  fields: {role: str, soc: str}
board_c7x:
  about: a C7x of the SoC; `state` is `absent` if Linux does not list it, and `endpoint` is `present`, `absent` or `unknown`
  fields: {role: str, name: str, state: str, firmware: str, image: str, endpoint: str, first: int}
board_device_missing:
  about: a device file that OpenVX opens is not there
  fields: {role: str, path: str}
board_shared_heap:
  about: the heap that OpenVX shares with the C7x on this SoC, which is `usable`, `denied` or `absent`
  fields: {role: str, name: str, state: str}

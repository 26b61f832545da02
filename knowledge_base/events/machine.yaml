# What follows from the lines of `doctor` output together. Each cites the line that it was worked out from.
host_described:
  about: the SoC and the release that the PC's tools are for, as far as they show
  fields: {soc: str, sdk: str, tools: str, path: str}
board_described:
  about: the board's SoC, its SDK, and the network version that its headers expect, as far as they show
  fields: {soc: str, sdk: str, patch_release: str, net_version: str, patched: int}
board_c7x:
  about: a C7x that the SoC should have; `state` is `absent` if Linux does not list it, and `endpoint` is `present` or `absent`
  fields: {name: str, state: str, firmware: str, image: str, endpoint: str, first: int}
board_shared_heap:
  about: the heap that OpenVX shares with the C7x on this SoC, which is `usable`, `denied` or `absent`
  fields: {name: str, state: str}
host_python_differs:
  about: the PC's Python is not the version that TI's wheels are built for
  fields: {version: str, wanted: str, path: str}

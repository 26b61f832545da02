# Releases of edgeai-tidl-tools, by tag, oldest first. From TI's docs/sdk_version_compatibility_table.md (604f2f2), and
# from the set-up scripts at each tag.
#
#   sdk           The SDK that the tag is for. From 11.2 each patch release of the SDK has its own tools.
#   only, not_for The SoCs that have, or lack, this tag.
#   is_patch      The tag is not the SDK's default, and runs only on a board that was updated for it.
#   same_as       Other tags with the same packages: patches of this one, or back-ports of it to an earlier SDK.
#   back_ports    Later tags that this SDK can be updated to.
#   back_port_socs  The only SoCs that a back-port is for, where TI names them.
#   takes_device  The set-up script reads `DEVICE=j7`, and not `SOC`.
#   opset, ir     The highest that TI validates, which may be below what that ONNX Runtime loads.
#   net_versions  The first word of a network file; its hex digits are a date. Those of 9.2, 11_00_06_00, 11_01_06_00,
#                 11_02_04_00 and 11_02_12_00 were read in TI's headers, and the others in files or users' reports.
#   io_bytes      The size of an io file, by the number of C7x cores that TIDL can use on the SoC.
# A key that is left out is not known.
"08_02_00_05":
  <<: &onnxruntime_1_7 {onnxruntime: 1.7.0, opset: 11, ir: 7, python: "3.6", not_for: [j722s], io_bytes: {1: 37256}}
  sdk: "8.2"
  only: [j721e]
  net_versions: ["0x20211201"]
"08_03_00_19": {<<: *onnxruntime_1_7, sdk: "8.3", takes_device: true}
"08.04.00.06": {<<: *onnxruntime_1_7, sdk: "8.4", takes_device: true}
"08_05_00_11": {<<: *onnxruntime_1_7, sdk: "8.5", takes_device: true}
"08_06_00_02": {<<: *onnxruntime_1_7, sdk: "8.6", same_as: ["08_06_00_03"]}
"09_00_00_06":
  <<: *onnxruntime_1_7
  sdk: "9.0"
  python: "3.10"
  same_as: ["09_00_00_07"]
  net_versions: ["0x20230802"]
  io_bytes: {1: 37272}
"09_01_00_02":
  <<: &onnxruntime_1_14 {onnxruntime: 1.14.0, opset: 18, ir: 8, python: "3.10"}
  sdk: "9.1"
  not_for: [j722s]
  same_as: ["09_01_00_05", "09_01_01_01", "09_01_03_00", "09_01_04_00", "09_01_06_00", "09_01_07_00"]
  io_bytes: {1: 37912, 4: 151576}
"09_02_06_00":
  <<: *onnxruntime_1_14
  sdk: "9.2"
  same_as: ["09_02_07_00", "09_02_09_00"]
  back_ports: ["10_00_03_00", "10_00_05_00", "10_00_07_00"]
  net_versions: ["0x20240401"]
  io_bytes: {1: 93976, 2: 187928, 4: 375832}
"10_00_02_00":
  <<: *onnxruntime_1_14
  sdk: "10.0"
  same_as: ["10_00_03_00", "10_00_04_00", "10_00_05_00", "10_00_06_00", "10_00_07_00", "10_00_08_00"]
  back_ports: ["10_01_03_00"]
  net_versions: ["0x20240719"]
  io_bytes: &io_from_10_0 {1: 94616, 2: 189208, 4: 378392}
"10_01_00_02":
  <<: &onnxruntime_1_15 {onnxruntime: 1.15.0, opset: 18, ir: 8, python: "3.10", io_bytes: *io_from_10_0}
  sdk: "10.1"
  same_as: ["10_01_03_00", "10_01_04_00"]
  back_ports: ["11_00_07_00"]
  net_versions: ["0x20241120"]
"11_00_06_00":
  <<: *onnxruntime_1_15
  sdk: "11.0"
  not_for: [am62a]
  same_as: ["11_00_07_00"]
  back_ports: ["11_01_05_00", "11_01_07_00", "11_02_05_00", "11_02_07_00", "11_02_13_00", "11_02_17_00", "11_02_21_00"]
  back_port_socs: {"11_02_17_00": [j784s4], "11_02_21_00": [j784s4]}
  net_versions: ["0x20250429"]
"11_00_08_00": {<<: *onnxruntime_1_15, sdk: "11.0", is_patch: true, not_for: [am62a], net_versions: ["0x20250630"]}
"11_01_06_00":
  <<: *onnxruntime_1_15
  sdk: "11.1"
  same_as: ["11_01_05_00", "11_01_07_00"]
  back_ports: ["11_02_05_00", "11_02_07_00", "11_02_13_00", "11_02_17_00", "11_02_21_00"]
  back_port_socs: {"11_02_21_00": [am62a]}
  net_versions: ["0x20250821"]
  early_net_versions: ["0x20250630"]  # Of firmware 11_01_00_00, which some boards with this SDK have.
"11_02_04_00":
  <<: *onnxruntime_1_15
  sdk: "11.2.0"
  not_for: [am62a, j722s]
  same_as: ["11_02_05_00", "11_02_07_00"]
  back_ports: &back_ports_to_11_2_0 ["11_02_17_00", "11_02_21_00"]
  net_versions: ["0x20251208"]
  io_bytes: &io_from_11_2 {1: 378392, 2: 378392, 4: 378392}
"11_02_12_00":
  <<: *onnxruntime_1_15
  sdk: "11.2.0"
  only: [j722s]
  same_as: ["11_02_13_00"]
  back_ports: *back_ports_to_11_2_0
  net_versions: ["0x20260423"]
  io_bytes: *io_from_11_2
"11_02_16_00":
  <<: &onnxruntime_1_23 {onnxruntime: 1.23.0, opset: 21, ir: 10, python: "3.10", not_for: [am62a]}
  sdk: "11.2.1"
  same_as: ["11_02_17_00"]
  back_ports: ["11_02_21_00"]
"11_02_20_00":
  <<: *onnxruntime_1_23
  sdk: "11.2.2"
  same_as: ["11_02_21_00"]
  net_versions: ["0x20260819"]
  io_bytes: {1: 380952, 2: 380952, 4: 380952}

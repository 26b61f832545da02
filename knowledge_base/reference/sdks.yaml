# Release lines of the Processor SDK. `legacy` is the TIDL of AM57x, a different product.
releases: [legacy, "7.0", "7.1", "7.2", "7.3", "8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0", "9.1", "9.2",
           "10.0", "10.1", "11.0", "11.1", "11.2"]

# Each line's default edgeai-tidl-tools tag, and the ONNX Runtime that comes with it. `opset` and `ir` are the highest
# that TI validates, which may be below what that runtime loads. `not_for` lists SoCs that the tag lacks.
lines:
  "8.5": {tag: "08_05_00_11", onnxruntime: 1.7.0, opset: 11, ir: 7, python: "3.6"}
  "8.6": {tag: "08_06_00_02", onnxruntime: 1.7.0, opset: 11, ir: 7, python: "3.6"}
  "9.0": {tag: "09_00_00_06", onnxruntime: 1.7.0, opset: 11, ir: 7, python: "3.10"}
  "9.1": {tag: "09_01_00_02", onnxruntime: 1.14.0, opset: 18, ir: 8, python: "3.10"}
  "9.2": {tag: "09_02_06_00", onnxruntime: 1.14.0, opset: 18, ir: 8, python: "3.10"}
  "10.0": {tag: "10_00_02_00", onnxruntime: 1.14.0, opset: 18, ir: 8, python: "3.10"}
  "10.1": {tag: "10_01_00_02", onnxruntime: 1.15.0, opset: 18, ir: 8, python: "3.10"}
  "11.0": {tag: "11_00_06_00", onnxruntime: 1.15.0, opset: 18, ir: 8, python: "3.10", not_for: [am62a]}
  "11.1": {tag: "11_01_06_00", onnxruntime: 1.15.0, opset: 18, ir: 8, python: "3.10"}
  "11.2": {tag: "11_02_04_00", onnxruntime: 1.15.0, opset: 18, ir: 8, python: "3.10", not_for: [am62a, j722s]}

# The first word of a network file; its hex digits are a date. Those of 9.2, 11.0 and 0x20260423 were read in TI's
# headers, and the others are as users report them.
network_versions:
  "0x20240401": ["9.2"]
  "0x20240719": ["10.0"]
  "0x20241120": ["10.1"]
  "0x20250429": ["11.0"]
  "0x20250630": ["11.0", "11.1"]
  "0x20250821": ["11.1"]
  "0x20251208": ["11.2"]
  "0x20260423": ["11.2"]

# Where each of TI's ONNX Runtime builds logs a failed node.
onnxruntime_locations:
  "sequential_executor.cc:339": ["8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0"]
  "sequential_executor.cc:494": ["9.1", "9.2", "10.0"]
  "sequential_executor.cc:514": ["10.1", "11.0", "11.1", "11.2"]
  "sequential_executor.cc:572": ["11.2"]

# Release lines of the Processor SDK. `legacy` is the TIDL of AM57x, a different product.
releases: [legacy, "7.0", "7.1", "7.2", "7.3", "8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0", "9.1", "9.2",
           "10.0", "10.1", "11.0", "11.1", "11.2"]

# The first word of a network file; its hex digits are a date. Those of 9.2, 11.0 and 0x20260423 were read in TI's
# headers, and the others are as users report them.
network_versions:
  "0x20211201": ["8.2"]
  "0x20230802": ["9.0"]
  "0x20240401": ["9.2"]
  "0x20240719": ["10.0"]
  "0x20241120": ["10.1"]
  "0x20250429": ["11.0"]
  "0x20250630": ["11.0", "11.1"]
  "0x20250821": ["11.1"]
  "0x20251208": ["11.2"]
  "0x20260423": ["11.2"]
  "0x20260819": ["11.2"]

# Where each of TI's ONNX Runtime builds logs a failed node.
onnxruntime_locations:
  "sequential_executor.cc:339": ["8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0"]
  "sequential_executor.cc:494": ["9.1", "9.2", "10.0"]
  "sequential_executor.cc:514": ["10.1", "11.0", "11.1", "11.2"]
  "sequential_executor.cc:572": ["11.2"]

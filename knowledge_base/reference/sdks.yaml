# Release lines of the Processor SDK. `legacy` is the TIDL of AM57x, a different product. The table
# `releases` has each line's tools; rules also find those here, under `lines` and `network_versions`.
releases: [legacy, "7.0", "7.1", "7.2", "7.3", "8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0", "9.1", "9.2",
           "10.0", "10.1", "11.0", "11.1", "11.2"]
legacy_name: the legacy AM57x TIDL

# Where each of TI's ONNX Runtime builds logs a failed node.
onnxruntime_locations:
  "sequential_executor.cc:339": ["8.0", "8.1", "8.2", "8.3", "8.4", "8.5", "8.6", "9.0"]
  "sequential_executor.cc:494": ["9.1", "9.2", "10.0"]
  "sequential_executor.cc:514": ["10.1", "11.0", "11.1", "11.2"]
  "sequential_executor.cc:572": ["11.2"]

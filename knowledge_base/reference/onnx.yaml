# TensorProto.DataType, by number, as ONNX Runtime's messages spell each type. Rule packs look it up.
element_types: {1: float, 2: uint8, 3: int8, 4: uint16, 5: int16, 6: int32, 7: int64, 8: string, 9: bool, 10: float16,
                11: double, 12: uint32, 13: uint64, 14: complex64, 15: complex128, 16: bfloat16}

# NumPy's name for each element type, as ONNX Runtime's messages spell it.
numpy_types: {float: float32, double: float64, float16: float16, bool: bool, int8: int8, int16: int16, int32: int32,
              int64: int64, uint8: uint8, uint16: uint16, uint32: uint32, uint64: uint64}

# ONNX Runtime 1.7, 1.14 and 1.23, oldest first: the highest opset and IR version that each loads, and those that TI
# validates with it. They identify the runtime from the limit in its message, when the log does not give the SDK.
runtimes:
  - {loads_opset: 13, loads_ir: 7, opset: 11, ir: 7}
  - {loads_opset: 18, loads_ir: 8, opset: 18, ir: 8}
  - {loads_opset: 23, loads_ir: 11, opset: 21, ir: 10}

# Other vendors' execution providers, by the lower-case word that starts their class, library and source file names.
other_providers:
  cuda: NVIDIA's CUDA
  tensorrt: NVIDIA's TensorRT
  qnn: Qualcomm's QNN
  snpe: Qualcomm's SNPE
  openvino: Intel's OpenVINO
  dnnl: Intel's oneDNN
  rocm: AMD's ROCm
  migraphx: AMD's MIGraphX
  vitisai: AMD's Vitis AI
  coreml: Apple's Core ML
  dml: Microsoft's DirectML
  nnapi: Android's NNAPI
  cann: Huawei's CANN
  rknpu: Rockchip's RKNPU
  vsinpu: VeriSilicon's VSINPU

# What the TIDL provider was doing at each of the steps whose failure it reports.
provider_steps:
  import: import a subgraph
  invoke: run a subgraph
  inputs: read the inputs of a subgraph
  outputs: return the outputs of a subgraph

# What a node could not do, by the kind of its error.
size_checks:
  broadcast_mismatch: broadcast its inputs to the same shape
  concat_size_mismatch: join its inputs, because their sizes differ
  split_size_mismatch: split its input into the sizes that the model asks for

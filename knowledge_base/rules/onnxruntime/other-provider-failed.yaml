summary: another vendor's execution provider fails, and TIDL is not involved
title: this error comes from {{ vendor or "another vendor's" }} execution provider for ONNX Runtime, and not from TIDL
about: |
  ONNX Runtime words the failures of all its execution providers alike, so an error of QNN, TensorRT, CUDA or OpenVINO
  can look like one of TIDL. tidldiag knows the causes and fixes for TIDL only.
severity: info
inconclusive: true
when:
  errors:
    - kind: [other_provider_failed, provider_error, create_state_failed, ort_error, ort_initialization_failed]
      all: true
    - {kind: ort_node_failed, where: {node: {contains: ExecutionProvider}}}
    - {kind: library_not_found, where: {library: {starts_with: [libcud, libcublas, libcufft, libnv, libopenvino]}}}
if: other_provider and not tidl_involved
unless: [provider_abandoned]
let:
  name: (other_provider.provider or other_provider.node or other_provider.location or "") | lower
  vendor: ref.onnx.other_providers[name.replace("executionprovider", "").split("_")[0]]
explains: [{kind: aftermath, origin: other}]
collect:
  - action: >-
      look the message up in the documentation of that provider. If you meant to use TIDL, ask for its provider by name,
      with TI's build of ONNX Runtime
    snippet: providers = ["TIDLExecutionProvider", "CPUExecutionProvider"]
    language: python
examples:
  fires:
    - log: "Non-zero status code returned while running QNN_4117_0 node. Name:'QNNExecutionProvider_QNN_4117_0_0' Status Message: the graph stopped"
      line: 1
      says: Qualcomm's QNN
    - log: "[E:onnxruntime:Default, provider_bridge_ort.cc:1480 TryGetProviderInfo_CUDA] [ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file"
      line: 1
      says: NVIDIA's CUDA
    - log: |
        EP Error the device is not available
         when using ['OpenVINOExecutionProvider', 'CPUExecutionProvider']
      line: 1
      says: Intel's OpenVINO
    - log: "[E:onnxruntime:Default, tensorrt_execution_provider.h:84 log] the engine could not be built"
      line: 1
      says: NVIDIA's TensorRT
    - {log: "[ONNXRuntimeError] : 1 : FAIL : [OpenVINO-EP] Exception while loading the network", line: 1, says: OpenVINO}
    - {log: "[W:onnxruntime:Default, state.cc:57 Create] Failed to create CUDAExecutionProvider.", line: 1, says: CUDA}
  silent:
    - log: "[OpenVINO-EP] Model is fully supported"
    - log: "Non-zero status code returned while running TIDL_0 node. Name:'TIDLExecutionProvider_TIDL_0_0' Status Message: the graph stopped"
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 64, Total Nodes - 64
        [ONNXRuntimeError] : 1 : FAIL : CUDA failure 2: out of memory

# What `tidldiag explain` needs besides the other tables.

notes:
  legacy: >-
    AM57x, TDA2x and TDA3x have the legacy TIDL, which runs on EVE and C66x cores and ended with Processor SDK 6.3. It
    is a different product from the TIDL of the C7x, so edgeai-tidl-tools, its options and its deny lists do not work
    with it. Its importer is `tidl_model_import.out`, which cannot leave a layer on Arm.
  no_c7x: >-
    This SoC has no C7x, so TIDL cannot accelerate a model on it. ONNX Runtime and TFLite run the whole model on Arm.
  memory: These are the sizes in TI's current default firmware. Older SDKs and custom boards can differ.
  releases: >-
    Compile with the tools tag for the board's SDK. For the patch tags and back-ports of an SDK, give its number, as in
    `tidldiag explain 11.1`.
  unlisted: >-
    TI's compatibility table does not list this SoC. Take the tools tag from the release notes of its SDK, and look that
    tag up with `tidldiag explain`.
  tools_in_wheel: >-
    This SoC runs models through TVM, and its TIDL tools come inside TI's TVM wheel. Install them with
    `devices/setup_am62d.sh` of edgeai-tidlrunner, and not with edgeai-tidl-tools.
  release: >-
    Artifacts run only on firmware of the release that compiled them. A patch tag or a back-port usually needs the board
    to be updated first, with TI's `update_target.sh`.
  newer: This release is newer than those that tidldiag knows. The newest that it knows is below.

# The first SDK that TI's compatibility table has for a SoC, where that is not the first of all.
first_sdk: {j721s2: "8.6", j784s4: "8.6", am62a: "8.6", j722s: "9.2"}

# Words that the search leaves out.
ignored_words: >-
  a an and any are as at be but by can do does for from get gets has have how i if in into is it its me my of on or so
  that the their then there this to was what when where which why with you your

# What a match counts for, in the areas whose rules few people need.
area_weights: {am57x: 0.6, tvm: 0.7, tflite: 0.8, prediction: 0.8}

# How people describe a problem, where the rule or topic has other words for it.
descriptions:
  accuracy: [outputs are all zeros, NaN in the outputs, results differ from ONNX Runtime]
  slow: [model runs on the CPU or Arm]
  subgraph-limit-reached: [too many subgraphs]
  nothing-offloaded: [model runs on the CPU or Arm]
  onnxruntime-without-tidl: [model runs on the CPU or Arm]
  unsupported-operators: [unsupported layer or operator]
  c7x-heap-exhausted: [out of memory on the board]
  compile-crashed: [segmentation fault during the compile]
  inference-crashed: [segmentation fault during inference]
  device-access-denied: [permission denied on the board]
  python-module-missing: [no module named onnxruntime]
  runtime-library-not-found: [cannot open shared object file]
  shared-library-missing: [cannot open shared object file]
  node-creation-failed: [TIVX_CMD_NODE_CREATE failed]
  detection-prototxt-missing: [YOLO or SSD needs a prototxt]

# Words that people use, and the words that the rules have for the same thing.
synonyms:
  segfault: segmentation fault
  sigsegv: segmentation fault
  oom: out memory
  ram: memory
  6d: 6 d
  ort: onnx runtime
  onnxruntime: onnx runtime
  onnxrt: onnx runtime
  npu: c7x
  fp16: float16
  fallback: fell back
  dimension: axes
  dimensions: axes
  dims: axes
  axis: axes
  docker: container
  quantisation: quantization

# How an option's page words its `for`.
option_uses:
  compile:
    text: a compile option, so a change needs a new compile
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  inference:
    text: an inference option
    source: &inference https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
  both: {text: an option for the compile and for inference, source: *inference}

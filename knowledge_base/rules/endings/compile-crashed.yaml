summary: a compile crashes without saying why
title: the compile crashed ({{ crash.signal }}) {{ stage }}
title_if:
  - {if: calibration_crashed, title: "the calibration program crashed ({{ crash.signal }})"}
  - {if: planner_crashed, title: "the network compiler crashed ({{ crash.signal }})"}
  - {if: goes_on, title: "a program crashed during the compile ({{ crash.signal }})"}
about: |
  The importer runs inside the Python process, and starts calibration and the network compiler as separate programs. If
  one of those crashes, the compile may carry on and leave artifacts that do not work. Piped output is buffered, so the
  crash may have come later than the last line suggests.
severity: error
tells: symptom
general: true
if: mode == "compile" and not sdk_is("legacy")
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
also:
  last: {origin: [tidl, openvx], level: [info, progress], before: crash}
  child: {kind: [calibration_step, memory_planning_started], before: crash, cite: false}
  goes_on:
    kind: [calibration_step, memory_planning_started, model_check, subgraph_compiled, quant_stats_missing,
           dataflow_info_missing, memory_plan_unreadable]
    after: crash
    cite: false
  offloaded: {kind: offload, where: {offloaded: {gt: 0}}, cite: false}
let:
  child_crashed: child and goes_on
  calibration_crashed: child_crashed and child.kind == "calibration_step"
  planner_crashed: child_crashed and child.kind == "memory_planning_started"
explains: [aftermath, dataflow_info_missing]
causes:
  - summary: a tensor has size 0, because the input is too small for the model's strides and pooling
    confidence: possible
    if: crash.signal == "SIGFPE" and not child_crashed and phase in ("import", none)
    because: SIGFPE is an integer division by zero, and the importer divides by the sizes of tensors
    fixes:
      - action: set `inWidth`, `inHeight` and `inNumChannels` in the import configuration to the sizes of the model's input
        if: standalone_import
        basis: reproduced
      - action: check that every input of the model has the fixed size for which the model was trained
        if: not standalone_import
        basis: inferred
  - summary: "`quantization_scale_type` is 3, which is only for a quantized TFLite model"
    confidence: possible
    if: model_format == "ONNX" and takes_options and phase == "import" and offloaded and crash.signal == "SIGSEGV"
    because: the importer then reads scales that a float ONNX model does not have
    fixes:
      - action: if you set `quantization_scale_type` to 3, set it to 0
        snippet: options["advanced_options:quantization_scale_type"] = 0
        language: python
        basis: reproduced
  - summary: the importer read a tensor whose shape the model does not state
    confidence: possible
    applies: {runtime: onnxrt}
    if: may_be_onnx and not child_crashed and phase in ("import", none) and not (offloaded and sdk_is(">=10.0"))
    because: the importer relies on the shapes that are stored in the ONNX file, and users report crashes without them
    fixes:
      - use: infer-shapes-before-import
  - summary: the network compiler cannot plan the memory for one of the subgraph's layers
    confidence: possible
    if: planner_crashed or (not child_crashed and phase == "memory-planning")
    because: >-
      the network compiler was the last step to start, and one user met a crash here when a detector's post-processing
      was offloaded
    fixes:
      - use: deny-last-nodes
      - use: shrink-feature-maps
  - summary: TIDL accepted a layer that it cannot import or emulate
    confidence: possible
    if: calibration_crashed or (not child_crashed and phase not in ("memory-planning", "setup"))
    because: the log does not say which layer it is
    fixes:
      - use: deny-suspect-operators
      - {use: disable-graph-optimization, if: may_be_onnx and takes_options, applies: {runtime: onnxrt}}
      - action: find the layer at fault by ending the network at earlier and earlier tensors with `outDataNamesList`
        if: standalone_import
        basis: inferred
  - summary: the tools, the runtime's wheel and `LD_LIBRARY_PATH` are not all from one release
    confidence: possible
    because: these libraries share data structures, which change between releases
    fixes:
      - use: doctor-on-host
        basis: inferred
      - use: compile-known-model
collect:
  - {use: give-the-model, with: {learn: look for what is known to crash the importer}}
  - {use: run-under-tidldiag, if: not crash.observed and not standalone_import}
  - use: debug-level-2
  - use: trace-standalone-import
  - {use: native-backtrace, if: not goes_on and not standalone_import}
examples:
  fires:
    - log: |
        ===== [Optimization for subgraph_0 Started] =====
        Segmentation fault (core dumped)
      line: 2
      says: ["crashed (SIGSEGV) while importing", infer_shapes, gdb]
    - log: |
        ~~~~~Running TIDL in PC emulation mode to collect Activations range for each layer~~~~~
        Segmentation fault (core dumped)
        ----- Network Compiler Traces -----
        TIDL ALLOWLISTING LAYER CHECK: TIDL_E_QUANT_STATS_NOT_AVAILABLE] tidl_quant_stats_tool.out fails to collect dynamic range.
      line: 2
      says: the calibration program crashed
      omits: infer_shapes
    - log: |
        ===== [Memory Planning Started] =====
        tidldiag: the command was killed by SIGFPE
      line: 2
      says: [during memory planning, box decoding]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        ===== [Optimization started] =====
        Floating point exception (core dumped)
      line: 3
      says: [a tensor has size 0, inWidth, debugTraceLevel]
      omits: [python3, debug_level]
    - log: |
        ===== [Memory Planning Started] =====
        Segmentation fault (core dumped)
        ===== Subgraph Compiled Successfully =====
        ===== [Optimization for subgraph_1 Started] =====
      line: 2
      says: the network compiler crashed
    - log: |
        ===== [Optimization for subgraph_0 Started] =====
        Segmentation fault (core dumped)
        ===== [Memory Planning Started] =====
      line: 2
      says: a program crashed during the compile
    - log: |
        ===== [Optimization for subgraph_0 Started] =====
        Floating point exception (core dumped)
      line: 2
      says: the fixed size
    - log: |
        | Model Opset Version | 17 |
        | C7x | 30 | 1 |
        | CPU | 0 | x |
        ===== [Optimization for subgraph_0 Started] =====
        Segmentation fault (core dumped)
      line: 5
      says: "quantization_scale_type"
      omits: shape inference
  silent:
    - log: |
        [TIDL Import]  ERROR: Requested constant tensor 3 in crop is not found -- [tidl_parse_onnx_utils.cpp, 900]
        | C7x | 30 | 1 |
        Segmentation fault (core dumped)
    - log: Segmentation fault (core dumped)

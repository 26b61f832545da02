summary: the artifacts have no memory plan from the network compiler
title: the network compiler left no memory plan, and the log does not show whether that was in the harmless float pass
title_if:
  - if: final
    title: the network compiler left no memory plan, so these artifacts will not run on the board
about: |
  `TIDL_E_DATAFLOW_INFO_NULL` says only that the network file holds no output of the network compiler. It measures no
  memory, although one wording blames MSMC. It is expected in the float pass, which plans no memory, and from about SDK
  9.2 it is not printed there. After calibration, or from the stand-alone importer, it is a failure.
severity: warning
severity_if:
  error: final
tells: symptom
if: >-
  missing.kind == "memory_plan_unreadable" or sdk_is(">=10.0") or missing.pass != "float" and (final or not planned)
when:
  missing: [dataflow_info_missing, memory_plan_unreadable]
also:
  calibrated: {kind: calibration_step, before: missing, cite: false}
  importer: {kind: model_file, before: missing, cite: false}
  planning: {kind: memory_planning_started, before: missing, cite: false}
  optimizing: {kind: optimization_started, before: missing, cite: false}
  planned: {kind: memory_planned, after: missing, cite: false}
let:
  final: >-
    missing.kind == "memory_plan_unreadable" or missing.pass == "fixed" or calibrated or importer or sdk_is(">=9.2")
  skipped: standalone_import and optimizing and not planning and missing.kind == "dataflow_info_missing"
unless:
  - float_compile
  - {kind: alg_alloc_failed, where: {status: -1110, pass: fixed}}
explains: [dataflow_info_missing, aftermath, {contains: It is not expected to work on target}]
causes:
  - summary: the warning comes from the float pass, where it is harmless
    confidence: possible
    if: not final
    because: a compile prints it under `Running float import` even when it goes on to succeed
  - summary: "`numParamBits` is 32, and TIDL plans no memory for a floating-point network"
    confidence: likely
    if: skipped and not calibrated
    because: the import went from optimization to this warning without calibration, as it does with 32 bits
    fixes:
      - action: in the import configuration, set `numParamBits` to 8 or 16; a 32-bit network runs only on a PC
        snippet: numParamBits = 8
        language: text
        basis: reproduced
  - summary: "`executeNetworkCompiler` is 0 in the import configuration"
    confidence: possible
    if: skipped
    because: the log does not show the start of memory planning
    fixes:
      - action: remove `executeNetworkCompiler` from the import configuration, or set it to 1
        basis: reproduced
  - summary: the network compiler failed on a layer, or could not fit the feature maps into on-chip memory
    confidence: possible
    because: the line says only that the plan is missing; the compiler prints any reason under `Network Compiler Traces`
    evidence:
      - if: missing.names_msmc
        because: the line names MSMC whatever went wrong, so it does not prove that memory is short
    fixes:
      - use: shrink-feature-maps
      - use: deny-suspect-operators
  - summary: the network compiler, `ti_cnnperfsim.out`, did not start
    confidence: possible
    because: the importer carries on when that program or `device_config.cfg` is missing
    fixes:
      - use: check-compile-programs
collect:
  - action: >-
      give tidldiag the whole log of the compile, because `TIDL_E_DATAFLOW_INFO_NULL` matters only after `Running fixed
      point mode for calibration`
    if: not final
  - use: debug-level-2
  - use: trace-standalone-import
  - use: doctor-on-host
examples:
  fires:
    - log: |
        *****  Frame Index 4 : Running fixed point mode for calibration *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC. Please look into perfsim log.
        **          1 WARNINGS          0 ERRORS          **
      line: 2
      says: ["error: the network compiler", will not run on the board]
      omits: harmless
    - log: |
        ONNX Model (Proto) File  : lanes.onnx
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] Network compiler returned with error or didn't executed
      line: 2
      says: "error: the network compiler"
    - log: "WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC."
      line: 1
      says: ["warning: the network compiler", does not show whether, harmless]
    - log: |
        ===== [Model Compilation Started] =====
        ONNX model (Proto) file      : nets/kerb.onnx
        ===== [Optimization started] =====
        *     Network compiler returned with error or didn't executed      *
      line: 4
      says: ["likely: `numParamBits` is 32", executeNetworkCompiler]
    - log: Could not open out/tempDir/lanes_tidl_net/perfSimInfo.bin
      line: 1
  silent:
    - log: |
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC.
        ----- Network Compiler Traces -----
        successful Memory allocation
    - log: |
        ***** Frame index 1 : Running float import *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC.

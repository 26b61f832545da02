summary: a TIDL subgraph fails in ONNX Runtime, and the log has no reason
title: TIDL could not {{ ref.onnx.provider_steps[fault.step] }}, and the reason is not in this log
title_if:
  - if: compiling
    title: >-
      during the compile, TIDL could not {{ ref.onnx.provider_steps[fault.step] }}, and the reason is not in this log
about: |
  From SDK 10.0, the TIDL provider turns TIDL's failures into these exceptions. They do not hold the cause. TIDL prints
  that earlier, on the standard output of the process or in the C7x log.
severity: error
tells: symptom
when:
  fault: subgraph_compute_failed
explains: [aftermath]
causes:
  - summary: the importer or the calibration failed on a layer of this subgraph
    confidence: possible
    if: fault.step in ("import", "invoke") and (compiling or not mode)
    because: a compile imports, runs and calibrates each subgraph inside `session.run`, on the PC
    fixes:
      - use: compile-with-example-options
      - use: give-the-model
        with: {learn: look for what is known to break the importer}
  - summary: the installed `onnxruntime` package and the TIDL tools are from different releases
    confidence: possible
    if: fault.step == "invoke" and compiling
    because: the calibration runs the network through libraries from both
    fixes:
      - use: doctor-on-host
  - summary: the network failed on the C7x, or the C7x is stuck after an earlier run
    confidence: possible
    if: fault.step == "invoke" and not compiling
    applies: {mode: inference, host: board}
    because: the C7x reports only a status to Arm, and prints its reason in its own log
    fixes:
      - action: >-
          reboot the board, and run this model while no other TIDL application is running. If it fails again, run the
          same artifacts in host emulation on the PC
        basis: inferred
  - summary: one of the subgraph's layers failed while it ran
    confidence: possible
    if: fault.step == "invoke" and not compiling
    applies: {host: pc}
    because: at `debug_level` 0, TIDL returns only a status for the whole frame
  - summary: the artifacts are from another model, or from a compile that did not finish
    confidence: possible
    if: fault.step != "inputs" and not compiling
    applies: {mode: inference}
    because: the network, and the names and shapes of its outputs, come from the artifacts
    fixes:
      - use: recompile-this-model
  - summary: an input or output of the subgraph has a type or a number of axes that TIDL does not support
    confidence: possible
    if: fault.step in ("inputs", "outputs")
    because: the TIDL provider checks each of these tensors at this step
    fixes:
      - action: export the model in float32, with at most six axes in any tensor, and compile again
        basis: inferred
collect:
  - use: show-hidden-errors
  - use: c7x-log
  - {use: debug-level-2, if: compiling}
  - use: keep-native-output
examples:
  fires:
    - log: "Non-zero status code returned while running TIDL_0 node. Name:'TIDLExecutionProvider_TIDL_0_0' Status Message: TIDL Compute Invoke Failed."
      line: 1
      says: [could not run a subgraph, vx_app_arm_remote_log]
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/sessions/onnxrt_session.py", line 71, in import_model
        [ONNXRuntimeError] : 1 : FAIL : TIDL Compute Invoke Failed.
      line: 2
      says: [during the compile, run.log]
      omits: [reboot, vx_app_arm_remote_log]
    - log: "TIDL Compute Import Failed."
      line: 1
      says: could not import a subgraph
      omits: [reboot, vx_app_arm_remote_log]
    - log: "Populate OnnxRT Output Params Failed."
      line: 1
      says: "at most six axes"
  silent:
    - log: |
        TIDL_EP: Unsupported input tensor element type: 10
        Populate OnnxRT Input Params Failed.

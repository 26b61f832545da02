summary: a TIDL subgraph fails, and the log has no reason
title: >-
  TIDL could not {{ {"import": "import", "invoke": "run", "inputs": "take the inputs of", "outputs": "return the outputs
  of"} [fault.step] }} a subgraph, and the reason is not in this log
about: |
  From SDK 10.0 the provider turns TIDL's failures into these exceptions. They carry no cause: TIDL prints that earlier,
  on standard output or in the C7x log.
severity: error
tells: symptom
when:
  fault: subgraph_compute_failed
explains: [aftermath]
causes:
  - summary: the importer or the calibration failed on a layer of this subgraph
    confidence: possible
    if: fault.step in ("import", "invoke")
    applies: {mode: compile}
    because: a compile imports, runs and calibrates each subgraph inside `session.run`
    fixes:
      - action: compile with the options of TI's example script, then add your own one at a time
        basis: inferred
      - action: keep unusual operators on Arm with `deny_list`, until the compile passes
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: the network failed on the C7x, or the C7x is stuck after an earlier run
    confidence: possible
    if: fault.step == "invoke"
    applies: {mode: inference, host: board}
    because: the C7x reports only a status to Arm
    fixes:
      - action: reboot and run it alone; if it fails again, run the same artifacts in host emulation on the PC
        basis: inferred
  - summary: the artifacts are of another model, or of a compile that did not finish
    confidence: possible
    if: fault.step != "inputs"
    applies: {mode: inference}
    because: the network, and the names and shapes of its outputs, come from the artifacts
    fixes:
      - use: recompile-this-model
  - summary: a tensor at the subgraph's edge has a type or rank that TIDL does not take
    confidence: possible
    if: fault.step in ("inputs", "outputs")
    because: the provider checks each one at this step
    fixes:
      - action: export the model in float32, with at most six axes in any tensor
        basis: inferred
collect:
  - use: run-under-tidldiag
  - use: debug-level-2
  - {use: c7x-log, if: mode != "compile"}
examples:
  fires:
    - log: "Non-zero status code returned while running TIDL_0 node. Name:'TIDLExecutionProvider_TIDL_0_0' Status Message: TIDL Compute Invoke Failed."
      line: 1
      says: [could not run a subgraph, vx_app_arm_remote_log]
    - log: "TIDL Compute Import Failed."
      line: 1
      says: deny_list
      omits: [reboot, vx_app_arm_remote_log]
  silent:
    - log: |
        TIDL_EP: Unsupported input tensor element type: 10
        Populate OnnxRT Input Params Failed.

summary: the execution provider cannot create a subgraph, and the log has no reason
title: ONNX Runtime could not create a subgraph, and the reason is not in this log
about: |
  ONNX Runtime prints this when a provider cannot set up one of its subgraphs. For TIDL, that step reads the artifacts
  and creates the network on the C7x. The return value, -1, is the same for every cause.
severity: error
tells: symptom
when:
  fault: create_state_failed
if: tidl_involved or not other_provider
explains: [aftermath]
causes:
  - summary: the process already has 32 live subgraphs, because it creates sessions and does not release them
    confidence: possible
    if: tidl_ran and not compiling and sdk_may_be(">=10.0")
    because: TIDL-RT has 32 handles, and refuses the next one without a word; every other failure here prints a line
    fixes:
      - action: create each session once and reuse it, or release it with `del session` before you create the next
        basis: inferred
  - summary: the artifacts were compiled for another SDK or SoC
    confidence: possible
    if: not compiling
    applies: {mode: inference}
    because: TIDL accepts only networks that were compiled for its own release and SoC
    fixes:
      - use: recompile-with-matching-tools
  - summary: the artifacts are incomplete, because the compile did not finish or only some files were copied
    confidence: possible
    if: not compiling
    applies: {mode: inference}
    because: each subgraph needs its network file and its I/O descriptor file
    fixes:
      - use: recompile-this-model
  - summary: the process cannot reach the C7x, or another process or a killed process still holds the C7x
    confidence: possible
    if: not compiling
    applies: {host: board}
    because: only root may open the C7x's devices, and a process that was killed does not free its memory on the C7x
    fixes:
      - action: >-
          reboot the board, and check that a model from TI's model zoo runs. Then run your model as root, while no other
          TIDL application is running
        basis: inferred
  - summary: the importer could not set up a subgraph
    confidence: possible
    if: compiling
    because: in a compile, this step prepares the import and creates files in `artifacts_folder`
    fixes:
      - use: fresh-artifacts-folder
collect:
  - use: show-hidden-errors
  - use: c7x-log
  - {use: debug-level-2, if: compiling}
  - use: give-the-artifacts
  - use: board-versions
examples:
  fires:
    - log: "[ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1"
      line: 1
      says: [another SDK, vx_app_arm_remote_log]
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
        The hard limit is 10240
        [ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1
      line: 3
      says: [32 live subgraphs, TIDL_RT_DEBUG=1]
      omits: reboot
    - log: |
        Preliminary subgraphs created = 1
        [ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1
      line: 2
      says: importer could not set up
  silent:
    - log: |
        Invoke  : ERROR: Unable to open network file lanes/subgraph_0_tidl_net.bin
        [ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1

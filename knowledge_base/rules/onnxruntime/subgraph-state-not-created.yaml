summary: the execution provider cannot create a subgraph, and the log has no reason
title: the execution provider could not create a subgraph, and the reason is not in this log
about: |
  ONNX Runtime prints this when a provider cannot set up one of its subgraphs. For TIDL, that step reads the artifacts
  and creates the network on the C7x. The return value, -1, is the same for every cause.
severity: error
tells: symptom
when:
  fault: create_state_failed
also:
  given_artifacts: {origin: artifacts, cite: false}
if: tidl_involved or not other_provider
explains: [aftermath]
causes:
  - summary: the artifacts were compiled for another SDK or SoC
    confidence: possible
    if: not compiling
    applies: {mode: inference}
    because: TIDL accepts only networks that were compiled for its own release and SoC
    fixes:
      - action: >-
          give tidldiag the artifacts folder together with this log, so that it can tell which release compiled them
        snippet: tidldiag this.log your_artifacts/
        if: not given_artifacts
        basis: inferred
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
  - {use: c7x-log, if: not compiling and not has_remote_log}
  - use: debug-level-2
  - use: board-versions
examples:
  fires:
    - log: "[ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1"
      line: 1
      says: [another SDK, vx_app_arm_remote_log]
  silent:
    - log: |
        Invoke  : ERROR: Unable to open network file lanes/subgraph_0_tidl_net.bin
        [ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1

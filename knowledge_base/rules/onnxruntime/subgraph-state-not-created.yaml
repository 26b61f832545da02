summary: the provider cannot create a subgraph, and the log has no reason
title: the execution provider could not create a subgraph, and the reason is not in this log
about: |
  ONNX Runtime says this when a provider fails to set up one of its subgraphs. For TIDL that means reading the artifacts
  and creating the network on the C7x. The value, -1, is the same for every cause.
severity: error
tells: symptom
when:
  fault: create_state_failed
explains: [aftermath]
causes:
  - summary: the artifacts were compiled for another SDK or SoC
    confidence: possible
    applies: {mode: inference}
    because: TIDL accepts only networks of its own release
    fixes:
      - action: compare the network's version, its first four bytes, with that of a model that works on this board
        snippet: od -An -tx4 -N4 artifacts/*_net.bin
        basis: inferred
      - use: recompile-with-matching-tools
  - summary: the artifacts are incomplete, because the compile did not finish or only some files were copied
    confidence: possible
    applies: {mode: inference}
    because: each subgraph needs its network file and its I/O descriptor
    fixes:
      - use: recompile-this-model
  - summary: the process cannot reach the C7x, or the C7x is held by another or a killed process
    confidence: possible
    applies: {host: board}
    because: the devices need root, and a process that was killed does not free its memory on the C7x
    fixes:
      - action: reboot, run a model from TI's model zoo, then run yours alone and as root
        basis: inferred
  - summary: the importer could not set up a subgraph
    confidence: possible
    if: mode == "compile"
    because: in a compile, this step prepares the import and the files in `artifacts_folder`
    fixes:
      - action: check that `artifacts_folder` exists, is empty and can be written
        basis: inferred
collect:
  - use: c7x-log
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

summary: the process crashes after a subgraph is compiled
title: >-
  the process crashed ({{ crash.signal }}) after
  {% if whole %}the compile had finished
  {% else %}a subgraph was compiled, and the log does not show that it was the last{% endif %}
severity: error
severity_if:
  warning: not earlier and at_exit
tells: symptom
general: true
if: >-
  not sdk_is("legacy") and end.last_kind in ("model_check", "subgraph_compiled", "model_completed", "import_step",
  "subgraph_deleted", "vx_stopped", "partition_summary", "offload")
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
  finished:
    - {kind: subgraph_compiled, before: crash}
    - {kind: model_check, where: {pass: {not: float}}, before: crash}
  end: {kind: run_end, cite: false}
also:
  checks:
    - {kind: subgraph_compiled, before: crash, all: true, cite: false}
    - {kind: model_check, where: {pass: fixed}, before: crash, all: true, cite: false}
  split: {kind: offload, cite: false}
  completed: {kind: model_completed, after: finished, before: crash}
  earlier: {level: error, origin: [tidl, openvx, runtime], before: crash, cite: false}
  closing: {kind: [subgraph_deleted, vx_stopped], after: finished, before: crash, cite: false}
  importer: {kind: model_file, before: finished, cite: false}
let:
  whole: completed or (checks | sum(attribute="count") >= split.subgraphs if split else importer)
  at_exit: completed or whole and (closing or importer)
supersedes: [compile-crashed]
explains: [aftermath]
causes:
  - summary: >-
      it crashed in what ran next, such as {{ "another subgraph, " if not whole }}a node on Arm or the script's own code
    confidence: possible
    if: not importer
    because: a model check covers one subgraph, and `0 ERRORS` says nothing about what follows
    fixes:
      - use: run-without-offload
        snippet: python3 {{ "tflrt_delegate.py" if runtime == "tflite" else "onnxrt_ep.py" }} -d
  - summary: it crashed while shutting down, after the artifacts were written
    confidence: possible
    if: importer or not earlier
    because: a user reports such a crash at the very end of compiles whose artifacts work
    evidence:
      - if: at_exit
        then: likely
        because: the log shows the whole compile finishing, and nothing left to run
    fixes:
      - action: check that each subgraph has a new `net.bin` and `io_1.bin`, then try them in host emulation
        snippet: ls -l {{ options.artifacts_folder or "path/to/artifacts" }}/*.bin
        basis: inferred
collect:
  - use: native-backtrace
  - use: debug-level-2
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 88, Total Nodes - 88
        ===== Subgraph Compiled Successfully =====
        MEM: Deinit ... Done !!!
        free(): invalid pointer
        Aborted (core dumped)
      line: 4
      says: ["warning: the process crashed", "likely: it crashed while shutting down"]
    - log: |
        Final number of subgraphs created are : 3, - Offloaded Nodes - 80, Total Nodes - 88
        ===== Subgraph Compiled Successfully =====
        Segmentation fault (core dumped)
      line: 3
      says: ["error: the process crashed", does not show]
      omits: "likely:"
    - log: |
        Preliminary number of subgraphs:1 , 41 nodes delegated out of 41 nodes
        ----- Network Compiler Traces -----
        **                ALL MODEL CHECK PASSED          **
        Final number of subgraphs:1 , 41 nodes delegated to accelerator
        Segmentation fault (core dumped)
      line: 5
      says: ["error: the process crashed", had finished]
      omits: "likely:"
  silent:
    - log: |
        ***** Frame index 1 : Running float import *****
        **                ALL MODEL CHECK PASSED          **
        Segmentation fault (core dumped)

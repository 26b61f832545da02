summary: the process crashes after a subgraph is compiled
title: >-
  the process crashed ({{ crash.signal }}) after a subgraph was compiled, and the log does not show that this was the
  last subgraph
title_if:
  - {if: whole, title: "the process crashed ({{ crash.signal }}) after the compile had finished"}
severity: error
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
  whole: completed or (split and checks | sum(attribute="count") >= split.subgraphs) or (not split and importer)
  at_exit: completed or whole and (closing or importer)
supersedes: [compile-crashed]
explains: [aftermath]
causes:
  - summary: the process crashed in what ran next, such as another subgraph, a node on Arm or the script's own code
    confidence: possible
    if: not importer
    because: a model check covers one subgraph, and `0 ERRORS` says nothing about what follows it
    fixes:
      - use: run-on-cpu
      - use: run-tflite-without-offload
  - summary: the process crashed while it shut down, after the artifacts were written
    confidence: possible
    if: importer or not earlier
    because: a user reports such a crash at the very end of compiles whose artifacts work
    evidence:
      - if: at_exit
        then: likely
        because: the log shows that the whole compile finished, and that nothing was left to run
    fixes:
      - action: let tidldiag check that the artifacts folder is complete, and then try the artifacts in host emulation
        snippet: tidldiag {{ options.artifacts_folder or "path/to/artifacts" }}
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
      says: ["error: the process crashed", "likely: the process crashed while it shut down"]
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

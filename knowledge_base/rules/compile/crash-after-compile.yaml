summary: the process crashes after a subgraph is compiled
title: >-
  the process crashed ({{ crash.signal }}) after
  {% if completed or split and checks | sum(attribute="count") >= split.subgraphs %}the compile had finished
  {% else %}a subgraph was compiled, and the log does not show that it was the last{% endif %}
severity: error
severity_if:
  warning: not earlier and (completed or split and checks | sum(attribute="count") >= split.subgraphs)
tells: symptom
general: true
if: >-
  not sdk_is("legacy") and end.last_kind in ("model_check", "subgraph_compiled", "model_completed", "import_step",
  "subgraph_deleted", "vx_stopped")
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
explains: [aftermath]
causes:
  - summary: it crashed in what ran next, such as another subgraph, a node on Arm or the script's own code
    confidence: possible
    because: a model check covers one subgraph, and `0 ERRORS` says nothing about what follows
    fixes:
      - use: run-without-offload
  - summary: it crashed while shutting down, after the artifacts were written
    confidence: possible
    if: not earlier
    because: a user reports such a crash at the very end of compiles whose artifacts work
    evidence:
      - if: completed or split and checks | sum(attribute="count") >= split.subgraphs
        then: likely
        because: the log shows the whole compile finishing first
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
        free(): invalid pointer
        Aborted (core dumped)
      line: 3
      says: ["warning: the process crashed", "likely: it crashed while shutting down"]
    - log: |
        Final number of subgraphs created are : 3, - Offloaded Nodes - 80, Total Nodes - 88
        ===== Subgraph Compiled Successfully =====
        Segmentation fault (core dumped)
      line: 3
      says: ["error: the process crashed", does not show]
      omits: "likely:"
  silent:
    - log: |
        ***** Frame index 1 : Running float import *****
        **                ALL MODEL CHECK PASSED          **
        Segmentation fault (core dumped)

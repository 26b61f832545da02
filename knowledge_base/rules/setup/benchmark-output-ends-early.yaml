summary: the output of edgeai-benchmark ends before it shows a result
title: the output ends before edgeai-benchmark has finished the model, so it does not show whether TIDL worked
severity: info
inconclusive: true
when:
  last: [benchmark_step_started, soc_stated]
  end: {kind: run_end, where: {followed_by: end}, cite: false}
unless:
  - {origin: [tidl, openvx, runtime], where: {followed_by: {present: false}}, after: last}
  - {kind: [benchmark_step_started, model_completed], after: last}
  - {level: error}
also:
  earlier: {kind: [model_completed, subgraph_compiled, model_check], before: last, cite: false}
if: last.kind == "benchmark_step_started" or not earlier
collect:
  - action: >-
      let the script finish, and give tidldiag its whole output or the `run.log` in the model's work folder, which holds
      what TIDL printed
    snippet: find work_dirs -name run.log
examples:
  fires:
    - log: |
        INFO:20260203-091240: import completed  - lanes - 21 sec
        INFO:20260203-091241: infer  - lanes - this may take some time...
      line: 2
    - {log: TARGET_SOC=am62a, line: 1}
  silent:
    - log: |
        [Parsing Started]
        Subgraph Compiled Successfully
        INFO:20260203-091241: infer  - lanes - this may take some time...
        libtidl_onnxrt_EP loaded 0x2f1a40
        INFO:20260203-091250: infer completed  - lanes - 9 sec
    - log: |
        TARGET_SOC=am62a
        INFO:20260203-091241: infer  - lanes - this may take some time...
        INFO:20260203-091250: infer completed  - lanes - 9 sec

summary: a line says that a call failed, and the log has no reason
title: "{{ fault.core or fault.speaker }} says that a step failed, but not why: `{{ fault.statement }}`"
about: Such a line only passes on the failure of something that it called. It folds under any error that comes before it.
severity: error
recognises: failure
tells: consequence
when:
  fault:
    kind: [vx_error, tidl_rt_error, tvm_rt_error, session_error, import_error, module_error, unknown_tidl_error, other_error,
           complaint, cpp_exception]
    level: error
    where: {family: passed-on}
explains: [aftermath]
subjects: fault.function
collect:
  - use: give-whole-log
  - {use: c7x-log, if: mode != "compile"}
  - {use: debug-level-2, if: tidl_ran and not standalone_import}
  - use: trace-standalone-import
  - use: read-the-check
examples:
  fires:
    - log: "[TIOVX_MODULES][ERROR] 100: tiovx_lanes_init_node: [LANES] Create Input Failed"
      line: 1
      says: [but not why, tiovx_lanes_init_node]
  silent:
    - log: "ERROR: Create Input Failed"

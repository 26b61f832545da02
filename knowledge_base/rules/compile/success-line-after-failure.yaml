summary: a line that reports success follows a failure
title: "`0 Errors` after a failure does not mean that the artifacts work"
title_if:
  - if: success.kind == "subgraph_compiled" and not success.warnings
    title: "`Subgraph Compiled Successfully` after a failure does not mean that the artifacts work"
  - if: not success.warnings
    title: "`ALL MODEL CHECK PASSED` after a failure does not mean that the artifacts work"
  - if: success.kind == "model_check"
    title: "`0 ERRORS` after a failure does not mean that the artifacts work"
severity: info
tells: symptom
when:
  success: {kind: [model_check, subgraph_compiled], where: {errors: 0}}
  failure:
    - kind:
        [calibration_tool_failed, calibration_data_missing, rt_invoke_failed, float_subgraph_not_created,
         compile_tool_missing, memory_plan_unreadable, batch_too_large, weights_random, alg_alloc_failed,
         alg_init_failed, tidl_verify_failed, tidl_run_failed]
      before: success
    - {kind: [import_error, import_call_failed], where: {pass: {present: true}}, before: success}
    - {kind: dataflow_info_missing, where: {pass: fixed}, before: success}
causes:
  - summary: the line that reports success covers only the checks of single layers
    confidence: likely
    because: the compiler prints it even when another step has failed, as on line {{ failure.line }}
    fixes:
      - action: fix the failure on line {{ failure.line }}, and compile again into an empty folder before you deploy
        basis: inferred
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 256
        ===== Subgraph Compiled Successfully =====
      line: 2
      first: false
      says: "`Subgraph Compiled Successfully` after"
    - log: |
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 256
        **        ALL MODEL CHECK PASSED        **
      line: 2
      says: "`ALL MODEL CHECK PASSED` after"
      first: false
    - log: |
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 256
        **          2 WARNINGS          0 ERRORS          **
      line: 2
      says: "`0 ERRORS` after"
      first: false
  silent:
    - log: |
        ===== [Parsing Started] =====
        [TIDL Import]  ERROR: Requested constant tensor 3 in crop is not found
        ===== Subgraph Compiled Successfully =====
    - log: |
        ***** Frame index 1 : Running float import *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC.
        **          1 WARNINGS          0 ERRORS          **

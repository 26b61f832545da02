summary: "`TIDL_E_DATAFLOW_INFO_NULL` in the float pass is harmless"
title: the warning `TIDL_E_DATAFLOW_INFO_NULL` is expected in the float pass, and is harmless there
severity: info
if: not sdk_is(">=10.0")
when:
  warning: {kind: dataflow_info_missing, where: {pass: float}}
unless:
  - {kind: alg_alloc_failed, where: {status: -1110}}
causes:
  - summary: the compiler does no memory planning in the float pass, so its check for a memory plan fails
    confidence: likely
    because: >-
      compiles that succeed print the warning here too; it matters only after `Running fixed point mode for calibration`
examples:
  fires:
    - log: |
        ***** Frame index 1 : Running float import *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC.
      line: 2
  silent:
    - log: |
        *****  Frame Index 4 : Running fixed point mode for calibration *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC.

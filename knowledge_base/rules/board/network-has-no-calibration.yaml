summary: the network file has no calibration ranges
title: the TIDL runtime refused the network because it has no calibration ranges
severity: error
when:
  failure:
    - {kind: tidl_error_type, where: {symbol: {contains: STATS_NOT_AVAILA}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1115, -1125]}}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: calibration failed or did not finish when the model was compiled
    confidence: likely
    because: "`{{ failure.symbol or 'TIDL_E_QUANT_STATS_NOT_AVAILABALE' }}` means that no tensor ranges were stored"
    fixes:
      - action: in the import configuration, set `inData` to calibration data that exists, and import the model again
        if: test_program_run
        basis: reproduced
      - {use: feed-all-calibration-frames, if: takes_options}
      - use: check-compile-log
      - use: copy-final-artifacts
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: Calling ialg.algAlloc failed with status = -1125
      line: 1
    - log: |
        Processing config file #0 : run_lanes.txt
        Error type TIDL_ERROR_QUANTIZATION_STATS_NOT_AVAILABALE in group TIDL_ERROR_GROUP_QUANTIZATION occured. File: a.c Line: 6
      line: 2
      says: inData
      omits: options[
  silent:
    - log: Calling ialg.algAlloc failed with status = -1123

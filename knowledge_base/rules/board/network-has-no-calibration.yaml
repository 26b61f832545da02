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
      - use: check-compile-log
      - use: feed-all-calibration-frames
      - use: copy-final-artifacts
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: Calling ialg.algAlloc failed with status = -1125
      line: 1
  silent:
    - log: Calling ialg.algAlloc failed with status = -1123

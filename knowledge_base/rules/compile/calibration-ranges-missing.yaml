summary: calibration leaves no ranges in the network
title: calibration collected no ranges, so these artifacts will not run
severity: error
tells: symptom
when:
  failure: quant_stats_missing
explains: [aftermath, dataflow_info_missing]
causes:
  - summary: the calibration program crashed or did not start
    confidence: possible
    because: >-
      up to SDK 9.2 the compiler ignores the exit status of that program; it prints any reason just after
      `Processing config file`
    fixes:
      - use: check-compile-programs
      - use: compile-known-model
      - use: deny-suspect-operators
  - summary: the stand-alone importer could not read its calibration data
    confidence: possible
    if: not compiled_through_runtime
    because: the importer then skips the collection of ranges and carries on
    fixes:
      - action: check `inData`, `inFileFormat` and `numFrames` in the import configuration, and use absolute paths
        basis: inferred
collect:
  - use: run-under-tidldiag
  - use: debug-level-2
  - use: trace-standalone-import
  - use: doctor-on-host
examples:
  fires:
    - log: |
        TIDL ALLOWLISTING LAYER CHECK: TIDL_E_QUANT_STATS_NOT_AVAILABLE] tidl_quant_stats_tool.out fails to collect dynamic range.
        **          0 WARNINGS          1 ERRORS          **
      line: 1
      says: inData
  silent:
    - log: Empty prototxt path, running calibration

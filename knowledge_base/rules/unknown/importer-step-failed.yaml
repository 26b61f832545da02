summary: a step of the importer fails, and the log has no reason
title: TIDL's importer failed in the function `{{ step.function }}`, and did not say why
about: |
  Each function that passes an error upwards prints one `Failed in function` line, so the first is the nearest to the
  fault. Some checks print nothing else.
severity: error
recognises: failure
tells: consequence
when:
  step:
    - {kind: import_call_failed, within: import_error, where: {family: passed-on}}
    - {kind: import_call_failed, where: {statement: {present: false}}}
    - {kind: import_call_failed, within: import_error}
also:
  calibrating: {kind: import_call_failed, where: {function: {contains: [quantstats, calib]}}, cite: false}
explains: [aftermath]
subjects: step.function
causes:
  - summary: the calibration program failed
    confidence: possible
    if: calibrating
    because: "`{{ calibrating.function }}` runs that program, whose own output is not in this log"
    fixes:
      - use: check-compile-programs
collect:
  - use: give-whole-log
  - use: give-the-model
  - use: debug-level-2
  - use: trace-standalone-import
examples:
  fires:
    - log: "[TIDL Import]  ERROR:  - Failed in function: TIDL_importNode -- [tidl_import_core.cpp, 2400]"
      line: 1
      says: "`TIDL_importNode`"
      omits: [deny_list, calibration program]
    - log: "[TIDL Import]  ERROR:  - Failed in function: TIDL_quantStatsFixedOrFloat -- [tidl_import_quantize.cpp, 90]"
      line: 1
      says: calibration program
  silent:
    - log: "ERROR: bad header - Failed in function: read_png"

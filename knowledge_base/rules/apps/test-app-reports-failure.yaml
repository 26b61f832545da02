summary: the test application reports a failed TIDL call
title: a TIDL call failed in the test application{{ ", which calls it `" ~ status.symbol ~ "`" if status.symbol }}
about: |
  The test application, which the importer also runs for calibration, names a status from a table with the numbering of
  SDK 8.x. From 9.2 the name can be wrong, and `Invalid Error Type!` means only that the status is not in the table.
severity: error
tells: symptom
when:
  status: test_app_status
explains: [aftermath]
causes:
  - summary: the status may mean what its name says
    if: status.symbol
    confidence: possible
    because: the application's table of names is that of SDK 8.x, and is not reliable from 9.2
    fixes:
      - {action: look the name up, snippet: "tidldiag explain {{ status.symbol }}", basis: inferred}
collect:
  - action: >-
      run it again with TIDL's trace on (`debug_level` 2 in a compile), and give tidldiag the lines before this one,
      which hold the status and the layer
    snippet: debugTraceLevel = 2
    language: text
examples:
  fires:
    - {log: "Error Type: TIDL_E_UNSUPPORTED_LAYER", line: 1, says: not reliable}
    - {log: "Invalid Error Type!", line: 1}
  silent:
    - log: "Error Type: timeout"

summary: TIDL's test application reports a failed TIDL call
title: a TIDL call failed in TIDL's test application
title_if:
  - if: status.symbol
    title: a TIDL call failed in TIDL's test application, which names the status `{{ status.symbol }}`
about: |
  The importer also runs the test application for calibration. The application names a status from a table with the
  numbering of SDK 8.x. From 9.2 the name can be wrong, and `Invalid Error Type!` means only that the status is not in
  the table.
severity: error
tells: symptom
when:
  status: test_app_status
explains: [aftermath]
causes:
  - summary: TIDL returned the status that the test application calls `{{ status.symbol }}`
    if: status.symbol
    confidence: possible
    because: the application's table of names is that of SDK 8.x, and is not reliable from 9.2
    fixes:
      - action: look up what `{{ status.symbol }}` means in your SDK
        snippet: tidldiag explain {{ status.symbol }}
        basis: inferred
collect:
  - action: >-
      run the test application again with this line in its config file (or compile again with `debug_level` 2), and give
      tidldiag the whole output. The lines before this error then show the status and the layer
    snippet: debugTraceLevel = 2
    language: text
examples:
  fires:
    - {log: "Error Type: TIDL_E_UNSUPPORTED_LAYER", line: 1, says: not reliable}
    - {log: "Invalid Error Type!", line: 1}
  silent:
    - log: "Error Type: timeout"

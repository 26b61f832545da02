summary: a key of a configuration file takes the words after it, so later settings are lost
title: TIDL read the words after `{{ line.key }}` as its values, so the next setting may be lost
severity: warning
severity_if: {error: lost}
when:
  line: config_values_skipped
also:
  lost:  # A setting that was lost has no path, or its default inside TI's source tree.
    - {kind: [import_file_missing, calibration_data_missing], where: {path: {present: false}}, after: line}
    - {kind: [config_file_missing, compile_tool_missing], where: {path: {starts_with: ../../}}, after: line}
supersedes: [import-file-missing, config-file-missing, calibration-data-missing, compile-tool-missing]
subjects: line.key
explains: [aftermath]
causes:
  - summary: the line of `{{ line.key }}` ends with a comment, or has several values
    confidence: likely
    because: after a number and a space, TIDL takes the comment and the following line as further values, and drops them
    evidence:
      - {if: lost, because: "line {{ lost.line }} shows that a setting is missing"}
    fixes:
      - {action: "give `{{ line.key }}` one value, and move any comment to a line of its own", basis: reproduced}
examples:
  fires:
    - log: " more than one value provided for SINGLE parameter 'numFrames' - picking up only first value"
      line: 1
      says: ["warning:", a line of its own]
    - log: |
        more than one value provided for SINGLE parameter 'modelType' - picking up only first value
        [TIDL Import]  ERROR: Couldn't open inputNetFile file:  -- [tidl_import_session.cpp, 300]
      line: 1
      says: ["error:", line 2 shows]
  silent:
    - log: numFrames = 20

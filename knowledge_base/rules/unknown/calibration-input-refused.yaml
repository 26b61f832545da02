summary: calibration cannot use its input or its ranges
title: "{{ fault.speaker }} cannot use the calibration data or the quantization ranges"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: calibration}}
explains: [aftermath]
causes:
  - summary: the calibration frames or the given quantization parameters are missing, too few or not valid
    confidence: possible
    because: "the line is about calibration: `{{ fault.statement }}`"
    fixes:
      - action: >-
          run the session once for each of the `calibration_frames`, with real images that are pre-processed as at
          inference
        basis: inferred
      - action: if you give quantization parameters yourself, check that they were made for this very model file
        basis: inferred
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Too few frames were given for calibration -- [tidl_import_common.cpp, 410]
      line: 1
      says: "calibration_frames"
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]

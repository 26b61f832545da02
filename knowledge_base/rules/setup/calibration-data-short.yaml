summary: the script has fewer inputs than it is told to use
title: the script has only {{ lack.available }} inputs, but is set to use {{ lack.wanted }} frames
severity: error
when:
  lack: calibration_data_short
explains: [aftermath]
causes:
  - summary: the number of frames, usually `calibration_frames`, is larger than the data set
    confidence: certain
    because: the script compares the two numbers, and stops before it runs the model
    fixes:
      - action: add inputs until there are at least {{ lack.wanted }}, which is better for accuracy than using fewer
        basis: inferred
      - action: lower `calibration_frames` (or `num_frames`) to {{ lack.available }} in the script's settings
        if: lack.available
        basis: inferred
examples:
  fires:
    - log: "AssertionError: ERROR:20260203-091240: import - too few calibration data - calibration dataset size (4) should be >= calibration_frames (12)"
      line: 1
      says: only 4 inputs
    - {log: "[ERROR] lanes : No. of inputs(3) is less than no of. frames(10).", line: 1, says: to 3}
  silent:
    - log: "[WARN] lanes : No. of inputs and frames do not match. Running only 2 frames"

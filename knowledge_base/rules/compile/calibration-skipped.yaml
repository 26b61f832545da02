summary: the stand-alone importer calibrates on no frame, and reports success
title: the importer ran no calibration frame, so the network has no ranges and cannot run
severity: error
when:
  iteration: {contains: "Fixed-point Calibration Iteration [1 /"}
  optimized: {contains: "[Optimization completed]", before: iteration, near: 2, cite: false}
  ended: {contains: "[Quantization & Calibration Completed]", after: iteration, cite: false}
unless:
  - {kind: calibration_step, where: {collects_ranges: 1}}
  - {level: error, origin: tidl, before: iteration}
causes:
  - summary: "`numFrames` or `executeQuantsTool` is 0 in the import configuration"
    confidence: likely
    because: the pass in floating point, which collects the ranges, is missing before this line
    fixes:
      - action: set `numFrames` to the number of frames in `inData`, leave `executeQuantsTool` out, and import again
        basis: reproduced
examples:
  fires:
    - log: |
        ===== [Optimization completed] =====
        ----- Fixed-point Calibration Iteration [1 / 1]: -----
        ===== [Quantization & Calibration Completed] =====
      line: 2
      says: numFrames
  silent:
    - log: |
        ===== [Optimization completed] =====
        ----- Running Calibration in Float Mode to Collect Tensor Statistics -----
        ----- Fixed-point Calibration Iteration [1 / 1]: -----
        ===== [Quantization & Calibration Completed] =====

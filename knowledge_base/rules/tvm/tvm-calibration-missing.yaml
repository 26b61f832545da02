summary: TVM has no calibration data for TIDL
title: TVM was given no usable calibration inputs for TIDL
severity: error
when:
  failure: tvm_calibration_missing
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: "`calibration_inputs` is missing, or does not hold NumPy arrays"
    confidence: certain
    because: TIDL measures the range of every layer on these inputs
    fixes:
      - action: pass `calibration_inputs` as a list of NumPy arrays, one for each real, pre-processed frame
        basis: inferred
examples:
  fires:
    - {log: "TypeError: calibration_data must be ndarray, got <class 'list'>", line: 1}
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.

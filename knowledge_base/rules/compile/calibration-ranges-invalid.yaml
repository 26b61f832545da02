summary: calibration finds infinite or vanishing ranges
title: >-
  calibration found an unusable range at layer{{ "s" if ranges | map(attribute="layer") | distinct | length > 1 }}
  {{ ranges | map(attribute="layer") | listing(5) }}, so results may be wrong
severity: warning
when:
  ranges: {kind: tensor_range_invalid, all: true}
causes:
  - summary: the calibration frames are not what the model expects
    confidence: possible
    because: random, unnormalised or non-finite inputs can drive a tensor's range out of bounds
    fixes:
      - action: calibrate with real frames, prepared as in training, and check each one
        snippet: |
          import numpy as np
          print(frame.dtype, frame.min(), frame.max(), np.isfinite(frame).all())
        language: python
        basis: inferred
  - summary: the model itself makes huge or infinite values, as a `-inf` mask, Exp or a division by zero does
    confidence: possible
    because: no fixed-point scale can hold such a range
    fixes:
      - action: >-
          look up layer {{ ranges[0].layer }} in `tempDir/*layer_info.txt`; bound its values in the model, or keep that
          node on Arm with `deny_list:layer_name`
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Layer 41: Invalid tensor stats: outData.min/maxTensorValue is inf or outData.tensorScale is close to zero."
      line: 1
      says: layer 41
  silent:
    - log: "------------------ Fixed-point Calibration Iteration [1 / 3]: ------------------"

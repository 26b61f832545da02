summary: calibration finds a range that is infinite or almost zero
title: calibration found an unusable range at layer {{ layers | first }}, so the results may be wrong
title_if:
  - if: layers | length > 1
    title: calibration found unusable ranges at layers {{ layers | listing(5) }}, so the results may be wrong
severity: warning
when:
  ranges: {kind: tensor_range_invalid, all: true}
let:
  layers: ranges | map(attribute="layer") | distinct
causes:
  - summary: the calibration frames are not what the model expects
    confidence: possible
    because: inputs that are random, not normalized or not finite can make the range of a tensor infinite or zero
    fixes:
      - action: calibrate with real frames that are prepared as in training, and check the values of each frame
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
          look up the output tensor of layer {{ layers | first }} in `tempDir/*layer_info.txt`, and limit its values in
          the model with a Clip. Or find the node that writes that tensor, and put the node's name in `deny_list:layer_name`
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Layer 41: Invalid tensor stats: outData.min/maxTensorValue is inf or outData.tensorScale is close to zero."
      line: 1
      says: layer 41
  silent:
    - log: "------------------ Fixed-point Calibration Iteration [1 / 3]: ------------------"

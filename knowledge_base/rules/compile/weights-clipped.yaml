summary: TIDL clips a convolution's weights
title: TIDL clipped the weights of {{ layers | map(attribute="node") | code | listing(3) }}, which changes the results
severity: warning
when:
  layers: {kind: weights_clipped, all: true}
causes:
  - summary: the range of the layer's output is very small beside those of its input and weights
    confidence: likely
    because: the ratio of the three scales is more than the accelerator's fixed-point numbers can hold
    fixes:
      - action: check that the calibration frames are real inputs with the model's own pre-processing, and compile again
        basis: inferred
      - action: compare the model's results with those on the CPU, to see whether the loss matters
        snippet: tidldiag explain accuracy
        check: true
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Convolution layer: head/conv has a scale ratio which exceeds representation capacity, clipping weights!"
      line: 1
      says: "`head/conv`"
  silent:
    - log: "[TIDL Import]  WARNING: Tensor Scale for layer 7 is reduced by 1 Bits"

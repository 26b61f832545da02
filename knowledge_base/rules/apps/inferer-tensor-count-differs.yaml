summary: edgeai-dl-inferer is given another number of tensors than the model has
title: the application does not pass as many {{ failure.side }} as the model has
severity: error
when:
  failure: {kind: inferer_tensor_count_differs, within: gst_app_error}
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the application makes its buffers for another model
    confidence: likely
    because: the inferer needs one buffer for each input and each output, and TI's pre-processing fills only one input
    fixes:
      - action: make one buffer for each tensor that `getInputInfo()` and `getOutputInfo()` list, or use a model with one input
        basis: inferred
examples:
  fires:
    - log: "[09:12:40.000.000000]:ERROR:[run:0210] Number of outputs does not match."
      line: 1
      says: as many outputs
  silent:
    - log: Number of outputs does not match.

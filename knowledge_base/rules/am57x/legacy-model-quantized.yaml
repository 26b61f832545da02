summary: the stand-alone importer is given a quantized model
title: the importer refuses a tensor whose type is neither float nor int32
severity: error
when:
  tensor: legacy_tensor_not_float
explains: [legacy_operator_unmapped, aftermath]
causes:
  - summary: the weights of the model are already quantized
    confidence: likely
    because: >-
      the importer reads only float weights. A later line that says "cannot be mapped" is also about the type of the
      weights, and not about the operator
    fixes:
      - action: export the model with float weights, because the importer does the quantization itself
        basis: inferred
examples:
  fires:
    - log: |
        Only float and DT_INT32 tensor is suported
        TIDL limitation: TFLite operator DEPTHWISE_CONV_2D cannot be mapped to a TIDL layer.
      line: 1
  silent:
    - log: "TIDL limitation: Only float and INT64 tensor is suported."

summary: the importer is given a quantized model
title: the importer refuses a tensor that is neither float nor int32
severity: error
when:
  tensor: legacy_tensor_not_float
explains: [legacy_operator_unmapped, aftermath]
causes:
  - summary: the model's weights are already quantized
    confidence: likely
    because: a "cannot be mapped" line after this one is about the weights' type, and not about the operator
    fixes:
      - action: export the model in float; the importer quantizes it by itself
        basis: inferred
examples:
  fires:
    - log: |
        Only float and DT_INT32 tensor is suported
        TIDL limitation: TFLite operator DEPTHWISE_CONV_2D cannot be mapped to a TIDL layer.
      line: 1
  silent:
    - log: "TIDL limitation: Only float and INT64 tensor is suported."

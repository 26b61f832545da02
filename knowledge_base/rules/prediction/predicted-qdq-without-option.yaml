summary: a QDQ model is predicted to fail without its option
title: >-
  the compile {{ predicted_will }} fail (predicted) unless you set `advanced_options:prequantized_model` to 1, because
  the model is already quantized (QDQ)
about: |
  TIDL accepts QuantizeLinear and DequantizeLinear nodes while it partitions, whatever the options. Without
  `advanced_options:prequantized_model`, it then fails in `tidl_optimizeNet` and gives no reason. A deny list with the two
  operators does not help.
severity: error
severity_if: {warning: not prediction.checked or tidl_ran and not options}
when:
  quantizer: model_unflagged_qdq
causes:
  - summary: the model is in the QDQ format, and tidldiag was not told that the option is set
    confidence: likely
    because: the model has {{ quantizer.nodes }} QuantizeLinear and DequantizeLinear nodes that TIDL will offload
    fixes:
      - action: >-
          set the option when you compile; if you already do, give tidldiag
          `--option advanced_options:prequantized_model=1`
        snippet: options["advanced_options:prequantized_model"] = 1
        language: python
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_unflagged_qdq
          origin: model
          level: error
          location: quantize
          fields: {node: quantize, nodes: 6}
      location: quantize
      says: 'prequantized_model"] = 1'
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

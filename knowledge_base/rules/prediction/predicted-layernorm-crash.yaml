summary: a layer normalization at opset 18 is predicted to crash the importer
title: >-
  the compile {{ predicted_will }} crash (predicted): the layer normalization at `{{ norms[0].node }}` is made of
  separate nodes at opset {{ norms[0].opset }}, but TIDL can read that form only up to opset 17
about: |
  From opset 18, ReduceMean takes its axes as an input. TIDL recognises the seven nodes of a layer normalization, looks
  for the attribute `axes`, and aborts with a bare `CHECK failed: (index) >= (0)`. A deny list does not help, because
  patterns are matched first. Nor does `onnxsim`, and onnx 1.14 cannot convert the file to opset 17.
severity: error
severity_if: {warning: not prediction.checked}
when:
  norms: {kind: model_layernorm_abort, all: true}
causes:
  - summary: TIDL's check of this pattern reads the attribute `axes` of ReduceMean, which opset 18 no longer has
    confidence: likely
    because: the model has {{ norms | length }} of these patterns, and TIDL checks them before it reads any deny list
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: export the model again at opset 17
        basis: reproduced
      - action: or stay at this opset, and use one LayerNormalization node that has the attribute `axis`
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_layernorm_abort
          origin: model
          level: error
          location: /norm/mean
          fields: {node: /norm/mean, opset: 18}
      location: /norm/mean
      says: [separate nodes at opset 18, again at opset 17]
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

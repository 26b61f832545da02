summary: ONNX Runtime refuses the model
title: the ONNX Runtime on this machine refuses the model, and TI's build will probably do the same
about: |
  tidldiag opens the model in the installed ONNX Runtime to learn which graph TIDL will see. This finding leaves out
  refusals that depend on the build, such as a missing operator or an opset that is too new.
severity: warning
when:
  refusal: model_not_loaded
causes:
  - summary: the graph is not consistent, for example because stored shapes or types disagree with the nodes
    confidence: likely
    because: ONNX Runtime checks the whole graph before TIDL sees any of it
    fixes:
      - use: check-onnx-model
examples:
  fires:
    - events:
        - {kind: model_not_loaded, origin: model, level: warning, location: graph, text: Incompatible dimensions}
      location: graph
      says: check_model
  silent:
    - events:
        - {kind: model_summary, origin: model, location: graph, fields: {nodes: 3}}

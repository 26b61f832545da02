summary: nodes are predicted to stay on Arm because their shapes are missing
title: "{{ worst.nodes }} of {{ prediction.total }} nodes {{ predicted_will }} stay on Arm (predicted): {{ worst.actual }}"
about: |
  TIDL plans its memory when it compiles. It reads each tensor's shape from the file, infers none itself, and needs a
  number for every axis. tidldiag traces each missing shape to where it began: a symbolic input, a file saved without
  shape inference, arithmetic on shapes, or a tensor that ONNX Runtime's graph optimization created.

  TIDL checks nothing else of a node whose shape is missing, so further reasons can appear once the shapes are there.
severity: info
severity_if:
  error: worst.rank == 1 and predicted_nothing_supported
  warning: worst.rank == 1 and predicted_poorly_offloaded
when:
  worst: {kind: predicted_reason, where: {category: shape}}
also:
  nodes: {kind: predicted_node, where: {reason: {same_as: worst.reason}}, all: true, cite: false}
  similar: {kind: predicted_node, where: {reason: {same_as: worst.reason}, is_worst: {present: false}}, all: true}
subjects: nodes | map(attribute="op") | distinct
if: not saved_optimized
causes:
  - summary: "{{ worst.limit }}"
    confidence: likely
    evidence:
      - {if: prediction_is_sure or worst.reason == "symbolic-input", then: certain}
      - if: worst.cuts and prediction.subgraphs > 1
        because: >-
          these nodes lie between offloaded ones, and the model is divided into {{ prediction.subgraphs }} subgraphs
      - if: worst.reason == "shapes-not-inferred"
        because: TI's example scripts run shape inference before they compile, and your own script may not
      - if: worst.reason == "symbolic-input"
        because: giving only the input a size is not enough, because the inner tensors keep their symbolic axes
    fixes:
      - use: let-tidldiag-fix
        if: worst.fixable and worst.reason != "symbolic-input"
      - use: make-shapes-static
        if: worst.reason == "symbolic-input"
      - use: recompute-stored-shapes
        action: store the shapes in a copy of the model with ONNX shape inference, and compile that copy
        if: worst.reason == "shapes-not-inferred"
        basis: reproduced
      - action: "{{ worst.advice }}"
        if: worst.reason not in ("symbolic-input", "shapes-not-inferred")
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 0, total: 6, percent: 0.0}}
        - kind: predicted_reason
          origin: model
          location: stem
          fields: {node: stem, op: Conv, reason: symbolic-input, category: shape, rank: 1, nodes: 6,
                   limit: TIDL needs numbers, actual: "the shape of the input `images` is [batch, 3, 32, 32]"}
      location: stem
      says: ["error: 6 of 6 nodes will probably stay on Arm (predicted): the shape of", fix every input dimension]
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 90, total: 99, percent: 90.9,
           subgraphs: 4}}
        - kind: predicted_reason
          origin: model
          location: split
          fields: {node: split, op: Split, reason: shape-lost-in-optimization, category: shape, rank: 1, nodes: 9, cuts: 9,
                   limit: TIDL needs shapes, actual: the optimization made tensors, advice: save the optimized graph}
      location: split
      says: ["info: 9 of 99", divided into 4 subgraphs, save the optimized graph]
      omits: infer_shapes
    - events:
        - kind: predicted_reason
          origin: model
          location: stem
          fields: {node: stem, op: Conv, reason: shapes-not-inferred, category: shape, rank: 1, nodes: 6, fixable: 1,
                   limit: TIDL needs stored shapes, actual: the file stores none}
      location: stem
      says: [tidldiag fix, infer_shapes]
  silent:
    - events:
        - {kind: predicted_reason, origin: model, location: pool, fields: {node: pool, category: limit, nodes: 1}}

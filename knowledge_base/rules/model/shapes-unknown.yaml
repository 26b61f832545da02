summary: nodes stay on Arm because their shapes are unknown
title: TIDL does not know the input shapes of {{ ops | listing(4) or "some" }} nodes, and leaves them on Arm
title_if:
  - if: split and split.offloaded == 0
    title: >-
      TIDL does not know the input shapes of {{ ops | listing(4) or "some" }} nodes, and leaves the whole model on Arm
about: |
  TIDL plans its memory when it compiles, so every dimension must be a number, and must be stored in the model for each
  tensor. The nodes after a detector's NonMaxSuppression have no fixed size, and it is normal that they stay on Arm.
severity: warning
severity_if:
  error: split and split.offloaded == 0
  info: split and split.percent >= 25 and not ops | select("in", ["Conv", "Gemm", "MatMul"]) | list
when:
  nodes:
    - kind: node_on_arm
      where: {reason: {contains: [unknown input dimension, shape unknown, run shape inference]}}
      all: true
    - {kind: node_on_arm, where: {rank: 0}}
also:
  split: offload
  why: {kind: predicted_reason, where: {category: shape}}
let:
  ops: nodes | map(attribute="op") | distinct
supersedes: [nothing-offloaded, little-offloaded, predicted-shapes-missing]
subjects: ops
causes:
  - summary: "{{ why.limit }}"
    confidence: certain
    if: why
    because: "the model shows this at the {{ why.op }} `{{ why.node }}`: {{ why.actual }}"
    fixes:
      - {use: let-tidldiag-fix, if: why.fixable and why.reason != "symbolic-input"}
      - {use: make-shapes-static, if: why.reason == "symbolic-input"}
      - {use: infer-shapes-before-import, if: why.reason == "shapes-not-inferred", basis: reproduced}
      - action: "{{ why.advice }}"
        if: why.reason not in ("symbolic-input", "shapes-not-inferred")
        basis: inferred
  - summary: the model has a dynamic axis, such as the batch, or was saved without shape inference
    confidence: likely
    if: not why
    because:
      - TIDL takes a node only when the model stores a number for each dimension of its inputs and outputs
      - shape inference alone does not cure a dynamic axis, which must be given a fixed size first
    fixes:
      - use: make-shapes-static
        if: may_be_onnx
        basis: reproduced
      - action: >-
          export the model again with fixed sizes (in `torch.onnx.export`, leave out `dynamic_axes`), and run shape
          inference
        if: may_be_onnx
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
      - use: convert-tflite-with-fixed-shape
      - use: simplify-model
        action: if some shapes are still unknown, install onnxsim, and fold the shape arithmetic that hides them
  - summary: the nodes follow one whose output size depends on the data, such as NonMaxSuppression or NonZero
    confidence: possible
    if: not why and "Conv" not in ops
    because: no export can give such an output a fixed size, and nodes at the end of a model cost little on Arm
    fixes:
      - action: leave these nodes on Arm, or give TIDL the detector's prototxt so that it replaces the post-processing
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
collect:
  - use: give-the-model
    with: {learn: tell a dynamic axis from missing shapes}
examples:
  fires:
    - log: |
        |   Node   | Node Name |                                 Reason                                 |
        | Conv     | stem      | Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL |
        | Relu     | stem_act  | Layer 1 - op type Relu, Unknown input dimension, not supported by TIDL |
      line: 2
      says: ["warning: TIDL does not know the input shapes of Conv and Relu", tidldiag fix]
    - log: |
        [TIDL Import] [PARSER] UNSUPPORTED: Node (stem) - OP (Conv) : Input/output shape unknown -- [tidl_onnxRtImport_core.cpp, 512]
        | C7x | 0 | 0 |
        | CPU | 58 | x |
      line: 1
      says: ["error:", the whole model]
    - log: |
        Layer 301 - op type Gather, Unknown input dimension, not supported by TIDL
        Final number of subgraphs created are : 1, - Offloaded Nodes - 290, Total Nodes - 304
      line: 1
      says: "info:"
    - log: "Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL"
      events:
        - kind: predicted_reason
          origin: model
          location: stem
          fields: {node: stem, op: Conv, reason: shapes-not-inferred, category: shape, rank: 1, nodes: 6,
                   limit: TIDL needs stored shapes, actual: the file stores none}
      line: 1
      says: ["certain: TIDL needs stored shapes", "Conv `stem`", infer_shapes]
      omits: dynamic_axes
    - log: "Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL"
      line: 1
      says: "tidldiag fix"
      events:
        - {kind: predicted_offload, location: graph, fields: {offloaded: 0, total: 9}}
        - kind: predicted_reason
          location: stem
          fields: {node: stem, op: Conv, reason: symbolic-input, category: shape, rank: 1, fixable: 1,
                   limit: TIDL needs fixed sizes, actual: the batch is dynamic, advice: fix the batch size}
    - log: |
        Total Nodes = 9
        Layer 0 - op type CONV_2D, Unknown input dimension, not supported by TIDL
      line: 2
      says: "to TFLite again"
      omits: onnx
    - log: "Layer 4 - op type Conv, Unknown input dimension, not supported by TIDL"
      line: 1
      says: "tidldiag fix"
      events:
        - kind: predicted_reason
          location: up
          fields: {node: up, op: Conv, reason: shapes-not-inferred, category: shape, rank: 1, fixable: 1,
                   limit: TIDL needs stored shapes, actual: the file stores none}
  silent:
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Node (fold) - OP (Reshape) : Input has 7 dims, exceeds maximum of 6"

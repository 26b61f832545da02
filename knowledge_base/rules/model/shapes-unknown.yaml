summary: nodes stay on Arm because their shapes are unknown
title: >-
  TIDL does not know the input shapes of {{ nodes | map(attribute="op") | listing(4) or "some" }} nodes, and leaves
  {{ "the whole model" if split and split.offloaded == 0 else "them" }} on Arm
about: |
  TIDL plans its memory when it compiles, so every dimension must be a number, and must be stored in the model for each
  tensor. What follows a detector's NonMaxSuppression has no fixed size, and staying on Arm is normal for it.
severity: warning
severity_if:
  error: split and split.offloaded == 0
  info: split and split.percent >= 25 and not nodes | selectattr("op", "in", ["Conv", "Gemm", "MatMul"]) | list
when:
  nodes:
    - kind: node_on_arm
      where: {reason: {contains: [unknown input dimension, shape unknown, run shape inference]}}
      all: true
    - {kind: node_on_arm, where: {rank: 0}}
also:
  split: offload
supersedes: [nothing-offloaded, little-offloaded]
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: the model has a dynamic axis, such as the batch, or was saved without shape inference
    confidence: likely
    because: TIDL takes a node only when the model stores a number for each dimension of its inputs
    fixes:
      - use: make-shapes-static
        if: runtime != "tflite"
      - action: >-
          {{ "convert the model again with a fixed input shape" if runtime == "tflite"
          else "or export again with fixed sizes; in `torch.onnx.export`, leave out `dynamic_axes`" }}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
      - use: simplify-model
        action: if shapes are still unknown, fold the shape arithmetic that hides them
  - summary: the nodes follow one whose output size depends on the data, such as NonMaxSuppression or NonZero
    confidence: possible
    if: not nodes | selectattr("op", "eq", "Conv") | list
    because: no export can fix such a size, and at the end of a model it costs little
    fixes:
      - action: leave them on Arm, or give TIDL the detector's prototxt so that it replaces the post-processing
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
examples:
  fires:
    - log: |
        |   Node   | Node Name |                                 Reason                                 |
        | Conv     | stem      | Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL |
        | Relu     | stem_act  | Layer 1 - op type Relu, Unknown input dimension, not supported by TIDL |
      line: 2
      says: ["warning: TIDL does not know the input shapes of Conv and Relu", infer_shapes]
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
  silent:
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Node (fold) - OP (Reshape) : Input has 7 dims, exceeds maximum of 6"

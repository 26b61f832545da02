summary: the model's weights have an element type that TIDL cannot read
title: TIDL cannot read {{ type }} weights, so it does not offload the nodes that have them
severity: warning
severity_if:
  error: standalone_import or split and split.offloaded == 0
  info: split and split.percent >= 25 and not is_float
subjects: type
when:
  weights: {kind: weight_type_unsupported, all: true}
also:
  split: offload
  nodes: {kind: node_on_arm, where: {reason: {contains: unable to copy initializer}}, all: true}
let:
  type: ref.element_types[weights[0].element_type] or "type " ~ weights[0].element_type
  is_float: type in ("float16", "bfloat16", "float64")
supersedes: [nothing-offloaded, little-offloaded]
explains: [aftermath]
causes:
  - summary: the model stores weights or constants as {{ type }}
    confidence: certain
    because: data type {{ weights[0].element_type }} is {{ type }} in ONNX; the operators themselves need no change
    fixes:
      - use: export-in-float32
        if: is_float
      - action: store those constants as float32 when you export the model, or leave their nodes on Arm
        if: not is_float
        basis: inferred
examples:
  fires:
    - log: |
        [TIDL Import]  UNSUPPORTED: Unsupported Onnx import data type : 10  -- [tidl_parse_onnx_utils.cpp, 800]
        | C7x | 0 | 0 |
        | CPU | 12 | x |
      line: 1
      says: ["error: TIDL cannot read float16 weights", float32]
    - log: "[TIDL Import]  UNSUPPORTED: Unsupported Onnx import data type : 9"
      line: 1
      says: "store those constants as float32"
  silent:
    - log: "ERROR : ONNX RT data type : 10 not supported by TIDL"

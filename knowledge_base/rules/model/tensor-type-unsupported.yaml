summary: a subgraph's input or output has an element type that TIDL does not support
title: TIDL does not support a {{ type }} tensor as the input or output of a subgraph
severity: error
subjects: type
when:
  tensor: tensor_type_unsupported
also:
  border: model_border_type
let:
  type: ref.element_types[tensor.element_type] or "type " ~ tensor.element_type
explains: [aftermath, import_error, tensor_type_unsupported, model_border_type]
causes:
  - summary: the model has a {{ type }} input or output, or passes such a tensor between Arm and TIDL
    confidence: certain
    because: data type {{ tensor.element_type }} is {{ type }} in ONNX, and TIDL takes only float32 and integer tensors
    evidence:
      - if: border
        because: >-
          in the model, `{{ border.tensor }}` is a {{ border.type }} {{ border.side }} of the offloaded node `{{
          border.node }}`
    fixes:
      - use: export-in-float32
        if: type in ("float16", "bfloat16", "float64")
      - use: keep-border-cast-on-arm
        if: not standalone_import
      - action: export the model with float32 or uint8 in place of {{ type }} at its inputs and outputs
        if: type not in ("float16", "bfloat16", "float64")
        basis: inferred
collect:
  - use: give-the-model
    with: {learn: name the tensor}
examples:
  fires:
    - log: "ERROR : ONNX RT data type : 10 not supported by TIDL"
      line: 1
      says: [a float16 tensor, whole model in float32]
    - log: "[TIDL Import]  ERROR: ERROR : ONNX RT data type : 9 not supported by TIDL"
      line: 1
      says: a bool tensor
      omits: half=True
  silent:
    - log: "ONNX RT data type : 1"

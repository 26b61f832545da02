summary: a subgraph's input or output has an element type that TIDL does not support
title: TIDL does not support a {{ type }} tensor as the input or output of a subgraph
title_if:
  - {if: garbled, title: "TIDL read {{ tensor.element_type }} as the data type of a tensor, but ONNX has no such type"}
severity: error
subjects: type
when:
  tensor: tensor_type_unsupported
also:
  border: model_border_type
  crowded: {kind: model_crowded_subgraph, where: {side: outputs}}
let:
  type: ref.element_types[tensor.element_type] or "type " ~ tensor.element_type
  garbled: tensor.element_type < 1 or tensor.element_type > 100
explains: [aftermath, import_error, tensor_type_unsupported, model_border_type, model_crowded_subgraph]
causes:
  - summary: a subgraph has more than 32 outputs, which is the most that TIDL takes
    confidence: possible
    if: garbled and (crowded or not prediction)
    because: TIDL does not check this limit, and writes the names of the extra outputs over the list of data types
    evidence:
      - if: crowded
        then: likely
        because: the subgraph that starts at `{{ crowded.node }}` has {{ crowded.tensors }} {{ crowded.side }}
    fixes:
      - use: join-subgraph-outputs
  - summary: the `onnxruntime` wheel and the `tidl_tools` folder come from different releases
    confidence: possible
    if: garbled
    because: the two share the structure that holds the data types, and it changes between releases
    fixes:
      - {use: doctor-on-host, basis: inferred}
  - summary: the model has a {{ type }} input or output, or passes such a tensor between Arm and TIDL
    confidence: certain
    if: not garbled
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
    - log: "ERROR : ONNX RT data type : 1953853295 not supported by TIDL"
      line: 1
      says: ["possible: a subgraph has more than 32 outputs"]
      omits: [certain, float32]
  silent:
    - log: "ONNX RT data type : 1"

summary: a subgraph is predicted to exchange a tensor of a type that TIDL cannot
title: >-
  the compile {{ predicted_will }} fail (predicted): the tensor `{{ tensors[0].tensor }}` is {{ tensors[0].type }}, but
  an input of a TIDL subgraph must be float32, uint8, int32 or int64
title_if:
  - if: tensors[0].side == "output"
    title: >-
      the compile {{ predicted_will }} fail (predicted): the tensor `{{ tensors[0].tensor }}` is {{ tensors[0].type }},
      but an output of a TIDL subgraph must be float32 or an integer
about: |
  TIDL does not check these types while it partitions, so the nodes are accepted. The import then stops with
  `ONNX RT data type : 10 not supported by TIDL` (10 is float16), or calibration with `Input ONNX tensor element type`.
  `tensor_bits` 16 has nothing to do with float16, and does not help.
severity: error
severity_if: {warning: not prediction.checked}
when:
  tensors: {kind: model_border_type, all: true}
subjects: tensors | map(attribute="type") | distinct
causes:
  - summary: the model has {{ tensors | map(attribute="type") | listing }} tensors at the border of a TIDL subgraph
    confidence: likely
    because: TIDL accepts the {{ tensors[0].op }} node `{{ tensors[0].node }}`, and checks the type only later
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: export the whole model in float32; TIDL does its own quantization
        if: tensors[0].type in ("float16", "bfloat16", "double")
        basis: reproduced
      - use: keep-border-cast-on-arm
      - action: export the model with a float32 or uint8 input in place of the {{ tensors[0].type }} one
        if: tensors[0].side == "input" and "int" in tensors[0].type
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_border_type
          origin: model
          level: error
          location: act
          fields: {tensor: images, type: float16, side: input, node: act, op: Relu}
      location: act
      says: ["`images` is float16, but an input of a TIDL subgraph", in float32]
    - events:
        - {kind: model_border_type, origin: model, level: error, location: act, fields: {tensor: mask, type: bool,
           side: output, node: act, op: Cast}}
      location: act
      says: but an output of a TIDL subgraph
    - events:
        - {kind: model_border_type, origin: model, level: error, location: act, fields: {tensor: audio, type: int16,
           side: input, node: act, op: Cast}}
      location: act
      says: in place of the int16 one
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

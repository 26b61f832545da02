summary: a subgraph's input has a type that calibration cannot read
title: >-
  calibration cannot read a subgraph input of type {{ ref.element_types[input.element_type] or input.element_type }}
severity: error
subjects: input.element_type
when:
  input: calibration_input_unsupported
also:
  border: {kind: model_border_type, where: {side: input}}
explains: [aftermath, import_error, model_border_type]
causes:
  - summary: a tensor of that type enters a TIDL subgraph, from the model's input or from a node on Arm
    confidence: certain
    because: these tools calibrate only with float32, uint8, int32 and int64 inputs
    evidence:
      - if: border
        because: in the model, `{{ border.tensor }}` is a {{ border.type }} input of the offloaded node `{{ border.node }}`
    fixes:
      - action: export the model in float32, with float32 or uint8 inputs
        basis: reproduced
      - use: keep-border-cast-on-arm
      - action: if the tensor is inside the model, keep the node that reads it on Arm with `deny_list:layer_name`
        applies: {sdk: ">=8.5"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
examples:
  fires:
    - log: "WARNING : input ONNX tensor element type - 10. Only FLOAT, UINT8, INT32 and INT64 inputs supported for ONNX runtime"
      line: 1
      says: float16
  silent:
    - log: "**********  Frame Index 1 : Running float inference **********"

summary: a subgraph's input has a type that calibration cannot read
title: >-
  {% set names = {3: "int8", 4: "uint16", 5: "int16", 8: "string", 9: "bool", 10: "float16", 11: "float64",
  12: "uint32", 13: "uint64", 16: "bfloat16"} %}
  calibration cannot read a subgraph input of type {{ names[input.element_type] or input.element_type }}
severity: error
subjects: input.element_type
when:
  input: calibration_input_unsupported
explains: [aftermath, import_error]
causes:
  - summary: a tensor of that type enters a TIDL subgraph, from the model's input or from a node on Arm
    confidence: certain
    because: the line lists the types that these tools take; with any other, the calibration data is unusable
    fixes:
      - action: export the model in float32, with float32 or uint8 inputs
        basis: inferred
      - action: if the tensor is an inner one, keep the node that reads it on Arm with `deny_list:layer_name`
        applies: {sdk: ">=8.5"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "WARNING : input ONNX tensor element type - 10. Only FLOAT, UINT8, INT32 and INT64 inputs supported for ONNX runtime"
      line: 1
      says: float16
  silent:
    - log: "**********  Frame Index 1 : Running float inference **********"

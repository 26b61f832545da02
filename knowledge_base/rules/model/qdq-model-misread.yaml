summary: the importer cannot use a model's QuantizeLinear and DequantizeLinear nodes
title: the importer cannot use the QuantizeLinear and DequantizeLinear nodes of this model
severity: error
severity_if:
  warning: split_later
when:
  nodes:
    - {kind: qdq_node_not_merged, all: true}
    - {kind: node_on_arm, where: {reason: {contains: [in onnx qdq models, prequantized models]}}}
also:
  split_later: {kind: offload, after: nodes, cite: false}
  declared: {kind: option, where: {name: ONNX QDQ Enabled, value: ["1", 1]}, cite: false}
explains: [aftermath, import_error]
causes:
  - summary: the model is already quantized, and TIDL was not told so with `prequantized_model`
    confidence: likely
    if: not declared
    because: without that setting TIDL expects a float model, which it calibrates by itself
    fixes:
      - use: declare-qdq-model
      - use: declare-qdq-model-in-config
  - summary: a QuantizeLinear or DequantizeLinear node has no layer or constant before it in the same subgraph
    confidence: possible
    because: TIDL merges each such node into the layer or the weights that it follows
    fixes:
      - action: quantize the model statically in the QDQ format, so that every scale and zero point is a constant
        basis: inferred
      - action: compile the float model instead, and let TIDL quantize it
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Unable to merge Dequantize - stem_dq upwards - DQ without initializer? -- [tidl_import_common.cpp, 8000]"
      line: 1
      says: prequantized_model"] = 1
    - log: "[TIDL Import]  UNSUPPORTED: Allowlisting : Layer name - stem_q : QuantizeLinear is only supported in ONNX QDQ models"
      line: 1
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] ERROR: Unable to merge Quantize - stem_q upwards
      line: 2
      says: "preQuantizedModel = 1"
  silent:
    - log: ONNX QDQ Enabled = 1

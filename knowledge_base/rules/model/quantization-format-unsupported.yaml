summary: the model is quantized into integer operators, which TIDL does not support
title: the model is quantized in a format that TIDL does not support ({{ ops | listing(3) }})
severity: warning
severity_if:
  error: standalone_import or failure or split and split.offloaded == 0
when:
  nodes:
    - kind: [node_on_arm, layer_refused]
      where: {op: {starts_with: [QLinear, QGemm, ConvInteger, MatMulInteger, DynamicQuantize]}}
      all: true
also:
  split: offload
  failure: {kind: [import_call_failed, crash, output_not_in_artifacts], after: nodes}
  others: {kind: node_on_arm, all: true}
let:
  ops: nodes | map(attribute="op") | distinct
subjects: ops
supersedes:
  [nothing-offloaded, little-offloaded, shapes-unknown, layer-refused, unsupported-operators, graph-optimization-failed,
   qdq-model-misread, output-not-in-artifacts]
explains: [aftermath, import_error, dimension_not_positive, output_not_in_artifacts]
causes:
  - summary: ONNX Runtime's quantizer wrote the model in its QOperator format, or quantized it dynamically
    confidence: certain
    because: TIDL takes a float model, which it quantizes by itself, or a model in the QDQ format
    fixes:
      - {action: "compile the float model, from before it was quantized", basis: reproduced}
      - action: >-
          to keep your own quantization, run `quantize_static` with `quant_format=QuantFormat.QDQ`, and compile that
          model with `advanced_options:prequantized_model` 1
        basis: reproduced
examples:
  fires:
    - log: |
        |    Node     | Node Name  |              Reason              |
        | QLinearConv | stem_quant | Layer type not supported by TIDL |
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 3000]
      line: 2
      says: ["error:", the float model, QDQ]
  silent:
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - QuantizeLinear,  Node name - q"

summary: a TFLite tensor that enters or leaves a TIDL subgraph has an unsupported type
title: TIDL does not support the type {{ type }} for a tensor that enters or leaves a subgraph
severity: error
when:
  refusal: tflite_type_unsupported
let:
  type: ref.tflite.element_types[refusal.element_type] or refusal.element_type
explains: [aftermath, tflite_node_failed]
subjects: type
causes:
  - summary: an input or output of an offloaded subgraph has a type that cannot pass between TFLite and TIDL
    confidence: certain
    because: TIDL takes float32 and 8-bit tensors everywhere, and other integer types only in some places
    fixes:
      - action: convert the model again with float32 in place of {{ type }}, and compile the new file
        basis: inferred
      - action: >-
          if you cannot change the model, keep the nodes that write and read the tensor on Arm with `deny_list:layer_name`, and
          compile again
        basis: inferred
examples:
  fires:
    - {log: "ERROR : Tflite data type : 10 not supported by TIDL", line: 1, says: the type float16}
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Unsupported Tensor->type 2"
      line: 1
      says: "float32 in place of int32"
  silent:
    - log: "ERROR : ONNX RT data type : 10 not supported by TIDL"

summary: TVM's TIDL flow is given a dynamic model
title: TVM cannot compile a model with dynamic shapes for TIDL
severity: error
when:
  refusal: tvm_dynamic_shape
explains: [aftermath]
causes:
  - summary: an input has a dimension that is not fixed, often the batch
    confidence: likely
    because: TIDL plans its memory at compile time, so every shape must be static
    fixes:
      - action: export the model again with fixed input dimensions
        basis: documented
        source: https://software-dl.ti.com/codegen/docs/tvm/tvm_tidl_users_guide/troubleshooting.html
      - use: make-shapes-static
        action: or, for an ONNX file that you cannot export again, fix its input sizes and compile the new file
  - summary: an operator's output size depends on the data, as with NonZero or NonMaxSuppression
    confidence: possible
    because: such a model is dynamic although its inputs are fixed
    fixes:
      - {action: "cut the model before that operator, and do the rest in the application", basis: inferred}
examples:
  fires:
    - {log: "AssertionError: Dynamic shape/network not supported by TVM+TIDL yet!!!", line: 1}
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.

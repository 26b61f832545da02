summary: TVM cannot compile a model with dynamic shapes for TIDL
title: TVM cannot compile this model for TIDL, because the model has dynamic shapes
severity: error
when:
  refusal: tvm_dynamic_shape
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: an input of the model has a dimension that is not fixed, often the batch size
    confidence: likely
    because: TIDL plans its memory during the compile, so every shape must be static
    fixes:
      - action: export the model again with fixed input dimensions
        basis: documented
        source: https://software-dl.ti.com/codegen/docs/tvm/tvm_tidl_users_guide/troubleshooting.html
      - use: make-shapes-static
        action: >-
          if you cannot export the ONNX model again, write fixed input sizes into a copy, and compile the copy. This
          command sets a symbolic batch to 1, and prints the `--shape` option for any other size
        basis: tested
  - summary: the output size of an operator, such as NonZero or NonMaxSuppression, depends on the data
    confidence: possible
    because: such a model is dynamic even when its inputs have fixed sizes
    fixes:
      - {action: "cut the model before that operator, and compute the rest in your application", basis: inferred}
examples:
  fires:
    - {log: "AssertionError: Dynamic shape/network not supported by TVM+TIDL yet!!!", line: 1}
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.

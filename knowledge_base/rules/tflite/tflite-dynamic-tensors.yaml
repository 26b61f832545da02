summary: TFLite refuses a delegate because of dynamic tensors
title: TFLite will not apply the delegate to a model with dynamic-sized tensors
severity: error
when:
  # Some releases print the same words as a warning, and carry on.
  refusal: {kind: tflite_dynamic_tensors, within: python_exception}
if: tidl_ran or in_ti_script
explains: [aftermath, tflite_node_failed]
causes:
  - summary: an input is not fixed, or an operator's output size depends on the data
    confidence: likely
    because: TIDL's delegate takes only graphs in which every size is known before the first run
    fixes:
      - action: convert the model again with fixed input sizes and batch size 1, and recompile
        basis: inferred
      - action: if the inputs are fixed, end the model before operators such as WHERE or NON_MAX_SUPPRESSION
        basis: inferred
examples:
  fires:
    - log: |
        Number of subgraphs:1 , 50 nodes delegated out of 57 nodes
        RuntimeError: Attempting to use a delegate that only supports static-sized tensors with a graph that has dynamic-sized tensors.
      line: 2
  silent:
    - log: |
        Number of subgraphs:1 , 50 nodes delegated out of 57 nodes
        WARNING: Attempting to use a delegate that only supports static-sized tensors with a graph that has dynamic-sized tensors.

summary: TFLite refuses the TIDL delegate because the model has dynamic tensors
title: TFLite cannot apply the TIDL delegate, because the model has tensors whose size is not fixed
severity: error
when:
  # Some releases print the same words as a warning, and carry on.
  refusal: {kind: tflite_dynamic_tensors, within: python_exception}
if: tidl_involved
explains: [{kind: aftermath, origin: other}, tflite_node_failed]
causes:
  - summary: an input has no fixed size, or the output size of an operator depends on the data
    confidence: likely
    because: the TIDL delegate takes only models in which every size is known before the first run
    fixes:
      - action: convert the model to TFLite again with fixed input sizes and batch size 1, and compile the new file
        basis: inferred
      - action: >-
          if the input sizes are already fixed, cut the model before operators such as WHERE or NON_MAX_SUPPRESSION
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

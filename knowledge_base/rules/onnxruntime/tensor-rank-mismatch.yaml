summary: a node gets a tensor with the wrong number of axes
title: a node got a tensor with the wrong number of axes
title_if:
  - {if: fault.op, title: "the {{ fault.op }} node `{{ fault.node }}` got a tensor with the wrong number of axes"}
about: |
  The kernel, weights, permutation or other inputs of the node are for a different number of axes. The log does
  not show six axes here. For that case, see `six-d-tensor-reaches-arm`.
severity: error
when:
  fault: node_rank_mismatch
explains: [{kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: the model's input has one axis too many or too few, or the export is wrong
    confidence: possible
    because: ONNX Runtime checks the rank of an input only if the model declares it
    evidence:
      - {if: fault.check == "pool", because: "a 2-D pooling node takes rank 4, and prints this message for rank 3 or 5"}
      - {if: fault.shape, because: "the tensor has the shape [{{ fault.shape }}]"}
    fixes:
      - use: run-on-cpu
      - use: list-model-inputs
  - summary: a TIDL subgraph returned the tensor with a different rank than the model has there
    confidence: possible
    because: TIDL stores tensors in its own layout, and takes their ranks from the shapes that are stored in the model
    fixes:
      - use: recompute-stored-shapes
        basis: inferred
      - use: keep-tensor-rank
examples:
  fires:
    - log: "Non-zero status code returned while running AveragePool node. Name:'avg' Status Message: pool.cc:123 Compute kernel_shape num_dims is not compatible with X num_dims."
      line: 1
      says: [AveragePool node `avg`, rank 3 or 5]
    - log: "perm: [ 0 1 3 4 2 ] does not align with rank of input data: 4"
      line: 1
  silent:
    - log: "perm: [ 0 2 1 ] does not align with rank of input data: 6"

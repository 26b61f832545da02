summary: a node gets a tensor of the wrong rank
title: >-
  {% if fault.op %}{{ fault.op }} `{{ fault.node }}`{% else %}a node{% endif %} got a tensor with the wrong number of
  dimensions{% if fault.shape %}, [{{ fault.shape }}]{% endif %}
about: |
  The node's kernel, weights, permutation or other inputs are for another rank. The rank here is not known to be six, so
  TIDL's padded layout is not the obvious cause; `six-d-tensor-reaches-arm` covers that.
severity: error
when:
  fault: node_rank_mismatch
if: 6 not in (fault.rank, fault.expected_rank) and not (fault.shape and fault.shape.split(",") | length == 6)
explains: [aftermath]
subjects: fault.op
causes:
  - summary: the input has an axis too many or too few, or the export is wrong
    confidence: possible
    because: >-
      {% if "kernel_shape" in fault.text %}a 2-D pool takes rank 4, and says this of rank 3 or 5; {% endif %}ONNX
      Runtime checks an input's rank only where the model declares it
    fixes:
      - use: run-without-offload
      - use: list-model-inputs
  - summary: a TIDL subgraph returned the tensor with another rank than the model has there
    confidence: possible
    because: TIDL keeps tensors in its own layout, and takes their ranks from the shapes that the model declares
    fixes:
      - use: make-shapes-static
        basis: inferred
      - use: keep-tensor-rank
        action: if the tensor has too many axes, have TIDL drop its padding; set this both to compile and to infer
examples:
  fires:
    - log: "Non-zero status code returned while running AveragePool node. Name:'avg' Status Message: pool.cc:123 Compute kernel_shape num_dims is not compatible with X num_dims."
      line: 1
      says: [AveragePool `avg`, rank 3 or 5]
    - log: "perm: [ 0 1 3 4 2 ] does not align with rank of input data: 4"
      line: 1
  silent:
    - log: "perm: [ 0 2 1 ] does not align with rank of input data: 6"

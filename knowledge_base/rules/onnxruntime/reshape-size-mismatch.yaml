summary: a Reshape gets the wrong number of elements
title: >-
  Reshape{% if fault.node %} `{{ fault.node }}`{% endif %}
  {% if fault.expected_shape %} cannot turn [{{ fault.shape }}] into [{{ fault.expected_shape }}]{% else %} got a tensor
  of the wrong size{% endif %}
about: The two shapes hold different numbers of elements. Extra axes of size 1 do not change that number.
severity: error
when:
  fault: reshape_size_mismatch
explains: [aftermath]
causes:
  - summary: the input's size or batch is not the one that the model was exported with
    confidence: possible
    because: an export fixes each Reshape's target, even where it leaves the input dynamic or the input is edited later
    fixes:
      - action: feed the size that the model was exported with, or export it again at the size you need and recompile
        basis: inferred
  - summary: a 6-D tensor from TIDL made an earlier node on Arm work on the wrong axis
    confidence: possible
    if: fault.shape and fault.shape.split(",") | length == 6
    because: the input has six axes, as TIDL's own layout does, and a Slice on such a tensor gives no error
    evidence:
      - {if: tidl_ran, then: likely}
    fixes:
      - use: keep-tensor-rank
  - summary: a TIDL subgraph returned another shape, because the artifacts are of another version of the model
    confidence: possible
    if: tidl_ran and mode != "compile"
    because: a subgraph's output shapes come from the artifacts, not from the ONNX file
    fixes:
      - use: recompile-this-model
collect:
  - use: run-without-offload
    action: run the model without TIDL (`-d` in TI's example script); if it still fails, TIDL plays no part
examples:
  fires:
    - log: "The input tensor cannot be reshaped to the requested shape. Input shape:{1,18,12,12}, requested shape:{1,3,6,13,13}"
      line: 1
      says: "cannot turn [1,18,12,12] into [1,3,6,13,13]"
      omits: TIDL_RT_ONNX_VARDIM
    - log: "The input tensor cannot be reshaped to the requested shape. Input shape:{1,1,1,18,12,12}, requested shape:{1,9,-1,7}"
      line: 1
      says: TIDL_RT_ONNX_VARDIM
  silent:
    - log: "Non-zero status code returned while running Reshape node. Name:'flat' Status Message: At most one dimension can be -1."

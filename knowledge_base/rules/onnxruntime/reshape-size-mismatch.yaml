summary: a Reshape node gets the wrong number of elements
title: a Reshape node got a tensor with the wrong number of elements
title_if:
  - if: fault.node and fault.expected_shape
    title: the Reshape node `{{ fault.node }}` cannot turn [{{ fault.shape }}] into [{{ fault.expected_shape }}]
  - if: fault.expected_shape
    title: a Reshape node cannot turn [{{ fault.shape }}] into [{{ fault.expected_shape }}]
  - {if: fault.node, title: "the Reshape node `{{ fault.node }}` got a tensor with the wrong number of elements"}
about: The two shapes hold different numbers of elements. Extra axes of size 1 do not change that number.
severity: error
when:
  fault: reshape_size_mismatch
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the input size or batch size is not the one that the model was exported with
    confidence: possible
    because: an export fixes the target shape of each Reshape, even if the input is dynamic or is edited later
    fixes:
      - use: feed-exported-size
  - summary: a 6-D tensor from TIDL made an earlier node on Arm work on the wrong axis
    confidence: possible
    if: fault.shape and fault.shape.split(",") | length == 6
    because: the tensor has six axes, like TIDL's own tensors, and a Slice cuts such a tensor wrongly without an error
    evidence:
      - {if: tidl_ran, then: likely}
    fixes:
      - use: keep-tensor-rank
  - summary: a TIDL subgraph returned the wrong shape, because the artifacts are from another version of the model
    confidence: possible
    if: tidl_ran and not compiling
    because: the output shapes of a subgraph come from the artifacts, and not from the ONNX file
    fixes:
      - use: recompile-this-model
collect:
  - use: run-on-cpu
examples:
  fires:
    - log: "The input tensor cannot be reshaped to the requested shape. Input shape:{1,18,12,12}, requested shape:{1,3,6,13,13}"
      line: 1
      says: "cannot turn [1,18,12,12] into [1,3,6,13,13]"
      omits: TIDL_RT_ONNX_VARDIM
    - log: "The input tensor cannot be reshaped to the requested shape. Input shape:{1,1,1,18,12,12}, requested shape:{1,9,-1,7}"
      line: 1
      says: TIDL_RT_ONNX_VARDIM
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        Non-zero status code returned while running Reshape node. Name:'flat' Status Message: The input tensor cannot be reshaped to the requested shape. Input shape:{1,18,12,12}, requested shape:{1,3042}
      line: 2
      says: ["`flat` cannot turn", "another version of the model"]
    - log: "Non-zero status code returned while running Reshape node. Name:'flat' Status Message: The input tensor cannot be reshaped to the requested shape"
      line: 1
      says: "`flat` got a tensor"
  silent:
    - log: "Non-zero status code returned while running Reshape node. Name:'flat' Status Message: At most one dimension can be -1."

summary: a node fails in ONNX Runtime
title: "{% if fault.node %}{{ fault.op }} `{{ fault.node }}`{% else %}a node{% endif %} failed in ONNX Runtime"
severity: error
tells: symptom
general: true
when:
  fault: [{within: ort_node_failed, level: error}, negative_dimension]
let:
  subgraph: fault.op and fault.op.startswith("TIDL")
explains: [aftermath]
subjects: fault.op
causes:
  - summary: the model, or what you feed it, is wrong for this node with or without TIDL
    confidence: possible
    if: not subgraph
    because: the node is one that ONNX Runtime runs itself, and the text after `Status Message` is its complaint
    fixes:
      - use: list-model-inputs
      - use: check-onnx-model
  - summary: a TIDL subgraph handed the node a tensor of another rank, or values that quantization has changed
    confidence: possible
    if: tidl_ran and not subgraph
    because: TIDL pads tensors to six axes, and indices or sizes that pass through it may not stay exact
    fixes:
      - use: keep-tensor-rank
      - action: keep the nodes that compute this one's indices or sizes on Arm with `deny_list`
        basis: inferred
  - summary: the TIDL subgraph itself failed
    confidence: possible
    if: subgraph
    because: ONNX Runtime shows each subgraph as one node, and TIDL prints its reasons earlier
collect:
  - use: run-without-offload
    action: if you use TIDL, run the model without it (`-d` in TI's example script) to see whether TIDL plays a part
  - {use: debug-level-2, if: subgraph}
examples:
  fires:
    - log: "Non-zero status code returned while running Gather node. Name:'pick' Status Message: indices element out of data bounds, idx=9 must be within the inclusive range [-4,3]"
      line: 1
      says: Gather `pick` failed
      omits: [TIDL_RT_ONNX_VARDIM, likely]
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        Non-zero status code returned while running BatchNormalization node. Name:'bn9' Status Message: Invalid input scale: 0th dimension != 1
      line: 2
      says: TIDL_RT_ONNX_VARDIM
  silent:
    - log: "Non-zero status code returned while running MaxPool node. Name:'pool5' Status Message: Unsupported pooling size."

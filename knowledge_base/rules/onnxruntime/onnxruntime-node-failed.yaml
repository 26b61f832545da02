summary: a node fails in ONNX Runtime
title: a node failed in ONNX Runtime
title_if:
  - {if: in_subgraph, title: "the TIDL subgraph `{{ fault.op }}` failed in ONNX Runtime"}
  - {if: fault.node, title: "the {{ fault.op }} node `{{ fault.node }}` failed in ONNX Runtime"}
severity: error
tells: symptom
general: true
when:
  fault: [{within: ort_node_failed, level: error}, negative_dimension]
let:
  in_subgraph: fault.op and fault.op.startswith("TIDL")
explains: [{kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: the model or its input is wrong for this node, with or without TIDL
    confidence: possible
    if: not in_subgraph
    because: ONNX Runtime runs this node itself, and the text after `Status Message` is the check that failed
    fixes:
      - use: list-model-inputs
      - use: check-onnx-model
  - summary: a TIDL subgraph gave this node a tensor with extra axes, or values that quantization has changed
    confidence: possible
    if: tidl_ran and not in_subgraph
    because: TIDL pads tensors to six axes, and indices or sizes that pass through TIDL may not stay exact
    fixes:
      - use: keep-tensor-rank
      - action: keep the nodes that compute indices or sizes for this node on Arm with the deny list, and compile again
        basis: inferred
  - summary: TIDL could not run one of the offloaded subgraphs
    confidence: possible
    if: in_subgraph
    because: ONNX Runtime treats each TIDL subgraph as one node, and TIDL prints its own reasons earlier
collect:
  - use: run-on-cpu
  - {use: debug-level-2, if: in_subgraph}
examples:
  fires:
    - log: "Non-zero status code returned while running Gather node. Name:'pick' Status Message: indices element out of data bounds, idx=9 must be within the inclusive range [-4,3]"
      line: 1
      says: Gather node `pick` failed
      omits: [TIDL_RT_ONNX_VARDIM, likely]
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        Non-zero status code returned while running BatchNormalization node. Name:'bn9' Status Message: Invalid input scale: 0th dimension != 1
      line: 2
      says: TIDL_RT_ONNX_VARDIM
    - log: "Non-zero status code returned while running TIDL_0 node. Name:'TIDLExecutionProvider_TIDL_0_0' Status Message: map::at"
      line: 1
      says: ["the TIDL subgraph `TIDL_0` failed", "offloaded subgraphs"]
  silent:
    - log: "Non-zero status code returned while running MaxPool node. Name:'pool5' Status Message: Unsupported pooling size."

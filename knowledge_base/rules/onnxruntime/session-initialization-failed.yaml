summary: ONNX Runtime loads the model, but cannot set up the session
title: ONNX Runtime loaded the model, but could not set up the session
title_if:
  - if: fault.kind == "supported_nodes_unknown"
    title: TIDL could not tell ONNX Runtime which nodes to offload
  - if: fault.kind == "subgraph_not_resolved"
    title: ONNX Runtime could not build a subgraph from the nodes that TIDL chose to offload
  - if: unknown_node
    title: ONNX Runtime could not set up the session, because it was asked for a node that does not exist
about: >-
  After loading a model, ONNX Runtime optimizes the graph, lets each provider take its nodes, and prepares each node.
severity: error
tells: symptom
general: true
when:
  fault:
    - {kind: [ort_initialization_failed, node_index_invalid], origin: runtime}
    - supported_nodes_unknown
    - subgraph_not_resolved
let:
  unknown_node: fault.kind == "node_index_invalid"
explains: [aftermath, ort_initialization_failed]
causes:
  - summary: the artifacts do not belong to this model, or were compiled with another level of graph optimization
    confidence: possible
    if: (tidl_ran or unknown_node) and not compiling
    because: the artifacts list the offloaded nodes by number, so any change to the graph makes that list wrong
    fixes:
      - use: recompile-this-model
      - use: disable-graph-optimization
  - summary: TIDL failed while it parsed or partitioned the model
    confidence: possible
    if: tidl_ran and mode != "inference"
    because: the TIDL provider reads the whole graph at this point, and prints its own messages before this one
    fixes:
      - action: export the model again with fixed input sizes and an opset that your SDK supports
        basis: inferred
      - use: give-the-model
        with: {learn: look for what is known to break the importer}
  - summary: ONNX Runtime cannot optimize the model, or cannot prepare one of its nodes
    confidence: possible
    if: fault.kind in ["ort_initialization_failed", "node_index_invalid"]
    because: ONNX Runtime first reads the attributes and weights at this point, with or without TIDL
    fixes:
      - use: check-onnx-model
collect:
  - use: run-on-cpu
  - {use: debug-level-2, if: tidl_ran}
examples:
  fires:
    - log: |
        Preliminary subgraphs created = 2
        [E:onnxruntime:, inference_session.cc:1533 operator()] Exception during initialization: map::at
      line: 2
      says: parsed or partitioned
    - log: "[E:onnxruntime:, inference_session.cc:1533 operator()] Exception during initialization: map::at"
      line: 1
      omits: [partitioned, artifacts]
    - log: "RuntimeError: tidl_execution_provider.cc:167 GetCapability status == true was false. Could not get supported nodes for inference."
      line: 1
      says: artifacts do not belong
    - log: "[ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Exception during initialization: graph.h:1300 node_index < nodes_.size() was false."
      line: 1
      says: [a node that does not exist, artifacts do not belong]
    - log: "RuntimeError: tidl_execution_provider.cc:220 GetCapability graph_build.Resolve().IsOK() was false."
      line: 1
      says: could not build a subgraph
  silent:
    - log: "Exception during initialization: the camera is busy"

summary: an exception while the session is set up
title: >-
  {% if fault.kind == "supported_nodes_unknown" %}TIDL could not tell ONNX Runtime which nodes it takes{% else %}ONNX
  Runtime loaded the model, then failed to set up the session{% endif %}
about: After loading, ONNX Runtime optimises the graph, lets each provider claim its nodes, and creates the kernels.
severity: error
tells: symptom
general: true
when:
  fault: [{kind: ort_initialization_failed, origin: runtime}, supported_nodes_unknown]
explains: [aftermath, ort_initialization_failed]
causes:
  - summary: the artifacts do not belong to this model, or to this level of graph optimization
    confidence: possible
    if: (tidl_ran or "node_index" in fault.text) and mode != "compile"
    because: the artifacts list the offloaded nodes by number, so any change to the graph makes the list wrong
    evidence:
      - {if: '"node_index" in fault.text', because: ONNX Runtime was given the number of a node that it does not have}
    fixes:
      - use: recompile-this-model
      - use: disable-graph-optimization
  - summary: TIDL failed while it parsed or partitioned the model
    confidence: possible
    if: tidl_ran and mode != "inference"
    because: the provider reads the whole graph at this point, and its own messages come before this one
    fixes:
      - action: export again with static shapes and an opset that your SDK supports, and simplify the model
        basis: inferred
      - action: keep unusual operators on Arm with `deny_list`
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: ONNX Runtime cannot optimise the model, or create one of its nodes
    confidence: possible
    if: fault.kind == "ort_initialization_failed"
    because: attributes and weights are first read at this point, whichever provider is used
    fixes:
      - use: check-onnx-model
collect:
  - use: run-without-offload
  - use: debug-level-2
    action: run it again with `debug_level` 2, and keep the whole output
    if: tidl_ran
examples:
  fires:
    - log: |
        Preliminary subgraphs created = 2
        [E:onnxruntime:, inference_session.cc:1533 operator()] Exception during initialization: map::at
      line: 2
      says: deny_list
    - log: "[E:onnxruntime:, inference_session.cc:1533 operator()] Exception during initialization: map::at"
      line: 1
      omits: [deny_list, artifacts]
    - log: "status == 0 was false. Could not get supported nodes for inference."
      line: 1
      says: artifacts do not belong
  silent:
    - log: "Exception during initialization: the camera is busy"

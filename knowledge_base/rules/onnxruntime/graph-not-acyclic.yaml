summary: the graph has a cycle, perhaps only after TIDL has partitioned it
title: ONNX Runtime found a cycle in the graph, so it cannot put the nodes in order
title_if:
  - {if: fault.path, title: "ONNX Runtime found a cycle in the model `{{ fault.path }}`"}
about: |
  ONNX Runtime replaces each TIDL subgraph with one node. If a node on Arm both reads from a subgraph and feeds the same
  subgraph, the result is a cycle that the model itself does not have. A cycle in the file itself is reported after the
  words `Load model from`.
severity: error
when:
  fault: graph_not_acyclic
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: TIDL's partition left a node on Arm that both reads from a subgraph and feeds the same subgraph
    confidence: possible
    if: not fault.path
    because: the error came after the file was loaded, at which point each TIDL subgraph becomes a single node
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          if the model is a detector of a family that TIDL knows, such as YOLOX or SSD, compile it with its prototxt and
          `meta_arch_type`, so that TIDL takes the whole detection head in one subgraph
        snippet: options["object_detection:meta_layers_names_list"] = "model.prototxt"
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
      - action: >-
          find the node at which the branch on Arm joins the subgraph again, in `tempDir/runtimes_visualization.svg` of
          the artifacts folder, and keep that node on Arm too
        snippet: options["deny_list:layer_name"] = "joining_node"
        language: python
        if: sdk_may_be(">=8.5")
        basis: inferred
      - action: find the node at which the branch on Arm joins the subgraph again, and keep its operator type on Arm
        snippet: options["deny_list"] = "Concat"  # the type of that node
        language: python
        if: sdk_is("<8.5")
        basis: inferred
      - action: change the operators that stay on Arm to supported ones, so that no branch leaves TIDL and comes back
        basis: inferred
  - summary: an edit of the model made a node depend on its own output
    confidence: possible
    because: giving two tensors the same name is enough to cause this
    evidence:
      - {if: tidl_ran and fault.path, then: likely, because: ONNX Runtime refused the file before TIDL saw it}
    fixes:
      - use: check-onnx-model
      - action: go back to the model as it was exported, and repeat your edits one at a time
        basis: inferred
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        [ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Error: the graph is not acyclic.
      line: 2
      says: ["likely: TIDL's partition", deny_list]
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: the graph is not acyclic."
      line: 1
      omits: deny_list
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        [ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Error: the graph is not acyclic.
      line: 2
      says: "options[\"deny_list\"]"
      sdk: "8.2"
  silent:
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: two nodes with same node name (stem)."

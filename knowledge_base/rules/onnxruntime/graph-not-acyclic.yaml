summary: the graph has a cycle, perhaps only after partitioning
title: ONNX Runtime found a cycle in the {{ "model" if fault.path else "graph" }}
about: |
  ONNX Runtime replaces each TIDL subgraph with one node. If a node on Arm both reads from a subgraph and feeds it, that
  makes a cycle which the model does not have. A cycle in the file itself is reported after `Load model from`.
severity: error
when:
  fault: graph_not_acyclic
explains: [aftermath]
causes:
  - summary: TIDL's partition left a node on Arm that both reads from one subgraph and feeds it
    confidence: possible
    if: not fault.path
    because: the message does not come from loading the file, and each subgraph becomes a single node afterwards
    evidence:
      - {if: tidl_ran, then: likely}
    fixes:
      - action: >-
          change the partition: also deny the node at which the branch on Arm joins the subgraph again;
          `tempDir/runtimes_visualization.svg` in the artifacts shows it
        snippet: |
          {% if sdk_is("<8.5") %}
          options["deny_list"] = "Concat"  # that node's type
          {% else %}
          options["deny_list:layer_name"] = "joining_node"  # before SDK 8.5: "deny_list", with its type
          {% endif %}
        language: python
        basis: inferred
      - action: replace the operators that stay on Arm, so that no branch leaves TIDL and comes back
        basis: inferred
  - summary: an edit of the model made a node depend on its own output
    confidence: possible
    because: giving two tensors the same name is enough
    evidence:
      - {if: tidl_ran and fault.path, then: likely, because: the file was refused before TIDL saw it}
    fixes:
      - use: check-onnx-model
      - action: go back to the file as exported, and repeat the edits one at a time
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
  silent:
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: two nodes with same node name (stem)."

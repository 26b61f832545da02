summary: the model's graph breaks a rule of ONNX
title: the model is not valid ONNX, because two of its nodes are named `{{ fault.subject }}`
title_if:
  - {if: fault.flaw == "tensor_name", title: "the model is not valid ONNX, because it defines the tensor `{{ fault.subject }}` twice"}
  - {if: 'fault.flaw in ("input", "output")', title: "the model is not valid ONNX, because no node writes `{{ fault.subject }}`"}
  - if: fault.flaw == "attribute"
    title: the model is not valid ONNX, because {{ fault.op }} has no attribute `{{ fault.subject }}` at the model's opset
severity: error
when:
  fault: model_invalid
subjects: fault.flaw
explains: [model_not_loaded, {kind: aftermath, origin: other}]
causes:
  - summary: a script added nodes or joined two models, and did not give each node a name of its own
    confidence: possible
    if: fault.flaw == "node_name"
    because: ONNX Runtime checks this as it loads the model, before TIDL sees it
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: number the nodes that share a name, and compile the new file
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          model = onnx.load({{ model_path }})
          seen = set()
          for number, node in enumerate(model.graph.node):
              if node.name in seen:
                  node.name = f"{node.name}_{number}"
              seen.add(node.name)
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: reproduced
  - summary: a script cut the model, joined two models or renamed a tensor, and did not update every node that uses it
    confidence: possible
    if: fault.flaw in ("tensor_name", "input", "output")
    because: each tensor must be an input, a stored constant, or the output of exactly one node
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          start again from the exported model. Cut it with `onnx.utils.extract_model`, and join models with
          `onnx.compose.merge_models` and its `prefix1`, which keep the names right
        basis: inferred
  - summary: the opset number in the file was changed, and the nodes were not converted
    confidence: possible
    if: fault.flaw == "attribute"
    because: some attributes, such as `axes`, are inputs at other opsets
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - {action: "export the model again with the opset that you want (`opset_version` in PyTorch)", basis: inferred}
collect:
  - use: check-onnx-model
examples:
  fires:
    - log: "[ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Error: two nodes with same node name (stem)."
      line: 1
      says: [named `stem`, number the nodes]
    - log: "[ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Error: Duplicate definition of name (edges)."
      line: 1
      says: ["`edges` twice", merge_models]
    - log: "[ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Graph output (lanes) does not exist in the graph."
      line: 1
      says: no node writes `lanes`
    - log: "Invalid model. Node input 'edges' is not a graph input, initializer, or output of a previous node."
      line: 1
      says: no node writes `edges`
    - log: "This is an invalid model. In Node, (\"pool\", ReduceMean), Error Unrecognized attribute: axes for operator ReduceMean"
      line: 1
      says: ["ReduceMean has no attribute `axes`", opset_version]
  silent:
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: the graph is not acyclic."

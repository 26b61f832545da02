summary: a node's shapes or types contradict each other
title: >-
  the {{ "types" if fault.kind == "node_types_conflict" or "[TypeInf" in fault.text else "shapes" }} do not fit at
  {{ fault.op or "node" }}{% if fault.node %} `{{ fault.node }}`{% endif %}{% if fault.reason %}:
  {{ fault.reason }}{% endif %}
severity: error
when:
  fault: [shape_inference_failed, node_types_conflict]
explains: [aftermath]
subjects: fault.op
causes:
  - summary: the input's size was changed after the export, or a node was edited, and the other shapes no longer fit
    confidence: possible
    if: fault.kind == "shape_inference_failed" and "[TypeInf" not in fault.text
    because: ONNX Runtime works out every shape from the inputs and constants when it loads a model
    fixes:
      - action: export again at the size you need, instead of editing the file; constants such as grids depend on it
        basis: inferred
      - use: make-shapes-static
        action: if only the recorded shapes are out of date, work them out afresh
        basis: inferred
  - summary: a conversion or an edit changed one tensor's type and not its neighbours'
    confidence: possible
    if: fault.kind == "node_types_conflict" or "[TypeInf" in fault.text
    because: ONNX never converts types by itself
    fixes:
      - action: export again in float32, or put a Cast before the node
        basis: inferred
collect:
  - use: check-onnx-model
    action: check the file as exported, and again after each tool that rewrites it
examples:
  fires:
    - log: "Load model from lanes.onnx failed:Node (add_grid) Op (Add) [ShapeInferenceError] Incompatible dimensions"
      line: 1
      says: "the shapes do not fit at Add `add_grid`"
    - log: "Type Error: Type 'tensor(uint8)' of input parameter (frame) of operator (Conv) in node (stem) is invalid."
      line: 1
      says: "the types do not fit at Conv `stem`"
  silent:
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: the graph is not acyclic."

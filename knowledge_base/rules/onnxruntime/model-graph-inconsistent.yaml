summary: the shapes or types of a node's tensors contradict each other
title: the tensor {{ aspect }} do not fit at the {{ fault.op or "ONNX" }} node `{{ fault.node or "without a name" }}`
title_if:
  - if: fault.reason
    title: >-
      the tensor {{ aspect }} do not fit at the {{ fault.op }} node `{{ fault.node or 'without a name' }}`:
      {{ fault.reason }}
severity: error
when:
  fault: [shape_inference_failed, node_types_conflict]
let:
  aspect: fault.aspect or "types"
explains: [model_not_loaded, {kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: the input size or a node was changed after the export, and the other shapes in the model no longer fit
    confidence: possible
    if: aspect == "shapes"
    because: when ONNX Runtime loads a model, it computes every shape from the inputs and the constants
    fixes:
      - action: >-
          export the model again with the input size that you need, and do not edit the size in the file. Constants such
          as a detector's grids depend on that size
        basis: inferred
      - use: recompute-stored-shapes
        action: if only the shapes that are stored in the model are out of date, compute them again
        basis: inferred
  - summary: a conversion or an edit changed the type of one tensor, and not the types of the tensors next to it
    confidence: possible
    if: aspect == "types"
    because: an ONNX operator never converts the types of its inputs
    fixes:
      - action: export the model again in float32, or insert a Cast node before this node
        basis: inferred
collect:
  - use: check-onnx-model
    action: check the model file as it was exported, and again after each tool that changes it
examples:
  fires:
    - log: "Load model from lanes.onnx failed:Node (add_grid) Op (Add) [ShapeInferenceError] Incompatible dimensions"
      line: 1
      says: "the tensor shapes do not fit at the Add node `add_grid`"
    - log: "Load model from lanes.onnx failed:Node (pick) Op (Gather) [TypeInferenceError] Input 0 expected to have type"
      line: 1
      says: ["the tensor types do not fit", Cast]
    - log: "Type Error: Type 'tensor(uint8)' of input parameter (frame) of operator (Conv) in node (stem) is invalid."
      line: 1
      says: "the tensor types do not fit at the Conv node `stem`"
    - log: "InferenceError: [ShapeInferenceError] (op_type:Add, node name: neck/Add): [ShapeInferenceError] Incompatible dimensions"
      line: 1
      says: the Add node `neck/Add`
  silent:
    - log: "Load model from lanes.onnx failed:This is an invalid model. Error: the graph is not acyclic."

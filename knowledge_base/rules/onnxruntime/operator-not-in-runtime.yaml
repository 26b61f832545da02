summary: ONNX Runtime does not have an operator that the model uses
title: ONNX Runtime does not know the operator `{{ fault.op }}`
title_if:
  - if: not unknown and fault.op
    title: ONNX Runtime cannot run `{{ fault.op }}` on the CPU with the element types that the model gives it
  - if: not unknown
    title: ONNX Runtime cannot run an operator on the CPU with the element types that the model gives it
  - {if: fault.opset, title: "ONNX Runtime does not know the operator `{{ fault.op }}` in opset {{ fault.opset }}"}
about: A deny list cannot help here. It gives nodes to ONNX Runtime, and ONNX Runtime cannot run this node.
severity: error
when:
  fault: [operator_not_registered, operator_not_implemented]
let:
  unknown: fault.kind == "operator_not_registered"
explains: [{kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: the operator is a custom operator of the training framework
    confidence: possible
    if: unknown
    because: ONNX Runtime refuses the model while it loads the file, before TIDL sees it
    evidence:
      - {if: 'tidl_ran and fault.op and ":" in fault.op', then: likely, because: the operator has a domain of its own}
    fixes:
      - action: >-
          export the model again with standard ONNX operators only. Leave out plug-ins such as a custom NMS, and compute
          that part in your application
        basis: inferred
  - summary: the operator is a standard one, but it does not exist in opset {{ fault.opset }}
    confidence: possible
    if: unknown and fault.opset
    because: lowering the opset number in a model file does not rewrite its nodes
    fixes:
      - action: >-
          export the model again from the training framework, with opset {{ highest_opset or fault.opset }} or lower
        basis: inferred
  - summary: the node has an element type, such as float16, double or int64, that this ONNX Runtime cannot compute with
    confidence: possible
    if: not unknown
    because: ONNX Runtime knows the operator, but has no code for this combination of version and types
    fixes:
      - action: export the model in float32, without half precision or dynamic quantization
        basis: inferred
      - action: >-
          if you cannot export the model again, insert Cast nodes around `{{ fault.node or fault.op }}`, so that the
          node computes in float32
        if: fault.op
        basis: inferred
      - action: if the types are already float32, export the model with a lower opset
        basis: inferred
examples:
  fires:
    - log: "Error No Op registered for GridSample with domain_version of 11"
      line: 1
      says: "`GridSample` in opset 11"
    - log: "Fatal error: acme:BatchedNMS(-1) is not a registered function/op"
      line: 1
      says: ["`acme:BatchedNMS`", custom operator]
    - log: "Could not find an implementation for ConvInteger(10) node with name 'stem_quant'"
      line: 1
      says: around `stem_quant`
    - log: "Could not find an implementation for the node mask_3:Where(9)"
      line: 1
      says: cannot run `Where`
    - log: "[ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for"
      line: 1
      says: "cannot run an operator"
  silent:
    - log: "Fatal error: tracker.h is not a regular file"

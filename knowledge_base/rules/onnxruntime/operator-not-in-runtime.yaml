summary: ONNX Runtime does not have an operator
title: >-
  {% if fault.kind == "operator_not_implemented" %}ONNX Runtime cannot run {% if fault.op %}`{{ fault.op }}`{% else %}an
  operator{% endif %} on the CPU with these types{% else %}ONNX Runtime does not know the operator
  `{{ fault.op }}`{% if fault.opset %} in opset {{ fault.opset }}{% endif %}{% endif %}
about: A deny list cannot help. It hands nodes to ONNX Runtime, and it is ONNX Runtime that lacks this one.
severity: error
when:
  fault: [operator_not_registered, operator_not_implemented]
explains: [aftermath]
subjects: fault.op
causes:
  - summary: it is a custom operator of the training framework
    confidence: possible
    if: fault.kind == "operator_not_registered"
    because: the model is refused while it loads, before TIDL sees it
    evidence:
      - {if: 'tidl_ran and fault.op and ":" in fault.op', then: likely, because: it has a domain of its own}
    fixes:
      - action: >-
          export again with standard operators only, leaving out plug-ins such as a custom NMS, and do that part in your
          own code
        basis: inferred
  - summary: it is a standard operator that opset {{ fault.opset }} does not have
    confidence: possible
    if: fault.kind == "operator_not_registered" and fault.opset
    because: lowering the opset number in a file does not rewrite its nodes
    fixes:
      - action: export again from the framework, with an opset that your SDK loads, so that the exporter picks the nodes
        basis: inferred
  - summary: the node has an element type, such as float16, double or int64, that this build has no kernel for
    confidence: possible
    if: fault.kind == "operator_not_implemented"
    because: the operator is known, but no kernel fits its version and types
    fixes:
      - action: >-
          export in float32, without half precision or dynamic quantization, or put Cast nodes around
          {% if fault.node %}`{{ fault.node }}`{% else %}the node{% endif %}
        basis: inferred
      - action: if the types are already float32, export with a lower opset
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
  silent:
    - log: "Fatal error: tracker.h is not a regular file"

summary: a subgraph's input or output has a type or rank that TIDL does not take
title: >-
  {% if fault.kind == "boundary_rank_unsupported" %}an input of a TIDL subgraph has more than six axes{% else %}an
  {{ fault.role or "input or output" }} of a TIDL subgraph has {% if fault.element_type %}the element type
  {{ ref.onnx.element_types[fault.element_type] or fault.element_type }}, which{% else %}an element type that{% endif %}
  the provider does not take{% endif %}
severity: error
when:
  fault: [boundary_type_unsupported, boundary_rank_unsupported]
explains: [aftermath]
causes:
  - summary: the partition cuts the model at a tensor that cannot pass between ONNX Runtime and TIDL
    confidence: likely
    because: the provider checks every tensor that enters or leaves a subgraph
    fixes:
      - action: >-
          {% if fault.kind == "boundary_rank_unsupported" %}rewrite that part of the model with at most six axes, by
          merging those that stay together{% else %}export the model with float32 in place of that type{% endif %}, and
          recompile
        basis: inferred
      - action: or keep the nodes on both sides of that tensor on Arm with `deny_list`, and recompile
        basis: inferred
examples:
  fires:
    - log: "TIDL_EP: Unsupported input tensor element type: 10"
      line: 1
      says: an input of a TIDL subgraph has the element type float16
    - log: "ERROR : Unsupported input_tensor element type 9"
      line: 1
      says: bool
    - log: "false was false. TIDL_EP: Unsupported input tensor element type: %d"
      line: 1
      says: has an element type that
    - log: "TIDL_EP: Only tensors up to 6D are supported"
      line: 1
      says: more than six axes
  silent:
    - log: "Unexpected input data type. Actual: (tensor(float16)) , expected: (tensor(float))"

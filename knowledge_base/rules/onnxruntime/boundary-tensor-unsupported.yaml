summary: an input or output of a subgraph has a type or rank that TIDL does not support
title: an {{ fault.role or "input or output" }} of a TIDL subgraph has an element type that TIDL does not support
title_if:
  - {if: too_many_axes, title: "an input of a TIDL subgraph has more than six axes, which TIDL does not support"}
  - if: fault.element_type
    title: >-
      an {{ fault.role or "input or output" }} of a TIDL subgraph has the element type
      {{ ref.element_types[fault.element_type] or fault.element_type }}, which TIDL does not support
severity: error
when:
  fault: [boundary_type_unsupported, boundary_rank_unsupported]
let:
  too_many_axes: fault.kind == "boundary_rank_unsupported"
explains: [aftermath]
causes:
  - summary: a TIDL subgraph starts or ends at a tensor that cannot pass between ONNX Runtime and TIDL
    confidence: likely
    because: the TIDL provider checks every tensor that enters or leaves a subgraph
    fixes:
      - action: >-
          change the model so that the tensor has at most six axes, by merging neighbouring axes, and compile again
        if: too_many_axes
        basis: inferred
      - action: export the model with float32 in place of the unsupported element type, and compile again
        if: not too_many_axes
        basis: inferred
      - action: >-
          if you cannot change the model, keep the nodes that write and read the tensor on Arm with the deny list, and
          compile again
        basis: inferred
collect:
  - {use: give-the-model, with: {learn: name the tensor}}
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

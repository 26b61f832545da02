summary: the network compiler cannot place one layer in memory
title: the network compiler cannot place the layer `{{ layer.node }}` in the C7x's memory
severity: error
when:
  layer: layer_not_planned
let:
  nodes: "[layer]"
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: the layer breaks a limit of TIDL's memory allocation in this model
    confidence: certain
    because: the compiler names the layer, and asks for it to be put on the deny list
    fixes:
      - use: deny-refused-nodes
      - use: compile-through-runtime
      - use: shrink-feature-maps
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Layer - neck/mix - is not supported on accelerator due to internal memory allocation constraints in this particular scenario."
      line: 1
      says: "= 'neck/mix'"
  silent:
    - log: "===== [Memory Planning Completed] ====="

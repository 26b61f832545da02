summary: a head in the prototxt is not a tensor of the model
title: the prototxt's head `{{ fault.name }}` is not a tensor of the model
title_if:
  - if: fault.why == "node"
    title: the prototxt's head `{{ fault.name }}` is a node name, but TIDL needs the name of its output tensor
severity: error
severity_if: {warning: import_passed}
subjects: fault.name
when:
  fault: head_absent
let:
  advice: >-
    'name the tensor' if fault.why == 'node' else 'name this tensor, which fits best'
explains: [aftermath, prototxt_inconsistent, layer_sort_failed]
causes:
  - summary: the name is wrong, or the prototxt belongs to another export of the model
    confidence: certain
    if: fault.why != "optimized"
    because: the import stops in its topological sort, with a message that does not name the head
    fixes:
      - {use: write-right-head, action: "{{ advice }}"}
      - use: find-head-in-viewer
  - summary: ONNX Runtime's graph optimization merges the head with the node after it before TIDL sees it
    confidence: likely
    if: fault.why == "optimized"
    because: the file has `{{ fault.name }}`, and the optimized graph does not
    fixes:
      - use: disable-graph-optimization
examples:
  fires:
    - location: file
      events:
        - {kind: head_absent, origin: settings, location: file,
           fields: {field: input, name: p3, why: node, right: p3_out}}
    - location: file
      events:
        - {kind: head_absent, origin: settings, location: file, fields: {field: input, name: "370", why: absent}}
    - location: file
      events:
        - {kind: head_absent, origin: settings, location: file, fields: {field: input, name: p3_out, why: optimized}}
  silent:
    - log: Number of OD backbone nodes = 88

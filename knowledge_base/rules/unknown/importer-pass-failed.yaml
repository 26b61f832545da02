summary: the importer fails while it rewrites the graph
title: "TIDL's importer failed while it rewrote a pattern of nodes"
title_if:
  - if: fault.subject
    title: "TIDL's importer failed while it rewrote the nodes around a `{{ fault.subject }}` layer"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: graph-rewrite}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the model has a pattern of nodes that one of the importer's optimization passes cannot handle
    confidence: possible
    because:
      - the importer merges, splits and inserts layers, and line {{ fault.line }} says that such a step failed
      - this happens after the nodes were accepted, so TIDL cannot move them to Arm by itself
    evidence:
      - if: fault.function
        because: the function `{{ fault.function }}` names the pass
    fixes:
      - use: deny-named-operator
      - {use: deny-named-node, if: not fault.subject}
      - {use: simplify-model, if: runtime != "tflite" and not sdk_is("legacy")}
collect:
  - use: give-the-model
  - use: debug-level-2
  - use: trace-standalone-import
  - use: ask-ti
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Could not find the consumer of Squeeze layer(index=4) -- [tidl_import_common.cpp, 410]
      line: 1
      says: ["a `Squeeze` layer", "'Squeeze'"]
      omits: "Reshape, Transpose"
    - log: |
        [TIDL Import]  ERROR: Could not find the consumer of layer 4
      line: 1
      says: node_name
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]

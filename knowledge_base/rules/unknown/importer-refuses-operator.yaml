summary: the importer does not support a layer as the model uses it
title: "TIDL's importer does not support a layer as this model uses it"
title_if:
  - if: fault.subject
    title: "TIDL's importer does not support a `{{ fault.subject }}` layer as this model uses it"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: node-operator-limit}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: a node breaks one of TIDL's limits for its operator
    confidence: possible
    because: "the importer names the limit: `{{ fault.statement }}`"
    fixes:
      - action: change that node where you export the model, so that it meets the limit
        basis: inferred
      - use: deny-named-operator
      - {use: deny-named-node, if: not fault.subject}
collect:
  - use: give-the-model
  - use: debug-level-2
  - use: trace-standalone-import
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Concat Layer neck_3 -- this axis is not supported -- [tidl_import_common.cpp, 410]
      line: 1
      says: "a `Concat` layer"
    - log: |
        [TIDL Import]  ERROR: this axis is not supported
      line: 1
      says: node_name
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]

summary: the log is from a different model
title: "the log is from a different model: the log has {{ sign.in_log }} nodes, but this model has {{ sign.in_model }}"
title_if:
  - if: sign.what == "opset"
    title: >-
      the log is from a different model: the log has opset {{ sign.in_log }}, but this model has {{ sign.in_model }}
  - if: sign.what == "node"
    title: "the log is from a different model: this model has no node `{{ sign.in_log }}`"
about: |
  tidldiag compares the log's opset, count of nodes and node names with the model. When they differ, it predicts nothing
  from the model, and uses it neither to confirm nor to exclude a cause.
severity: warning
when:
  sign: model_mismatch
causes:
  - summary: another file was compiled, or this one was exported again or optimized in between
    confidence: likely
    because: the model was not used for any other finding of this report
    fixes:
      - action: give tidldiag exactly the file that the compile read, or give it this model without the log
        basis: inferred
examples:
  fires:
    - events:
        - {kind: model_mismatch, origin: model, location: graph, fields: {what: opset, in_log: "17", in_model: "11"}}
      location: graph
      says: the log has opset 17, but this model has 11
    - events:
        - {kind: model_mismatch, origin: model, location: graph, fields: {what: node, in_log: /neck/Resize}}
      location: graph
      says: this model has no node `/neck/Resize`
    - events:
        - {kind: model_mismatch, origin: model, location: graph, fields: {what: nodes, in_log: "248", in_model: "90"}}
      location: graph
      says: the log has 248 nodes, but this model has 90
  silent:
    - events:
        - {kind: model_summary, origin: model, location: graph, fields: {nodes: 3, opset: 17}}

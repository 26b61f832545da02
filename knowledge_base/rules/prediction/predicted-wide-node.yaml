summary: a node is predicted to have more inputs or outputs than the importer can hold
title: >-
  the compile {{ predicted_will }} fail (predicted): the {{ wide.op }} node `{{ wide.node }}` has {{ wide.tensors }}
  {{ wide.side }}, but a TIDL layer takes at most {{ wide.most }}
about: |
  A TIDL layer has room for 24 inputs and 16 outputs. The importer accepts a larger Concat or Split and writes past the
  end of its arrays. It then stops with `Error in topologically sorting the network`, with `std::bad_alloc`, or with a
  tensor of size -1.
severity: error
severity_if: {warning: not prediction.checked}
when:
  wide: model_wide_node
subjects: wide.op
causes:
  - summary: the {{ wide.op }} node `{{ wide.node }}` has more than {{ wide.most }} {{ wide.side }}
    confidence: likely
    because: TIDL does not check this count, and writes past the end of its arrays
    fixes:
      - use: narrow-wide-node
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_wide_node
          origin: model
          level: error
          location: join
          fields: {node: join, op: Concat, side: inputs, tensors: 30, most: 24}
      location: join
      says: ["`join` has 30 inputs", two levels]
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

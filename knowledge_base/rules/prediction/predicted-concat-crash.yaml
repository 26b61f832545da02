summary: a Concat of the model's inputs is predicted to crash the importer
title: >-
  the compile {{ predicted_will }} crash (predicted): the Concat `{{ concat.node }}` reads the model's inputs, and
  TIDL's importer fails on that when a model has fewer nodes than inputs
about: |
  While it looks for a pattern at a Concat, TIDL takes the position of a model input for the position of a node. When
  the model has fewer nodes than inputs, it aborts with a bare `CHECK failed: (index) < (current_size_)`. This happens
  before any deny list is read, and in practice only in a test model.
severity: error
severity_if: {warning: not prediction.checked}
when:
  concat: model_concat_abort
causes:
  - summary: the model has fewer nodes than inputs, and a Concat reads those inputs directly
    confidence: likely
    because: TIDL then looks up a node that does not exist
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: add any node after the Concat, such as a Relu
        basis: reproduced
      - action: or join the inputs in your application, and give the model one input
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_concat_abort
          origin: model
          level: error
          location: join
          fields: {node: join}
      location: join
      says: add any node after the Concat
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

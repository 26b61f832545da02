summary: a subgraph is predicted to have no input
title: "the compile may crash (predicted): the subgraph at `{{ parts[0].node }}` reads only constants"
about: |
  ONNX Runtime's graph optimization normally folds nodes that read only constants. With it off, TIDL accepts them, and
  they can form a subgraph without any input. TI's importer crashed on a model that consisted of such a subgraph.
severity: warning
when:
  parts: {kind: model_constant_subgraph, all: true}
causes:
  - summary: arithmetic on constants is left in the graph
    confidence: possible
    because: TIDL does not check that a subgraph has an input
    fixes:
      - use: simplify-model
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_constant_subgraph
          origin: model
          level: error
          location: scale
          fields: {node: scale}
      location: scale
      says: onnxsim
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

summary: a subgraph is predicted to have too many inputs or outputs
title: >-
  the compile {{ predicted_will }} crash (predicted): a subgraph takes at most {{ crowded.most }} {{ crowded.side }},
  but the one that starts at `{{ crowded.node }}` has {{ crowded.tensors }}
about: |
  TIDL keeps a subgraph's inputs and outputs in arrays of 32, and checks neither count. With 33 inputs, TI's importer
  aborts after parsing with a bare `CHECK failed: (index) < (current_size_)`. Shape inference and turning off the graph
  optimization do not help.
severity: error
severity_if: {warning: not prediction.checked}
when:
  crowded: model_crowded_subgraph
causes:
  - summary: a subgraph has more than {{ crowded.most }} {{ crowded.side }}
    confidence: likely
    because: TIDL does not check this count, and writes past the end of its arrays
    evidence:
      - {if: prediction_is_sure and crowded.side == "inputs", then: certain}
    fixes:
      - use: limit-subgraph-size
        if: crowded.nodes_that_fit
      - action: pack the inputs into one tensor, and Slice it inside the model
        if: crowded.side == "inputs"
        basis: reproduced
      - {use: join-subgraph-outputs, if: crowded.side == "outputs"}
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_crowded_subgraph
          origin: model
          level: error
          location: add0
          fields: {side: inputs, tensors: 40, most: 32, node: add0, nodes_that_fit: 20}
      location: add0
      says: [at most 32 inputs, "max_num_subgraph_nodes\"] = 20"]
    - events:
        - {kind: model_crowded_subgraph, origin: model, level: error, location: stem, fields: {side: outputs, tensors: 40,
           most: 32, node: stem}}
      location: stem
      says: join several outputs
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

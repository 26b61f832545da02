summary: a subgraph is predicted to be divided because it has too many nodes
title: >-
  TIDL {{ predicted_will }} start a new subgraph at `{{ cuts[0].node }}` (predicted): one subgraph holds at most
  {{ cuts[0].most }} nodes
about: |
  TIDL divides a longer run of supported nodes into subgraphs of about equal size. No node stays on Arm for this reason,
  but the data passes through Arm between the subgraphs.
severity: info
when:
  cuts: {kind: predicted_size_cut, all: true}
if: not prediction.contradicted
causes:
  - summary: the model has more supported nodes in a row than `advanced_options:max_num_subgraph_nodes` allows
    confidence: likely
    because: the data passes through Arm between the subgraphs, which takes a little time in every frame
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: >-
          leave it as it is unless you need the time; otherwise remove nodes with `onnxsim`, or raise
          `advanced_options:max_num_subgraph_nodes` if you lowered it
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_size_cut, origin: model, location: block9, fields: {node: block9, most: 864}}
      location: block9
      says: "new subgraph at `block9` (predicted): one subgraph holds at most 864 nodes"
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 900, contradicted: 1}}
        - {kind: predicted_size_cut, origin: model, location: block9, fields: {node: block9, most: 864}}

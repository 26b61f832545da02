summary: further nodes are predicted to stay on Arm
title: >-
  {{ reasons | sum(attribute="nodes") }} of {{ prediction.total }} nodes {{ predicted_will }} stay on Arm for other
  reasons that matter less (predicted):
  {{ nodes | selectattr("reason", "in", reasons | map(attribute="reason") | list) | map(attribute="op") | listing(4) }}
title_if:
  - if: reasons | length == 1
    title: >-
      {{ reasons[0].nodes }} of {{ prediction.total }} nodes {{ predicted_will }} stay on Arm (predicted):
      {{ reasons[0].actual }}
about: |
  The few reasons that do the most harm each have a finding of their own. This one holds the rest, and the nodes that
  stay on Arm only because their neighbours do. Its evidence has a line for each reason, with the limit and what to do.
severity: info
severity_if:
  error: reasons[0].rank == 1 and predicted_nothing_supported
when:
  reasons: {kind: predicted_reason, where: {category: lesser}, all: true}
also:
  nodes: {kind: predicted_node, where: {reason: {present: true}}, all: true, cite: false}
if: not saved_optimized
causes:
  - summary: "{{ reasons[0].limit }}"
    confidence: likely
    because: this limit keeps `{{ reasons[0].node }}` on Arm; each quoted node has its own reason and advice
    fixes:
      - action: "{{ reasons[0].advice }}"
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 8, total: 10, percent: 80.0}}
        - kind: predicted_reason
          origin: model
          location: view
          fields: {node: view, op: Reshape, reason: no-compute, category: lesser, rank: 2, nodes: 1, limit: no compute,
                   actual: the subgraph would have no compute node, advice: leave it}
        - {kind: predicted_node, origin: model, location: view, fields: {node: view, op: Reshape, reason: no-compute}}
      location: view
      says: "info: 1 of 10 nodes will probably stay on Arm (predicted): the subgraph would have no compute node"
  silent:
    - events:
        - {kind: predicted_reason, origin: model, location: pool, fields: {node: pool, category: limit, nodes: 1}}

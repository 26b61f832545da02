summary: further nodes are predicted to stay on Arm
title: >-
  {{ reasons | sum(attribute="nodes") }} of {{ prediction.total }} nodes will stay on Arm for lesser reasons
  (predicted):
  {{ nodes | selectattr("reason", "in", reasons | map(attribute="reason") | list) | map(attribute="op") | listing(4) }}
about: |
  The few reasons that do the most harm each have a finding of their own. This one holds the rest, and the nodes that
  stay on Arm only because their neighbours do. Its evidence has a line for each reason, with the limit and what to do.
severity: info
severity_if:
  error: reasons[0].rank == 1 and predicted_nothing_offloaded
when:
  reasons: {kind: predicted_reason, where: {sort: lesser}, all: true}
also:
  nodes: {kind: predicted_node, where: {reason: {present: true}}, all: true, cite: false}
causes:
  - summary: "{{ reasons[0].limit }}"
    confidence: likely
    because: this is the reason for `{{ reasons[0].node }}`; each line of the evidence gives its own limit and advice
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
          fields: {node: view, op: Reshape, reason: no-compute, sort: lesser, rank: 2, nodes: 1, limit: no compute,
                   advice: leave it}
        - {kind: predicted_node, origin: model, location: view, fields: {node: view, op: Reshape, reason: no-compute}}
      location: view
      says: "info: 1 of 10 nodes will stay on Arm for lesser reasons (predicted): Reshape"
  silent:
    - events:
        - {kind: predicted_reason, origin: model, location: pool, fields: {node: pool, sort: limit, nodes: 1}}

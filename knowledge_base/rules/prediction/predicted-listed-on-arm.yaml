summary: a deny or allow list is predicted to keep nodes on Arm
title: >-
  {{ worst.nodes }} of {{ prediction.total }} nodes will stay on Arm because of your
  {{ list_kind }} list (predicted)
about: |
  A deny list or an allow list keeps nodes on Arm on purpose. In the middle of the model they divide it into subgraphs,
  as any other node on Arm does, so this finding shows what the list costs.
severity: info
severity_if:
  error: worst.rank == 1 and predicted_nothing_supported
  warning: worst.rank == 1 and predicted_poorly_offloaded
when:
  worst: {kind: predicted_reason, where: {category: listed}}
also:
  nodes: {kind: predicted_node, where: {reason: {same_as: worst.reason}}, all: true, cite: false}
  similar: {kind: predicted_node, where: {reason: {same_as: worst.reason}, is_worst: {present: false}}, all: true}
let:
  list_kind: worst.reason == "on-deny-list" and "deny" or "allow"
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: "{{ worst.limit }}"
    confidence: certain
    because: the list keeps {{ nodes | map(attribute="op") | tally | listing(4) or worst.op }} on Arm
    evidence:
      - if: worst.cuts
        because: >-
          the list leaves {{ worst.cuts }} of these nodes between nodes that run on the C7x, so the data must go to Arm
          and back
    fixes:
      - action: "{{ worst.advice }}"
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 4, total: 5, percent: 80.0}}
        - kind: predicted_reason
          origin: model
          location: conv2
          fields: {node: conv2, op: Conv, reason: on-deny-list, category: listed, rank: 1, nodes: 1, cuts: 1,
                   limit: a deny list names it, why: your deny list names the node, advice: remove the entry}
      location: conv2
      says: ["info: 1 of 5 nodes will stay on Arm because of your deny list", to Arm and back]
  silent:
    - events:
        - {kind: predicted_reason, origin: model, location: pool, fields: {node: pool, category: limit, nodes: 1}}

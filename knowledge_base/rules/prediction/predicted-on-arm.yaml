summary: a node is predicted to stay on Arm
title: "{{ worst.op }} `{{ worst.node }}`{{ others }} will stay on Arm (predicted): {{ worst.actual }}"
title_if:
  - if: worst.place == "middle"
    title: >-
      {{ worst.op }} `{{ worst.node }}`{{ others }} will stay on Arm and cut the model (predicted):
      {{ worst.actual }}
about: |
  tidldiag checks each node of an ONNX model against TIDL's limits, and groups the nodes by the limit that they break.
  A node on Arm still runs. At the model's start or end that costs little, unless the node itself is heavy. In the
  middle it cuts the model, and each cut is a round trip between the C7x and Arm.

  The reasons are ranked by harm: first one whose nodes hold a quarter of the arithmetic, then by the number of nodes
  that have offloaded work on both sides. The first is a warning when under a quarter of the nodes are offloaded, and
  an error when none is.
severity: info
severity_if:
  error: worst.rank == 1 and predicted_nothing_offloaded and prediction_is_sure
  warning: worst.rank == 1 and predicted_poorly_offloaded
when:
  worst: {kind: predicted_reason, where: {sort: limit}}
also:
  nodes: {kind: predicted_node, where: {reason: {same_as: worst.reason}}, all: true}
let:
  others: '{1: "", 2: " and 1 more node"}.get(worst.nodes, " and " ~ (worst.nodes - 1) ~ " more nodes")'
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: "{{ worst.limit }}"
    confidence: likely
    evidence:
      - {if: prediction_is_sure, then: certain}
      - if: prediction.confirmed or prediction.contradicted
        because: the log agrees with the prediction for this node
      - if: worst.cuts == 1
        because: offloaded work comes before and after `{{ worst.node }}`, so the data goes from the C7x to Arm and back
      - if: worst.cuts > 1
        because: >-
          offloaded work comes before and after {{ worst.cuts }} of these nodes, so the data goes from the C7x to Arm
          and back
      - if: worst.place == "end" and worst.work_percent < 5
        because: it is near the model's end and does little arithmetic, so leaving it on Arm costs little
      - if: worst.place == "start" and worst.work_percent < 5
        because: it is near the model's start and does little arithmetic, so leaving it on Arm costs little
      - if: worst.work_percent >= 5
        because: about {{ worst.work_percent }}% of the model's arithmetic stays on Arm for this reason
      - if: runtime == "tidlrt"
        because: TI's stand-alone importer cannot leave a node on Arm, so there this node stops the import
    fixes:
      - action: "{{ worst.advice }}"
        basis: inferred
      - use: let-tidldiag-fix
        if: worst.fixable
      - use: run-onnx-optimizer
        with:
          purpose: apply the rule `{{ worst.optimizer_rule }}` (take the newest optimizer if yours lacks it)
          rules: "**{ {{ worst.optimizer_rule }}: True },"
        if: worst.optimizer_rule
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 40, percent: 95.2, checked: 1,
           optimization_known: 1}}
        - kind: predicted_reason
          origin: model
          location: /spp/pool
          text: "MaxPool, predicted on Arm: a 5x5 kernel at stride 1"
          fields: {node: /spp/pool, op: MaxPool, reason: maxpool-large, sort: limit, rank: 1, nodes: 2, cuts: 2,
                   place: middle, work_percent: 1, limit: a MaxPool must be 3x3, actual: a 5x5 kernel at stride 1,
                   advice: use a chain of 3x3 pools, fixable: 1, optimizer_rule: convert_maxpool_to_cascaded_maxpool}
      location: /spp/pool
      says:
        - "info: MaxPool `/spp/pool` and 1 more node will stay on Arm and cut the model (predicted): a 5x5 kernel"
        - "certain: a MaxPool must be 3x3"
        - tidldiag fix model.onnx
        - "'convert_maxpool_to_cascaded_maxpool': True"
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 2, percent: 20.0, checked: 0}}
        - kind: predicted_reason
          origin: model
          location: /head/Resize
          fields: {node: /head/Resize, op: Resize, reason: resize-mode, sort: limit, rank: 1, nodes: 1, cuts: 0,
                   place: end, work_percent: 2, limit: only nearest and linear, actual: cubic mode, advice: use linear}
      location: /head/Resize
      says: ["warning: Resize `/head/Resize` will stay on Arm (predicted): cubic mode", "likely: only nearest",
             costs little]
      omits: [tidldiag fix, optimize(]
  silent:
    - events:
        - {kind: predicted_node, origin: model, location: stem, fields: {node: stem, op: Conv, subgraph: 0}}

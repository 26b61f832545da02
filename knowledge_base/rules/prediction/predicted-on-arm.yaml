summary: a node is predicted to stay on Arm
title: "{{ worst.op }} `{{ worst.node }}`{{ others }} {{ predicted_will }} stay on Arm (predicted): {{ worst.actual }}"
title_if:
  - if: worst.place == "middle"
    title: >-
      {{ worst.op }} `{{ worst.node }}`{{ others }} {{ predicted_will }} stay on Arm in the middle of the model
      (predicted): {{ worst.actual }}
about: |
  tidldiag checks each node of a model against TIDL's limits, and groups the nodes by the limit that they break.
  A node on Arm still runs. At the model's start or end that costs little, unless the node itself is heavy. In the
  middle it divides the model into subgraphs, and the data must go from the C7x to Arm and back.

  The reasons are ranked by harm: first one whose nodes hold a quarter of the arithmetic, then by the number of nodes
  that have offloaded work on both sides. The first is a warning when under a quarter of the nodes are offloaded, and
  an error when none is.
severity: info
severity_if:
  error: worst.rank == 1 and predicted_nothing_supported and prediction_is_sure
  warning: worst.rank == 1 and predicted_poorly_offloaded
when:
  worst: {kind: predicted_reason, where: {category: limit}}
also:
  nodes: {kind: predicted_node, where: {reason: {same_as: worst.reason}}, all: true, cite: false}
  similar: {kind: predicted_node, where: {reason: {same_as: worst.reason}, is_worst: {present: false}}, all: true}
let:
  others: '{1: "", 2: " and 1 similar node"}.get(worst.nodes, " and " ~ (worst.nodes - 1) ~ " similar nodes")'
subjects: nodes | map(attribute="op") | distinct
if: not saved_optimized
causes:
  - summary: "{{ worst.limit }}"
    confidence: likely
    evidence:
      - {if: prediction_is_sure, then: certain}
      - if: prediction.confirmed or worst.seen
        because: "{{ partition_source }} agrees with the prediction"
      - if: nodes | map(attribute="op") | distinct | length > 1
        because: this limit keeps {{ nodes | map(attribute="op") | tally | listing }} on Arm
      - if: worst.cuts == 1
        because: >-
          the nodes before and after `{{ worst.node }}` run on the C7x, so the data must go to Arm and back, which takes
          time in every frame
      - if: worst.cuts > 1
        because: >-
          {{ worst.cuts }} of these nodes lie between nodes that run on the C7x, so the data must go to Arm and back,
          which takes time in every frame
      - if: worst.place == "end" and worst.work_percent < 5
        because: the node is near the model's end and does little arithmetic, so leaving it on Arm costs little
      - if: worst.place == "start" and worst.work_percent < 5
        because: the node is near the model's start and does little arithmetic, so leaving it on Arm costs little
      - if: worst.work_percent >= 5
        because: about {{ worst.work_percent }}% of the model's arithmetic stays on Arm for this reason
      - if: runtime == "tidlrt"
        because: TI's stand-alone importer cannot leave a node on Arm, so there this node stops the import
    fixes:
      - use: let-tidldiag-fix
        if: worst.fixable
      - action: "{{ worst.advice }}"
        basis: inferred
      - use: run-onnx-optimizer
        with:
          purpose: apply the rule `{{ worst.optimizer_rule }}` (take the newest optimizer if yours lacks it)
          rules: "**{ {{ worst.optimizer_rule }}: True },"
        if: worst.optimizer_rule
      - action: >-
          or move the tools and the board to tools `{{ worst.first_tools }}` or later, whose importer accepts
          {{ worst.op }}; first see what they would offload
        if: worst.first_tools
        snippet: tidldiag {{ model_path }} --sdk {{ worst.first_tools }}
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 40, percent: 95.2, checked: 1,
           optimization_known: 1}}
        - kind: predicted_reason
          origin: model
          location: /spp/pool
          text: "MaxPool, predicted on Arm: the kernel is 5x5 with stride 1"
          fields: {node: /spp/pool, op: MaxPool, reason: maxpool-large, category: limit, rank: 1, nodes: 2, cuts: 2,
                   place: middle, work_percent: 1, limit: TIDL supports MaxPool kernels of at most 3x3,
                   actual: the kernel is 5x5 with stride 1,
                   advice: use a chain of 3x3 pools, fixable: 1, optimizer_rule: convert_maxpool_to_cascaded_maxpool}
      location: /spp/pool
      says:
        - "info: MaxPool `/spp/pool` and 1 similar node will stay on Arm in the middle of the model (predicted)"
        - "certain: TIDL supports MaxPool"
        - tidldiag fix model.onnx
        - "'convert_maxpool_to_cascaded_maxpool': True"
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 2, percent: 20.0, checked: 0}}
        - kind: predicted_reason
          origin: model
          location: /head/Resize
          fields: {node: /head/Resize, op: Resize, reason: resize-mode, category: limit, rank: 1, nodes: 1, cuts: 0,
                   place: end, work_percent: 2, limit: TIDL resizes only in nearest or linear mode,
                   advice: use linear mode, first_tools: "11_02_16_00",
                   actual: the node uses cubic mode}
      location: /head/Resize
      says: ["warning: Resize `/head/Resize` will probably stay on Arm (predicted): the node uses cubic mode",
             "likely: TIDL resizes only", costs little, --sdk 11_02_16_00]
      omits: [tidldiag fix, optimize(]
  silent:
    - events:
        - {kind: predicted_node, origin: model, location: stem, fields: {node: stem, op: Conv, subgraph: 0}}

summary: the model is predicted to need more subgraphs than TIDL keeps
title: >-
  the model needs {{ prediction.wanted }} subgraphs, but TIDL keeps only {{ prediction.subgraphs }}, so
  {{ dropped.nodes }} of the supported nodes {{ predicted_will }} stay on Arm (predicted)
about: |
  Each node on Arm in the middle of a model starts a new subgraph. TIDL keeps at most `max_num_subgraphs` of them, 16 by
  default and at most, and prefers those with the most nodes. The nodes of the others run on Arm, and TIDL's own table
  of reasons does not list them.
severity: warning
severity_if:
  error: predicted_nothing_offloaded
  info: partition_observed
when:
  dropped: {kind: predicted_reason, where: {category: dropped}}
also:
  cutting: {kind: predicted_reason, where: {category: [limit, shape, listed], cuts: {gt: 0}}}
if: not saved_optimized
causes:
  - summary: nodes on Arm, such as the {{ cutting.op }} `{{ cutting.node }}`, divide the model into too many subgraphs
    confidence: likely
    if: cutting
    because: "{{ cutting.why }}"
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: "{{ cutting.advice }}"
        basis: inferred
      - use: let-tidldiag-fix
        if: cutting.fixable
  - summary: "`max_num_subgraphs` is set below 16"
    confidence: certain
    if: prediction.subgraphs < 16
    because: TIDL keeps only {{ prediction.subgraphs }} of the {{ prediction.wanted }} subgraphs
    fixes:
      - action: raise `max_num_subgraphs`
        snippet: options["max_num_subgraphs"] = 16
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the model has too many separate parts that TIDL can take
    confidence: likely
    if: not cutting and prediction.subgraphs >= 16
    because: "{{ dropped.limit }}"
    fixes:
      - action: "{{ dropped.advice }}"
        basis: inferred
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 16, total: 39, percent: 41.0,
           subgraphs: 16, wanted: 20}}
        - kind: predicted_reason
          origin: model
          location: act0
          fields: {node: act0, op: Softplus, reason: softplus, category: limit, rank: 1, nodes: 19, cuts: 15, place: middle,
                   limit: Softplus is not taken, why: TIDL does not support Softplus,
                   advice: write it with Log and Exp, fixable: 1}
        - {kind: predicted_reason, origin: model, location: conv16, fields: {node: conv16, category: dropped, rank: 2,
           nodes: 4}}
      location: conv16
      says: ["warning: the model needs 20 subgraphs, but TIDL keeps only 16", write it with Log and Exp,
             tidldiag fix]
      omits: max_num_subgraphs
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 4, subgraphs: 2, wanted: 3}}
        - {kind: predicted_reason, origin: model, location: head, fields: {node: head, category: dropped, nodes: 1}}
      location: head
      says: '"max_num_subgraphs"] = 16'
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 40, subgraphs: 16, wanted: 18}}
        - {kind: predicted_reason, origin: model, location: head, fields: {node: head, category: dropped, nodes: 2,
           limit: TIDL keeps 16, advice: join the parts}}
      location: head
      says: [too many separate parts, join the parts]
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 9, subgraphs: 2, wanted: 2}}

summary: the model is divided into as many subgraphs as TIDL allows, or more
title: the model reaches the subgraph limit, and any nodes that did not fit run on Arm
title_if:
  - if: split.preliminary and not split.limit
    title: the model needs {{ split.preliminary }} subgraphs, which is over the limit, so the nodes of the last ones run on Arm
  - if: counts.subgraphs == 1
    title: the model reaches the subgraph limit with 1 subgraph, and any nodes that did not fit run on Arm
  - if: counts.subgraphs
    title: >-
      the model reaches the subgraph limit with {{ counts.subgraphs }} subgraphs, and any nodes that did not fit run on
      Arm
severity: warning
when:
  split: [{kind: offload, where: {subgraphs: {ge: 16}}}, subgraphs_over_limit]
also:
  counts: offload
  dropped: {kind: subgraphs_over_limit, where: {preliminary: {present: true}, limit: {present: false}}, cite: false}
  nodes: {kind: node_on_arm, where: {op: {present: true}}, all: true, cite: false}
  over: {kind: subgraphs_over_limit, cite: false}
  parsed: {contains: "[Parsing Completed]", after: split, cite: false}
let:
  ops: nodes | map(attribute="op") | distinct
  rewrites: nodes | map(attribute="rewrite") | distinct
if: split.kind != "offload" or not dropped
supersedes: [little-offloaded]
causes:
  - summary: "`advanced_options:max_num_subgraph_nodes` is so low that TIDL cuts the model into too many parts"
    confidence: likely
    if: takes_options and model_format == "ONNX" and sdk_is(">=11.0") and over and parsed and not nodes
    because: these tools list every node that they refuse, and this log lists none
    fixes:
      - action: leave `max_num_subgraph_nodes` out, or raise it, and compile again
        snippet: options.pop("advanced_options:max_num_subgraph_nodes", None)
        language: python
        basis: reproduced
  - summary: nodes that TIDL does not support are spread through the model, and each of them ends a subgraph
    confidence: likely
    because: >-
      TIDL makes at most `max_num_subgraphs` subgraphs, and never more than 16; each one costs C7x memory and a round
      trip between the C7x and Arm
    evidence:
      - if: ops
        because: "{{ ops | listing(5) }} nodes stay on Arm"
    fixes:
      - use: allow-all-subgraphs
        action: "`max_num_subgraphs` was set below 16; unless that is on purpose, raise it and compile again"
        if: split.limit < 16 if split.limit is number else split.preliminary <= 16 or counts.subgraphs < 16
      - use: see-why-nodes-stay-on-arm
        if: not nodes and not artifacts_give_reasons
      - use: rewrite-operators-as-reproduced
      - use: rewrite-operators
      - action: >-
          replace the unsupported nodes with supported ones; begin with any that occurs in every block, such as an
          activation
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
collect:
  - use: give-the-model
    with: {learn: name the nodes that divide the model}
    if: not nodes and not artifacts_give_reasons
examples:
  fires:
    - log: "Final number of subgraphs created are : 16, - Offloaded Nodes - 510, Total Nodes - 560"
      line: 1
      says: with 16 subgraphs
      omits: set below 16
    - log: "[TIDL Import] [PARSER] WARNING: Number of subgraphs generated (5) > max_num_subgraphs(1) provided in options."
      line: 1
      says: set below 16
    - log: "Final number of subgraphs created are : 16, - Offloaded Nodes - 510, Total Nodes - 560"
      events:
        - {kind: artifact_node, origin: artifacts, location: act, fields: {node: act, op: Mish, reason: not supported}}
      line: 1
      omits: [debug_level, model.onnx]
    - log: |
        [TIDL Import] [PARSER] WARNING: Number of subgraphs generated (5) > max_num_subgraphs(1) provided in options.
        | C7x | 9 | 1 |
        | CPU | 6 | x |
        | Node | Node Name | Reason |
        | Softplus | act | Layer type not supported by TIDL |
        | HardSwish | gate | Layer type not supported by TIDL |
      line: 1
      says: ["with 1 subgraph,", "HardSigmoid", "Exp"]
    - log: "[TIDL Import] [PARSER] WARNING: 6 subgraphs generated, but acccelerator supports only 16 subgraphs, hence additional subgraphs will be delegated to ARM"
      line: 1
      says: "set below 16"
    - log: |
        |          TIDL Tools Version          |              11_02_04_00             |
        |          Model Opset Version         |                  17                  |
        ===== [Parsing Started] =====
        [TIDL Import] [PARSER] WARNING: Number of subgraphs generated (30) > max_num_subgraphs(16) provided in options. Best 16 subgraphs will be created.
        ===== [Parsing Completed] =====
      line: 4
      says: max_num_subgraph_nodes
  silent:
    - log: "Final number of subgraphs created are : 15, - Offloaded Nodes - 510, Total Nodes - 560"

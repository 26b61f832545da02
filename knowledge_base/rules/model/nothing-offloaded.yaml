summary: no node is offloaded
title: TIDL took none of the model's {{ split.total or "" }} nodes, so the whole model runs on Arm
title_if:
  - if: mode == "compile" and split.total == 1
    title: TIDL did not take the model's only node, so the compile makes no artifacts for the C7x
  - if: mode == "compile"
    title: TIDL took none of the model's {{ split.total or "" }} nodes, so the compile makes no artifacts for the C7x
tags: [cpu-fallback]
severity: warning
severity_if:
  error: mode == "compile"
tells: symptom
when:
  split: {kind: offload, where: {offloaded: 0}}
also:
  capped: {kind: subgraphs_over_limit, where: {limit: {le: 0}}}
  listed: {kind: node_on_arm, where: {reason: {contains: [deny list, allow list]}}}
  idle: {kind: node_on_arm, where: {reason: {contains: compute node}}}
  refused: {kind: node_on_arm, where: {reason: {lacks: [deny list, allow list, compute node]}}}
  why: {kind: predicted_reason, where: {rank: 1}}
let:
  predicted: why and prediction and prediction.offloaded == 0 and not capped
  no_reasons: not predicted and not capped and not listed and not refused_nodes
unless: allowed_nodes_missing
supersedes: [subgraph-limit-reached]
causes:
  - summary: the artifacts folder does not hold a finished compile of this model
    confidence: possible
    if: mode != "compile"
    because: at inference TIDL offloads only the nodes that the compile listed in `allowedNode.txt`
    evidence:
      - if: mode == "inference" or host == "board"
        then: likely
        because: this run only loads artifacts
    fixes:
      - action: >-
          compile the same model file again on the PC, give tidldiag that log, and copy the whole artifacts folder
        basis: inferred
      - use: recompile-with-matching-tools
  - summary: "`max_num_subgraphs` is {{ capped.limit }}, which allows no subgraph on the C7x"
    confidence: certain
    if: capped
    because: line {{ capped.line }} shows that TIDL found nodes to offload, and then left them on Arm for this limit
    fixes:
      - use: allow-all-subgraphs
  - summary: "{{ why.limit }}"
    confidence: likely
    if: predicted
    because: >-
      the model is predicted to offload nothing too, first of all because of the {{ why.op }} `{{ why.node }}`:
      {{ why.actual }}
    fixes:
      - {use: let-tidldiag-fix, if: why.fixable}
      - {action: "{{ why.advice }}", basis: inferred}
  - summary: the deny list leaves no node for TIDL
    confidence: likely
    if: listed
    because: the options tell TIDL to keep these nodes on Arm
    fixes:
      - action: shorten the deny list (the options that start with `deny_list`), and compile again
        basis: inferred
  - summary: the allow list names no node of the model
    confidence: possible
    if: options.tidl_allowlist_layer_name or no_reasons and mode == "compile" and sdk_may_be(">=8.6")
    because: >-
      TIDL gives no reason for a node that is outside `allow_list:layer_name`, and ignores names that it cannot find
    evidence:
      - if: options.tidl_allowlist_layer_name
        then: likely
        because: the options hold an allow list
    fixes:
      - action: leave `allow_list:layer_name` out (`None` counts as a name), or list the model's own node names in it
        basis: reproduced
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - summary: the nodes that TIDL supports here only rearrange data, as Reshape, Flatten and Cast do
    confidence: likely
    if: idle and not capped
    because: TIDL makes no subgraph without a node that computes
    fixes:
      - action: run this model on Arm, or compile it together with the layers that compute
        basis: inferred
  - summary: TIDL refused the nodes because of their operators, their attributes or the firmware version
    confidence: likely
    if: refused and not capped and not predicted
    because: the log gives the reasons, from line {{ refused.line }}
    fixes:
      - action: >-
          change the model so that TIDL supports the nodes that stay on Arm (this report lists them),
          and compile again
        basis: inferred
  - summary: the model's shapes were dynamic, or were not inferred, when it was compiled
    confidence: possible
    if: no_reasons
    because: TIDL refuses every node whose shapes are unknown, whatever its operator
    fixes:
      - use: make-shapes-static
        if: may_be_onnx
      - use: convert-tflite-with-fixed-shape
collect:
  - use: see-why-nodes-stay-on-arm
    if: mode == "compile" and no_reasons
  - use: give-the-model
    with: {learn: say why each node stays on Arm}
    if: no_reasons
  - action: see whether the artifacts folder has `allowedNode.txt`, a `*_net.bin` and an `*_io_*.bin`
    if: mode != "compile"
    snippet: ls -l ARTIFACTS_FOLDER && head ARTIFACTS_FOLDER/allowedNode.txt
    basis: inferred
examples:
  fires:
    - log: |
        Preliminary subgraphs created = 0
        Final number of subgraphs created are : 0, - Offloaded Nodes - 0, Total Nodes - 87
      line: 2
      says: ["error: TIDL took none of the model's 87 nodes", fix every input dimension]
      omits: allowedNode.txt
    - log: " Number of subgraphs:0 , 0 nodes delegated out of 66 nodes"
      line: 1
      says: ["warning:", allowedNode.txt]
    - log: |
        [TIDL Import] [PARSER] WARNING: Number of subgraphs generated (2) > max_num_subgraphs(0) provided in options.
        | C7x | 0 | 0 |
        | CPU | 31 | x |
      line: 2
      says: "certain: `max_num_subgraphs` is 0"
      omits: fix every input dimension
    - log: |
        | C7x | 0 | 0 |
        | CPU | 1 | x |
      line: 1
      says: "the model's only node"
    - log: |
        Op type 'Conv'  added to unsupported nodes as specified in deny list
        | C7x | 0 | 0 |
        | CPU | 9 | x |
      line: 2
      says: "likely: the deny list"
    - log: |
        Subgraph does not have any compute node --- layer type - Reshape, Node name - flat
        | C7x | 0 | 0 |
        | CPU | 2 | x |
      line: 2
      says: "only rearrange data"
    - log: |
        Unsupported (import) TIDL layer type --- 0  op type --- Mish
        | C7x | 0 | 0 |
        | CPU | 2 | x |
      line: 2
      says: "likely: TIDL refused the nodes"
    - log: |
        | C7x | 0 | 0 |
        | CPU | 9 | x |
      line: 1
      says: ["tidldiag fix", "fix the batch size"]
      events:
        - {kind: predicted_offload, location: graph, fields: {offloaded: 0, total: 9}}
        - kind: predicted_reason
          location: stem
          fields: {node: stem, op: Conv, reason: symbolic-input, category: shape, rank: 1, fixable: 1,
                   limit: TIDL needs fixed sizes, actual: the batch is dynamic, advice: fix the batch size}
    - log: |
        Total Nodes = 9
        | C7x | 0 | 0 |
        | CPU | 9 | x |
      line: 2
      says: "to TFLite again"
      omits: fix every input dimension
  silent:
    - log: |
        ******** WARNING ******* : Could not open out/allowedNode.txt for reading... Entire model will run on ARM without any delegation to TIDL !
        Final number of subgraphs created are : 1, - Offloaded Nodes - 0, Total Nodes - 0
    - log: " Number of subgraphs:1 , 60 nodes delegated out of 66 nodes"

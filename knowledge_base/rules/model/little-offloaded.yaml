summary: under a quarter of the nodes are offloaded
title: only {{ split.offloaded }} of {{ split.total }} nodes are offloaded, and the rest run on Arm
about: |
  The count is of nodes, not of work. A small backbone that is followed by many cheap post-processing nodes can still be
  fast, so measure the model before you change it.
severity: warning
tells: symptom
when:
  split: {kind: offload, where: {offloaded: {gt: 0}, total: {gt: 0}, percent: {lt: 25}}}
also:
  listed: {kind: node_on_arm, where: {reason: {contains: [deny list, allow list]}}}
  made: {kind: partition_summary, where: {preliminary: {gt: 1}}, cite: false}
  operators:
    kind: node_on_arm
    where: {reason: {lacks: [deny list, allow list, compute node, no inputs found]}, rank: {present: false}}
    cite: false
  unshaped:
    kind: node_on_arm
    where: {reason: {contains: [unknown input dimension, shape unknown, opset, firmware]}}
    cite: false
# Where operators alone are the reason, unsupported-operators gives the count.
if: not operators or listed or unshaped
causes:
  - summary: the deny list or the allow list keeps most of the model on Arm
    confidence: possible
    if: >-
      listed or options.tidl_allowlist_layer_name
      or sdk_is(">=10.0") and mode == "compile" and not refused_nodes and not artifacts_give_reasons
    evidence:
      - if: listed or options.tidl_allowlist_layer_name
        then: likely
        because: the options tell TIDL to keep nodes on Arm
      - if: not listed and not options.tidl_allowlist_layer_name
        because: >-
          the log gives no reason for the nodes on Arm, and TIDL gives none for nodes outside `allow_list:layer_name`
    fixes:
      - action: >-
          list single nodes in `deny_list:layer_name` in place of whole operator types, and leave out any allow list
        basis: inferred
  - summary: TIDL refused many nodes because of their operators, attributes or unknown shapes
    confidence: possible
    evidence:
      - if: refused_nodes
        then: likely
        because: the log gives the reasons, from line {{ refused_nodes[0].line }}
      - if: artifacts_give_reasons and not refused_nodes
        because: the artifacts folder records the reason for each node on Arm
      - if: not refused_nodes and not artifacts_give_reasons
        because: the count alone does not say why the nodes stay on Arm
    fixes:
      - use: see-why-nodes-stay-on-arm
        if: not refused_nodes and not artifacts_give_reasons
      - action: >-
          change the model so that TIDL supports the nodes that stay on Arm (this report lists them),
          and compile again
        if: refused_nodes or artifacts_give_reasons
        basis: inferred
  - summary: "`max_num_subgraphs` is lower than the number of subgraphs that the model needs"
    confidence: possible
    if: split.subgraphs < 16 and (not made or made.preliminary > split.subgraphs)
    because: supported nodes that do not fit into that many subgraphs run on Arm too
    fixes:
      - use: allow-all-subgraphs
collect:
  - use: give-the-model
    with: {learn: name each node on Arm and its reason}
    if: not refused_nodes and not listed and not artifacts_give_reasons
examples:
  fires:
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 24, Total Nodes - 100"
      line: 1
      says: [only 24 of 100, max_num_subgraphs]
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 24, Total Nodes - 100"
      events:
        - {kind: artifact_node, origin: artifacts, location: act, fields: {node: act, op: Mish, reason: not supported}}
      line: 1
      omits: [debug_level, model.onnx]
    - log: |
        Op type 'Conv'  added to unsupported nodes as specified in deny list
        Final number of subgraphs created are : 1, - Offloaded Nodes - 10, Total Nodes - 100
      line: 2
      says: "likely: the deny list"
  silent:
    - log: |
        Unsupported (import) TIDL layer type --- 0  op type --- Mish
        Final number of subgraphs created are : 3, - Offloaded Nodes - 14, Total Nodes - 100
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 25, Total Nodes - 100"
    - log: "Final number of subgraphs created are : 0, - Offloaded Nodes - 0, Total Nodes - 100"

summary: under a quarter of the nodes are offloaded
title: only {{ split.offloaded }} of {{ split.total }} nodes are offloaded, and the rest run on Arm
about: |
  The count is of nodes, not of work. A small backbone with a long tail of cheap post-processing can be fast all the
  same, so measure before changing the model.
severity: warning
tells: symptom
when:
  split: {kind: offload, where: {offloaded: {gt: 0}, percent: {lt: 25}}}
also:
  listed: {kind: node_on_arm, where: {reason: {contains: [deny list, allow list]}}}
  refused: {kind: node_on_arm, where: {reason: {lacks: [deny list, allow list]}}, all: true, cite: false}
  made: {kind: partition_summary, where: {preliminary: {gt: 1}}, cite: false}
  operators:
    kind: node_on_arm
    where: {reason: {lacks: [deny list, allow list, compute node, no inputs found]}, rank: {present: false}}
    cite: false
  unshaped:
    kind: node_on_arm
    where: {reason: {contains: [unknown input dimension, shape unknown, opset]}}
    cite: false
# Where operators alone are the reason, unsupported-operators gives the count.
if: not operators or listed or unshaped
causes:
  - summary: the deny list or the allow list keeps most of the model on Arm
    confidence: likely
    if: listed or options.tidl_allowlist_layer_name
    because: the compile was told to keep nodes on Arm
    fixes:
      - action: deny single nodes with `deny_list:layer_name` instead of whole types, and remove any allow list
        basis: inferred
  - summary: TIDL refused many nodes for their operators, attributes or unknown shapes
    confidence: possible
    because: the count alone does not say which
    evidence:
      - if: refused
        then: likely
        because: the log gives reasons, from line {{ refused[0].line }}
    fixes:
      - use: see-why-nodes-stay-on-arm
        if: not refused
      - action: rewrite the refused nodes as the finding on them says, and recompile
        if: refused
        basis: inferred
  - summary: "`max_num_subgraphs` is lower than the number of pieces that the model falls into"
    confidence: possible
    if: split.subgraphs < 16 and (not made or made.preliminary > split.subgraphs)
    because: supported nodes beyond that many subgraphs run on Arm too
    fixes:
      - action: allow more subgraphs, and recompile
        snippet: options["max_num_subgraphs"] = 16
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 24, Total Nodes - 100"
      line: 1
      says: [only 24 of 100, max_num_subgraphs]
  silent:
    - log: |
        Unsupported (import) TIDL layer type --- 0  op type --- Mish
        Final number of subgraphs created are : 3, - Offloaded Nodes - 14, Total Nodes - 100
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 25, Total Nodes - 100"
    - log: "Final number of subgraphs created are : 0, - Offloaded Nodes - 0, Total Nodes - 100"

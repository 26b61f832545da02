summary: no node is offloaded
title: >-
  TIDL took none of the model's {{ split.total or "" }} nodes, so
  {{ "the compile makes nothing for the C7x" if mode == "compile" else "it all runs on Arm" }}
tags: [cpu-fallback]
severity: warning
severity_if:
  error: mode == "compile"
tells: symptom
when:
  split: {kind: offload, where: {offloaded: 0}}
also:
  listed: {kind: node_on_arm, where: {reason: {contains: [deny list, allow list]}}}
  refused: {kind: node_on_arm, where: {reason: {lacks: [deny list, allow list]}}, all: true, cite: false}
unless: allowed_nodes_missing
causes:
  - summary: the artifacts folder does not hold a finished compile of this model
    confidence: possible
    if: mode != "compile"
    because: at inference TIDL offloads just the nodes that the compile listed in `allowedNode.txt`
    evidence:
      - if: mode == "inference" or host == "board"
        then: likely
        because: this run only loads artifacts
    fixes:
      - action: >-
          compile this very model file again on the PC, give tidldiag that log, and copy the whole artifacts folder
        basis: inferred
      - use: recompile-with-matching-tools
  - summary: the deny list or the allow list leaves nothing for TIDL
    confidence: likely
    if: listed or options.tidl_allowlist_layer_name
    because: the compile was told to keep nodes on Arm
    fixes:
      - action: shorten the deny list, or check the allow list's names against the model's, and recompile
        basis: inferred
  - summary: TIDL refused each node for its operator or attributes
    confidence: likely
    if: refused
    because: the log gives reasons, from line {{ refused[0].line }}
    fixes:
      - action: rewrite those nodes as the note on them says, and recompile
        basis: inferred
  - summary: the model's shapes were dynamic or not inferred when it was compiled
    confidence: possible
    if: not refused
    because: that makes TIDL refuse every node, whatever its operator
    fixes:
      - use: make-shapes-static
        if: runtime != "tflite"
      - action: convert the model again with a fixed input shape, and recompile
        if: runtime == "tflite"
        basis: inferred
collect:
  - use: see-why-nodes-stay-on-arm
    if: mode == "compile" and not refused and not listed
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
      says: ["error: TIDL took none of the model's 87 nodes", infer_shapes]
      omits: allowedNode.txt
    - log: " Number of subgraphs:0 , 0 nodes delegated out of 66 nodes"
      line: 1
      says: ["warning:", allowedNode.txt]
  silent:
    - log: |
        ******** WARNING ******* : Could not open out/allowedNode.txt for reading... Entire model will run on ARM without any delegation to TIDL !
        Final number of subgraphs created are : 1, - Offloaded Nodes - 0, Total Nodes - 0
    - log: " Number of subgraphs:1 , 60 nodes delegated out of 66 nodes"

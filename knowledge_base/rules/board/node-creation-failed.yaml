summary: the TIDL node cannot be created, and the log has no reason
title: >-
  the C7x could not create {% if graph %}`{{ graph.object }}`{% else %}a TIDL subgraph{% endif %}, and the reason is not in
  this log
about: |
  These lines follow every failed creation, whatever its cause, and the hints about target callbacks are boilerplate.
  On a board the reason is printed by the C7x, whose output appears only while its log reader runs. The application may
  go on and return zeros, so output is no proof of success.
severity: error
tells: symptom
when:
  failure:
    - {kind: node_create_failed, where: {vx_node: {contains: tidl}}}
    - {kind: kernel_init_failed, where: {kernel: {contains: tidl}}}
    - tidl_verify_failed
also:
  refusal: {kind: command_refused, before: failure, near: 4}
  wait: {kind: event_wait_failed, before: failure, near: 4}
  graph: {kind: graph_verify_failed, where: {object: {present: true}}, cite: false}
  many: {kind: offload, where: {subgraphs: {ge: 8}}, cite: false}
  earlier: {kind: subgraph_created, before: failure, cite: false}
explains: [graph_cascade, crash]
causes:
  - summary: the C7x ran out of memory as the {{ many.subgraphs }} subgraphs added up
    confidence: possible
    if: many
    because: each subgraph keeps its own persistent memory, and host emulation is not bound by the C7x's heap
    fixes:
      - action: recompile with fewer subgraphs; if that loads, raise the number until it stops
        snippet: options["max_num_subgraphs"] = 4
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
  - summary: the artifacts were compiled for another SDK or SoC
    confidence: possible
    because: the firmware accepts only networks of its own release, and TI lists this cause first
    evidence:
      - {if: earlier, then: excluded}
    fixes:
      - use: recompile-with-matching-tools
  - summary: the compile had errors, and left artifacts that run only in host emulation
    confidence: possible
    because: a compile can finish and write its files although memory planning or calibration failed
    fixes:
      - action: give tidldiag the compile's log, fix what it finds, and recompile into an empty folder
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
  - summary: the C7x has too little memory for the model, or is held by another or a killed process
    confidence: possible
    because: its heaps are fixed, and a process that was killed does not free its share
    fixes:
      - action: reboot, run a model from TI's model zoo, then run yours alone and as root
        applies: {host: board}
        basis: inferred
collect:
  - use: c7x-log
  - use: debug-level-2
  - use: board-versions
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 12, - Offloaded Nodes - 301, Total Nodes - 330
          731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
          731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
          731.100530 s:  VX_ZONE_ERROR: [ TIDL subgraph lanes ] Graph verify failed
      line: 3
      says: [TIDL subgraph lanes, max_num_subgraphs, "10_01_00_02", vx_app_arm_remote_log]
  silent:
    - log: "  731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node viss_node"

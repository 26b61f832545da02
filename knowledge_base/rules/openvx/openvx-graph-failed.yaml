summary: an OpenVX graph fails, and the log has no reason
title: an OpenVX graph failed, and the reason is not in this log
title_if:
  - {if: node, title: "OpenVX could not create the node `{{ node.vx_node }}`, and the reason is not in this log"}
  - {if: kernel, title: "OpenVX could not create a node of `{{ kernel.kernel }}`, and the reason is not in this log"}
  - if: failure.kind == "command_refused"
    title: a remote core refused an OpenVX command, and the reason is not in this log
about: |
  These lines follow any failure of any graph, be it for a camera, a display, a custom kernel or a model. The hints
  about target callbacks are boilerplate.
severity: error
tells: symptom
general: true
when:
  failure: [graph_cascade, node_delete_failed, release_failed, vx_stop_failed]
also:
  node: {kind: node_create_failed, where: {vx_node: {present: true}}}
  kernel: {kind: kernel_init_failed, where: {kernel: {present: true}}}
explains: [aftermath, vx_error]
causes:
  - summary: the node's kernel refused its settings, or lacked memory or hardware, on the core that runs it
    confidence: possible
    if: node or kernel or failure.kind in ["command_refused", "node_create_failed", "callbacks_hint"]
    because: only the core that runs the node prints the reason
    evidence:
      - {if: failure.kind == "command_refused", because: "that core answered the command, so it is running"}
    fixes:
      - action: check the formats, sizes and settings of the node or element that was added or changed last
        if: not tidl_ran
        basis: inferred
      - action: reboot the board, in case another or a killed process still holds the core's resources
        applies: {host: board}
        basis: inferred
  - summary: the TIDL artifacts are for another SDK or SoC
    confidence: possible
    if: tidl_ran and not node and not kernel and mode != "compile"
    because: TIDL is in use, and TI lists this cause first for a graph that fails
    fixes:
      - use: recompile-with-matching-tools
collect:
  - action: give tidldiag the whole log, because this line only follows an earlier error
    if: failure.kind != "command_refused"
  - use: c7x-log
examples:
  fires:
    - log: |
        731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
        731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node display_node
      line: 1
      says: [display_node, vx_app_arm_remote_log]
      omits: [recompile, debug_level]
    - log: "  731.100500 s:  VX_ZONE_ERROR:[ownGraphNodeKernelInit:583] kernel init for node 2, kernel acme.scale ... failed !!!"
      line: 1
      says: "a node of `acme.scale`"
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
          731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
      line: 2
      says: ["a remote core refused", "another SDK or SoC"]
  silent:
    - log: |
        731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
        731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode

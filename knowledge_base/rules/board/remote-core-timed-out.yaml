summary: a remote core does not answer in time
title: "{{ 'an OpenVX target' if host == 'pc' else 'a remote core' }} did not answer in time"
severity: error
tells: symptom
when:
  failure:
    - command_timed_out
    - {kind: vx_error, where: {message: {starts_with: Event timed-out}}}
    - {kind: event_wait_failed, where: {function: vxWaitGraph}}
explains: [aftermath, runtime_fallout, gst_fallout, run_timed_out]
causes:
  - summary: the core has hung or crashed, in this run or an earlier one
    confidence: possible
    applies: {host: board}
    because: a core stays down after an exception, a hang or a killed process
    fixes:
      - use: reboot-the-board
  - summary: the work takes longer than the timeout that the application set
    confidence: possible
    because: tracing and large graphs slow a node down
    fixes:
      - action: raise the graph's or kernel's timeout, and see whether it then finishes
        basis: inferred
collect:
  - use: c7x-log
  - {use: debug-level-2, if: tidl_ran}
examples:
  fires:
    - log: "  61.500100 s:  VX_ZONE_ERROR: [ownNodeKernelInit:710] Message for TIVX_CMD_NODE_CREATE command has TIMED OUT"
      line: 1
      omits: debug_level
  silent:
    - log: "  61.500100 s:  VX_ZONE_ERROR:[ownContextSendCmd:851] tivxEventWait() failed."

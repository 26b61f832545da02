summary: a remote core does not answer in time
title: a remote core did not answer OpenVX in time
title_if:
  - {if: host == "pc", title: an OpenVX target in host emulation did not answer in time}
severity: error
tells: symptom
when:
  failure:
    - command_timed_out
    - {kind: event_wait_failed, where: {function: vxWaitGraph}}
explains: [aftermath, network_fallout, gst_fallout, command_timed_out, command_not_sent, run_timed_out]
causes:
  - summary: the remote core has hung or crashed, in this run or in an earlier one
    confidence: possible
    applies: {host: board}
    because: a core does not recover from an exception, a hang or a killed process
    evidence:
      - if: c7x_stopped
        then: likely
        because: "`doctor` shows that the C7x `{{ c7x_stopped.name }}` is {{ c7x_stopped.state }}"
    fixes:
      - use: reboot-the-board
  - summary: the work takes longer than the timeout that the application set
    confidence: possible
    because: tracing and large graphs make a node slower
    fixes:
      - action: raise the timeout of the graph or the kernel, and see whether the work then finishes
        basis: inferred
collect:
  - use: c7x-log
  - {use: debug-level-2, if: tidl_ran}
  - use: doctor-on-board
examples:
  fires:
    - log: "  61.500100 s:  VX_ZONE_ERROR: [ownNodeKernelInit:710] Message for TIVX_CMD_NODE_CREATE command has TIMED OUT"
      line: 1
      omits: debug_level
    - log: " 61.5001s:  VX_ZONE_ERROR: [ownNodeKernelInit:710] Message for TIVX_CMD_NODE_CREATE command has TIMED OUT"
      line: 1
      says: "host emulation"
  silent:
    - log: "  61.500100 s:  VX_ZONE_ERROR:[ownContextSendCmd:851] tivxEventWait() failed."

summary: a remote core has stopped reading its messages
title: Linux cannot send to {{ failure.processor }}, because the message queue is full
severity: error
severity_if: {info: failure.role == "unused"}
tells: symptom
when:
  failure: rproc_queue_full
if: failure.role != "unknown" or may_be_ti_board
explains: [rproc_queue_full, aftermath, command_not_sent, command_timed_out, gst_fallout, run_timed_out]
causes:
  - summary: the core's firmware has hung or crashed earlier, so its queue has filled up
    confidence: likely
    because: a running core empties the queue at once. A longer queue cures nothing
    fixes:
      - action: save the log of the remote cores, which shows where the core stopped, and then reboot the board
        snippet: /opt/vx_app_arm_remote_log.out  # copy what it prints, and end it with Ctrl-C
        if: host != "pc"
        basis: inferred
collect:
  - use: read-core-traces
examples:
  fires:
    - log: |
        [  512.100100] omap-mailbox 31f84000.mailbox: Try increasing MBOX_TX_QUEUE_LEN
        [  512.100900] k3-dsp-rproc 64800000.dsp: failed to send mailbox message, status = -105
      line: 1
      says: "error: Linux cannot send"
  silent:
    - log: "[    2.100100] omap-mailbox 31f84000.mailbox: omap mailbox rev 0x66fca100"
